import { movementNote } from "../combat/movement.ts";
import { combatantOfToken } from "../presence.ts";
import { SYSTEM_ID } from "../system.ts";

export class SystemTokenDocument extends TokenDocument {
  /** Foundry would record a move only in the fight that the tracker shows. */
  protected override _shouldRecordMovementHistory(): boolean {
    return Boolean(combatantOfToken(this)?.parent?.started);
  }

  protected override async _preUpdate(...args: Parameters<TokenDocument["_preUpdate"]>): Promise<boolean | void> {
    const [changes] = args;
    const moves = "x" in changes || "y" in changes || "elevation" in changes;
    const note = moves && movementNote(combatantOfToken(this));
    if (note) foundry.utils.setProperty(changes, `flags.${SYSTEM_ID}.movement`, note);
    return super._preUpdate(...args);
  }

  /** Foundry hides the row of a token that joins a fight hidden, and leaves it so when the token is revealed. */
  protected override _onUpdate(...args: Parameters<TokenDocument["_onUpdate"]>): void {
    super._onUpdate(...args);
    const [changed, , userId] = args;
    if (changed.hidden !== false || userId !== game.user.id || !game.user.isGM) return;
    for (const combatant of game.combats.contents.flatMap(({ combatants }) => combatants.contents)) {
      if (combatant.hidden && combatant.token === this) void combatant.update({ hidden: false });
    }
  }
}
