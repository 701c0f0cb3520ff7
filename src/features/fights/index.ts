/** Putting fighters in the tracker, and their tokens on the map. */
import type { Tool } from "../../foundry/data/games.ts";
import { addCombatants } from "./add-combatants.ts";

export { copiesOf, isCopy, join, tokenOn } from "./add-combatants.ts";
export { foeSquares, isOn, partySquares, placeTokens } from "./placing.ts";

/** The tool that fills the tracker where there is no map. */
export function addCombatantsTool(gameId: string): Tool {
  return { label: "TP.addCombatants.title", icon: "add", run: () => addCombatants(gameId) };
}
