/** template.json is the readable list of types and their defaults. V14 deprecates the file, so it is not shipped. */
import { type Data, modelsOf, prepared } from "./content/system.ts";

const GAMES = ["puppets", "retra"];

function section(kind: "actors" | "items"): Data {
  const defaults = GAMES.flatMap((game) =>
    Object.entries(modelsOf(game)[kind]).map(([type, { model }]) => {
      const system: object = prepared(game, { type, system: {} }).system;
      return [
        type,
        Object.fromEntries(Object.keys(model.schema.fields).map((key) => [key, Reflect.get(system, key)])),
      ] as const;
    }),
  );
  return { types: defaults.map(([type]) => type), ...Object.fromEntries(defaults) };
}

export function template(): Data {
  return { Actor: section("actors"), Item: section("items") };
}
