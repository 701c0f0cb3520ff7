import { characterOf } from "../data/character.ts";
import { conditionName, conditionsOf } from "../data/condition-item.ts";
import { isAdopted, isMirror } from "../data/conditions.ts";
import { gameOf } from "../data/games.ts";
import { allowsCreating, allowsDeleting, allowsUpdating } from "../data/holdings.ts";
import { itemModelOf } from "../data/item.ts";
import { localize } from "../i18n.ts";
import { changedKeys } from "../version.ts";

export class SystemActiveEffect<
  SubType extends ActiveEffect.SubType = ActiveEffect.SubType,
> extends ActiveEffect<SubType> {
  /** An effect of ours that shows a state or a condition is stored in its maker's language, and named in the reader's. */
  override prepareBaseData(): void {
    super.prepareBaseData();
    const [id, another] = this.statuses;
    const bearer = characterOf(this.parent instanceof Actor ? this.parent : null);
    if (!bearer || !id || another || changedKeys(this).length > 0) return;
    if (isMirror(this) && !isAdopted(this)) {
      const shown = [...conditionsOf(gameOf(bearer.parent)), ...bearer.conditions].findLast((each) => each.id === id);
      if (shown) this.name = conditionName(shown);
    } else if (foundry.utils.getProperty(this, "flags.core.overlay") && !isMirror(this)) {
      this.name = localize(CONFIG.statusEffects.find((status) => status.id === id)?.name ?? this.name);
    }
  }

  /** An item's effects count only while it is in use. */
  override get isSuppressed(): boolean {
    const item = this.parent instanceof Item ? this.parent : undefined;
    return (
      super.isSuppressed || Boolean(item && (itemModelOf(item)?.isIdle || characterOf(item.actor)?.hasPutAway(item)))
    );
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
