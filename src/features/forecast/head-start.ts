/** A foe who is too much for the party even with no help starts the fight hurt. */
import { minBy, range } from "es-toolkit";
import type { Entrant } from "../../dice/forecast/game.ts";
import { BANDS, type Level } from "../../dice/forecast/terms.ts";
import { type CharacterModel, characterOf } from "../../foundry/data/character.ts";
import type { Troop } from "../fights/index.ts";
import type { Forecasting } from "./entrants.ts";
import { SEED } from "./study.ts";
import { inWorker } from "./workers.ts";

/** Enough fights to tell one wound from the next. */
const FIGHTS = 2000;
/** The most shares that are tried, however much harm a foe can take. */
const MAX_STEPS = 20;

/** The harm of a foe who has lost a share of its endurance, or its own harm if that is more. */
export function harmAt(foe: CharacterModel, share: number): number {
  return Math.max(foe.track.value, Math.floor(foe.endurance * share + 1e-9));
}

function changesAt(foe: CharacterModel, share: number): object {
  return foundry.utils.expandObject({ [foe.harmField]: harmAt(foe, share) });
}

/** The same troop, with that share of each one's endurance gone. Only the tokens of this fight change. */
export function hurtBy(troop: Troop, share: number): Troop {
  const tuningOf: Troop["tuningOf"] = (actor) => {
    const foe = characterOf(actor);
    return { system: foe ? changesAt(foe, share) : {}, items: [] };
  };
  return { ...troop, tuningOf };
}

interface Trial {
  readonly party: readonly Entrant[];
  /** Each who will fight. One that is still to be made is the actor that it will be made from. */
  readonly foes: readonly { readonly foe: CharacterModel; readonly fighter: Entrant }[];
}

/** The share of their endurance that the foes have to lose to come nearest to the middle of a level. */
export async function headStart(forecasting: Forecasting, { party, foes }: Trial, level: Level): Promise<number> {
  const [least, most] = BANDS[level];
  const steps = Math.min(MAX_STEPS, Math.max(...foes.map(({ foe }) => foe.endurance)));
  const tried: { share: number; miss: number }[] = [];
  for (const share of range(steps).map((step) => step / steps)) {
    const hurt = foes.flatMap(({ foe, fighter }) => {
      const { name, type } = foe.parent;
      const copy = foe.parent.clone({ name, type, system: changesAt(foe, share) }, { keepId: true });
      return forecasting.read(copy, fighter)?.fighter ?? [];
    });
    const fighters = [...party, ...hurt];
    const played = await inWorker(forecasting, { task: "forecast", fighters, seed: SEED, fights: FIGHTS });
    if (!played.ok) break;
    const over = played.deadliness - (least + most) / 2;
    tried.push({ share, miss: Math.abs(over) });
    if (over <= 0) break;
  }
  return minBy(tried, ({ miss }) => miss)?.share ?? 0;
}
