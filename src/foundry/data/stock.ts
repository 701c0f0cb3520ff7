/**
 * The names of the compendia's conditions and gear. Each is stored in English and shown in the reader's language, from a
 * string under `<GAME>.stock`. Any other name is a user's, and stays.
 */
import { type GameDefinition, games, keyIn } from "./games.ts";

function stockKey(definition: GameDefinition | undefined, path: string): string | undefined {
  const key = definition && keyIn(definition, `stock.${path}`);
  return key && game.i18n.has(key) ? key : undefined;
}

/** The id of a piece of gear is its English name, with "_" for each sign. Undefined for any other name. */
export function stockGearKey(definition: GameDefinition | undefined, name: string): string | undefined {
  return stockKey(definition, `gear.${name.replaceAll(/\W/g, "_")}`);
}

/** A condition has an id of its own, which changes if it is renamed. */
export function stockConditionKey(id: string): string | undefined {
  return games.map((definition) => stockKey(definition, `conditions.${id}`)).find(Boolean);
}
