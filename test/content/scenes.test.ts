/** Shipped scenes and tokens are whole, by the schemas in Foundry's V13 types. */
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../../tools/paths.ts";
import { readText } from "../../tools/text-file.ts";
import { content } from "./compiled.ts";

const TYPES = join(root, "node_modules/@league-of-foundry-developers/foundry-vtt-types/src/foundry");

/** The paths of the fields in an interface of a namespace, with those of any schema that is written inside it. */
function fieldsOf(file, namespace, schema) {
  const declared = new RegExp(`^declare namespace ${namespace} [^]*?^  interface ${schema}\\b([^]*?)^  }`, "m");
  const [, body] = declared.exec(readText(join(TYPES, `${file}.d.mts`)));
  const holders = [];
  return [...body.matchAll(/^( +)(\w+): (?:fields\.|TextureData|LightData\.|\w+Field)/gm)].map(([, indent, name]) => {
    while (holders.at(-1)?.depth >= indent.length) holders.pop();
    holders.push({ name, depth: indent.length });
    return holders.map((holder) => holder.name).join(".");
  });
}

const ofDocument = (file, namespace, schema = "Schema") => fieldsOf(`client/documents/${file}`, namespace, schema);
const ofData = (namespace, schema = "Schema") => fieldsOf("common/data/data", namespace, schema);
const under = (holder, paths) => paths.map((path) => `${holder}.${path}`);

const PROTOTYPE = [
  "name",
  ...ofDocument("token", "TokenDocument", "SharedProtoSchema"),
  ...under("texture", ofData("TextureData")),
  ...under("light", ofData("LightData")),
  ...under("light.animation", ofData("LightData", "LightAnimationDataSchema")),
  ...under("light.darkness", ofData("LightData", "DarknessSchema")),
];
const TOKEN = [
  ...PROTOTYPE,
  ...ofDocument("token", "TokenDocument"),
  ...under("delta", ofDocument("actor-delta", "ActorDelta")),
];
const WALL = [
  ...ofDocument("wall", "WallDocument"),
  ...under("threshold", ofDocument("wall", "WallDocument", "ThresholdSchema")),
];
const NOTE = [...ofDocument("note", "NoteDocument"), ...under("texture", ofData("TextureData"))];
const ofScene = (schema) => ofDocument("scene", "Scene", schema);
const SCENE = [
  ...ofScene("Schema"),
  ...under("background", ofData("TextureData")),
  ...under("grid", ofScene("GridSchema")),
  ...under("fog", ofScene("FogSchema")),
  ...under("fog.colors", ofScene("FogColorSchema")),
  ...under("environment", ofScene("EnvironmentSchema")),
  ...["base", "dark"].flatMap((key) => under(`environment.${key}`, ofScene("EnvironmentDataSchema"))),
  ...under("_stats", fieldsOf("common/data/fields", "DocumentStatsField", "Schema")),
];

/** These start as `undefined`, so a saved scene lacks them too. */
const NEVER_SAVED = ["fog.reset", "doorSound"];

const documents = JSON.parse(JSON.stringify(content.packs.flatMap((pack) => pack.documents)));
const scenes = documents.flatMap((document) => document.scenes ?? []);
const inScenes = (list) => scenes.flatMap((scene) => scene[list]);
const prototypes = documents
  .flatMap((document) => document.actors ?? document)
  .flatMap((each) => each.prototypeToken ?? []);

test.each([
  ["scene", scenes, SCENE, "environment.globalLight.darkness"],
  ["wall", inScenes("walls"), WALL, "animation"],
  ["token", inScenes("tokens"), TOKEN, "ring.subject.scale"],
  ["note", inScenes("notes"), NOTE, "texture.fit"],
  ["prototype token", prototypes, PROTOTYPE, "bar2.attribute"],
])("each shipped %s has every field of a saved one", (_, shipped, fields, example) => {
  expect(shipped.length).toBeGreaterThan(3);
  expect(fields).toContain(example);
  const lacks = (source, path) => path.split(".").reduce((at, key) => at?.[key], source) === undefined;
  const missing = fields.filter((path) => !NEVER_SAVED.includes(path) && shipped.some((source) => lacks(source, path)));
  expect(missing).toEqual([]);
});

test("shipped tokens and prototype tokens stay upright when they move", () => {
  expect(new Set([...inScenes("tokens"), ...prototypes].map(({ lockRotation }) => lockRotation))).toEqual(
    new Set([true]),
  );
});
