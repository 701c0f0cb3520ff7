import { conditionName } from "../data/condition-item.ts";
import { localize } from "../i18n.ts";
import { changedKeys } from "../version.ts";
import { allowsCreating, allowsDeleting, allowsUpdating } from "../data/holdings.ts";

export class SystemActiveEffect<
  SubType extends ActiveEffect.SubType = ActiveEffect.SubType,
> extends ActiveEffect<SubType> {
  /** Its stored name is in its maker's language. One that only shows a standard status is known by that and its picture. */
  override prepareBaseData(): void {
    super.prepareBaseData();
    const [id, another] = this.statuses;
    if (!id || another || changedKeys(this).length > 0) return;
    const { name, img } = this;
    const status = CONFIG.statusEffects.find((each) => each.id === id && each.img === img);
    if (status?.name && id === CONFIG.specialStatusEffects.DEFEATED) this.name = localize(status.name);
    else this.name = conditionName({ id, name, img: img ?? "" });
  }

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
