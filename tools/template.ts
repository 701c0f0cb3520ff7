/** template.json is the readable list of types and their defaults. V14 deprecates the file, so it is not shipped. */
import { type Data, modelsOf, prepared, sharedActors } from "./content/system.ts";

const GAMES = ["puppets", "retra"];

function defaultsOf(model: (typeof sharedActors)[string], system: object): Data {
  return Object.fromEntries(Object.keys(model.schema.fields).map((key) => [key, Reflect.get(system, key)]));
}

function section(kind: "actors" | "items"): Data {
  const own = GAMES.flatMap((game) =>
    Object.entries(modelsOf(game)[kind]).map(
      ([type, { model }]) =>
        [type, defaultsOf(model, prepared(game, { type, name: type, system: {} }).system)] as const,
    ),
  );
  const shared = Object.entries(kind === "actors" ? sharedActors : {}).map(
    ([type, Model]) => [type, defaultsOf(Model, new Model({}, { parent: {} }))] as const,
  );
  const defaults = [...own, ...shared];
  return { types: defaults.map(([type]) => type), ...Object.fromEntries(defaults) };
}

export function template(): Data {
  return { Actor: section("actors"), Item: section("items") };
}
