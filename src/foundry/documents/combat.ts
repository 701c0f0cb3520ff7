import { comparePlaces } from "../../dice/places.ts";
import {
  type SortKeys,
  freshKeys,
  initiativeOf,
  isOverridden,
  keysFor,
  placeOf,
  sortDataOf,
} from "../combat/sort-data.ts";
import { SYSTEM_ID } from "../system.ts";

type KeysOf = (combatant: Combatant.Implementation) => SortKeys | undefined;

/** Initiative is never rolled. It is worked out when a round starts, and holds for that round. */
export class SystemCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  /** Those who are out are always skipped (P37, R30). */
  override get settings(): Combat["settings"] {
    return { resource: "", ...super.settings, skipDefeated: true };
  }

  /** Foundry calls this without `this`. */
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    return comparePlaces(placeOf(a), placeOf(b));
  }

  /** Fighters that are created along with the fight do not pass through their own `_preCreate`. */
  protected override _onCreate(...args: Parameters<Combat["_onCreate"]>): void {
    super._onCreate(...args);
    if (args[2] === game.user.id) void this.restore((combatant) => !sortDataOf(combatant));
  }

  protected override async _onStartRound(context: Combat.RoundEventContext): Promise<void> {
    await super._onStartRound(context);
    if (context.round === this.round) await this.reorder(this.round === 1 ? openingKeys : freshKeys, "first");
    Hooks.callAll("timePuppets.orderChanged", this);
  }

  /** Foundry would clear only whoever was first before the round's new order. */
  protected override async _clearMovementHistoryOnStartTurn(): Promise<void> {
    const moved = this.combatants.filter(({ token }) => Boolean(token?.movementHistory.length));
    if (moved.length > 0) await this.clearMovementHistories(moved);
  }

  /** Before the fight begins, a change of weapon counts at once (P22). */
  async refreshOrder(actor: Actor.Implementation): Promise<void> {
    if (!this.started)
      await this.reorder((combatant) => (combatant.actorId === actor.id ? openingKeys(combatant) : undefined));
  }

  /** The GM overrides a value for this round (P22). */
  override async setInitiative(id: string, value: number): Promise<void> {
    await this.reorder((combatant) => {
      const standing = sortDataOf(combatant);
      return combatant.id === id && standing ? keysFor(standing, value) : undefined;
    });
  }

  override async rollInitiative(ids: string | string[]): Promise<this> {
    const chosen = new Set([ids].flat());
    return this.restore((combatant) => chosen.has(combatant.id ?? ""));
  }

  override async rollAll(): Promise<this> {
    return this.restore(() => true);
  }

  override async rollNPC(): Promise<this> {
    return this.restore(({ isNPC }) => isNPC);
  }

  override async resetAll(): Promise<this> {
    return this.restore(() => true);
  }

  /** Takes back the GM's overrides. */
  private async restore(chosen: (combatant: Combatant.Implementation) => boolean): Promise<this> {
    await this.reorder((combatant) => {
      if (!combatant.isOwner || !chosen(combatant)) return undefined;
      const standing = sortDataOf(combatant);
      return standing && this.started ? keysFor(standing) : freshKeys(combatant);
    });
    return this;
  }

  /** Writes the keys that differ in one batch, with the marker on whoever has it, or on the first who can act. */
  private async reorder(keysOf: KeysOf, marker: "kept" | "first" = "kept"): Promise<void> {
    const fighters = this.combatants.map((combatant) => ({ combatant, keys: keysOf(combatant) }));
    const updates = fighters.flatMap(({ combatant, keys }) =>
      keys && differs(combatant, keys) ? { _id: combatant.id, ...keys } : [],
    );
    if (updates.length === 0) return;
    const order = fighters
      .map(({ combatant, keys }) => ({ combatant, ...placeOf(combatant, keys) }))
      .sort(comparePlaces)
      .map(({ combatant }) => combatant);
    const acting = marker === "first" ? order.find(({ isDefeated }) => !isDefeated) : this.combatant;
    const { round, turn: before } = this;
    const turn = acting && this.started ? order.indexOf(acting) : undefined;
    await this.updateEmbeddedDocuments("Combatant", updates, { combatTurn: turn, turnEvents: false });
    // Nothing vouches that Foundry honours `combatTurn` together with `turnEvents`.
    if (
      turn !== undefined &&
      this.round === round &&
      this.turn !== turn &&
      (marker === "first" || this.turn === before)
    ) {
      await this.update({ turn }, { turnEvents: false });
    }
  }
}

/** A value that the GM types before the fight begins is for its first round (P22). */
function openingKeys(combatant: Combatant.Implementation): SortKeys | undefined {
  const keys = freshKeys(combatant);
  return keys && isOverridden(combatant) ? { ...keys, initiative: initiativeOf(combatant) } : keys;
}

function differs(combatant: Combatant.Implementation, { initiative, flags }: SortKeys): boolean {
  return (
    initiative !== combatant.initiative ||
    JSON.stringify(flags[SYSTEM_ID].standing) !== JSON.stringify(sortDataOf(combatant))
  );
}
