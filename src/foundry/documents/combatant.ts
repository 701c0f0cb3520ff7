import { comparePlaces } from "../../dice/places.ts";
import { stillImage } from "../actor-ref.ts";
import { freshKeys, placeOf, sortDataOf } from "../combat/sort-data.ts";
import { characterOf } from "../data/character.ts";
import { gameNamed, keyIn } from "../data/games.ts";
import { localize, refuse } from "../i18n.ts";
import { SYSTEM_ID } from "../system.ts";

export class SystemCombatant<SubType extends Combatant.SubType = Combatant.SubType> extends Combatant<SubType> {
  /** Read from the actor's numbers, which change a moment before its token gets the status. */
  override get isDefeated(): boolean {
    const character = characterOf(this.actor);
    return super.isDefeated || Boolean(character?.isOut || character?.isSkipped);
  }

  /** Foundry hides a row only if its token was already hidden when it joined. */
  override get visible(): boolean {
    return super.visible && (this.isOwner || !this.token?.hidden);
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.img = stillImage(this.img, this.actor);
  }

  /** A fight follows its fighters' game, so it cannot hold both. */
  protected static override async _preCreateOperation(
    ...args: Parameters<(typeof Combatant)["_preCreateOperation"]>
  ): Promise<boolean | void> {
    const [joining] = args;
    const fighters = [...(joining[0]?.parent?.combatants ?? []), ...joining];
    const ids = new Set(fighters.flatMap((fighter) => sortDataOf(fighter)?.game ?? []));
    if (ids.size < 2) return super._preCreateOperation(...args);
    const [first = "", second = ""] = [...ids]
      .flatMap((id) => gameNamed(id) ?? [])
      .map((found) => localize(keyIn(found, "title")));
    refuse("TP.tracker.mixed", { first, second });
    return false;
  }

  /** A late arrival takes its place in the order at once (P22). */
  protected override async _preCreate(...args: Parameters<Combatant["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    if (characterOf(this.actor)?.takesTurns === false) {
      refuse("TP.tracker.noTurn", { name: this.name ?? "" });
      return false;
    }
    const keys = freshKeys(this);
    if (keys) this.updateSource(keys);
    const { round, combatant: acting } = this.parent ?? {};
    if (round && acting) {
      const firstRound = comparePlaces(placeOf(this), placeOf(acting)) < 0 ? round + 1 : round;
      this.updateSource({ flags: { [SYSTEM_ID]: { firstRound } } });
    }
    return undefined;
  }
}
