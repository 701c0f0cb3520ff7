/**
 * The names of the compendia's conditions and gear. Each is stored in English and shown in the reader's language, from a
 * string under `<GAME>.stock`. Any other name is a user's, and stays.
 */
import { type GameDefinition, games, keyIn } from "./games.ts";

function stockKey(definition: GameDefinition | undefined, path: string): string | undefined {
  const key = definition && keyIn(definition, `stock.${path}`);
  return key && game.i18n.has(key) ? key : undefined;
}

/**
 * The key of the string for a stock item's English name, in which "_" replaces spaces and punctuation. Undefined for
 * other names.
 */
export function stockGearKey(definition: GameDefinition | undefined, name: string): string | undefined {
  return stockKey(definition, `gear.${name.replaceAll(/\W/g, "_")}`);
}

/** The key of the string for a stock condition's name. Renaming a condition changes its id, so a renamed one has none. */
export function stockConditionKey(id: string): string | undefined {
  return games.map((definition) => stockKey(definition, `conditions.${id}`)).find(Boolean);
}
