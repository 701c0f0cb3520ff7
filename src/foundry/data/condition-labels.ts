/** A condition in words. */
import type { Condition, Influence } from "../../dice/conditions.ts";
import { localize, localizeCount, signed } from "../i18n.ts";
import { type GameDefinition, keyIn } from "./games.ts";

/** How long a condition lasts, in words. Blank for one that lasts until it is removed. */
export function timeLabel({ lasts, rounds }: Condition): string {
  if (lasts === "rounds") return localizeCount("TP.conditions.rounds", rounds);
  return lasts === "removed" ? "" : localize(`TP.conditions.durations.${lasts}`);
}

/** What a condition does, in a few words each. The strings are the game's `conditionFacts.<key>`. */
export function conditionFacts(definition: GameDefinition | undefined, { effects }: Influence): string[] {
  if (!definition) return [];
  return definition.conditions.keys.flatMap((key) => {
    const count = effects[key];
    return count ? localize(keyIn(definition, `conditionFacts.${key}`), { count, amount: signed(count) }) : [];
  });
}
