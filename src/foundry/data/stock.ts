/**
 * The names of the compendia's conditions and gear. Each is stored in English and shown in the reader's language, from the
 * string `<GAME>.stock.<kind>.<id>`. Any other name is a user's, and stays.
 */
import { type GameDefinition, keyIn } from "./games.ts";

export type StockKind = "conditions" | "gear";

/** The id is the English name, with "_" for each sign. Undefined for a name that is not one of the game's own. */
export function stockKey(definition: GameDefinition | undefined, kind: StockKind, name: string): string | undefined {
  const key = definition && keyIn(definition, `stock.${kind}.${name.replaceAll(/\W/g, "_")}`);
  return key && game.i18n.has(key) ? key : undefined;
}

export function stockKeys(definition: GameDefinition, kind: StockKind): string[] {
  const group = keyIn(definition, `stock.${kind}`);
  return Object.keys(Object(foundry.utils.getProperty(game.i18n.translations, group))).map((id) => `${group}.${id}`);
}
