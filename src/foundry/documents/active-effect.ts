import { allowsCreating, allowsDeleting, allowsUpdating } from "./holdings.ts";

export class SystemActiveEffect<
  SubType extends ActiveEffect.SubType = ActiveEffect.SubType,
> extends ActiveEffect<SubType> {
  protected static override async _preCreateOperation(
    ...args: Parameters<(typeof ActiveEffect)["_preCreateOperation"]>
  ): Promise<boolean | void> {
    return allowsCreating(args[0]) && super._preCreateOperation(...args);
  }

  protected static override async _preUpdateOperation(
    ...args: Parameters<(typeof ActiveEffect)["_preUpdateOperation"]>
  ): Promise<boolean | void> {
    return allowsUpdating(args[0], args[1].updates) && super._preUpdateOperation(...args);
  }

  protected static override async _preDeleteOperation(
    ...args: Parameters<(typeof ActiveEffect)["_preDeleteOperation"]>
  ): Promise<boolean | void> {
    return allowsDeleting(args[0]) && super._preDeleteOperation(...args);
  }
}
