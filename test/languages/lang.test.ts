import { readFileSync } from "node:fs";
import { join } from "node:path";
import { flattenObject } from "es-toolkit";
import { expect, test } from "vitest";
import english from "../../lang/en.json" with { type: "json" };
import { SKILL_NAMES, TALENT_NAMES, VENUE_NAMES } from "../../src/puppets/models/stored-names.ts";
import { readJson } from "../../tools/manifest.ts";
import { filesIn, root } from "../../tools/paths.ts";

const keys = Object.keys(flattenObject(english));
const code = ["src", "templates"]
  .flatMap((folder) => filesIn(join(root, folder)).map((file) => readFileSync(join(root, folder, file), "utf8")))
  .join("\n");

/** Each whole key in the code, and the part of each built key before its first variable. */
const mentioned = [
  ...[...code.matchAll(/["'`]((?:TP|PUPPETS|RETRA|TYPES)(?:\.\w+)+)/g)].map(([, key]) => key),
  ...[...code.matchAll(/keyIn\([\w.]+, ["`](\w+(?:\.\w+)*)/g)].flatMap(([, key]) => [`PUPPETS.${key}`, `RETRA.${key}`]),
];

function under(group: string) {
  return keys.filter((key) => key.startsWith(`${group}.`)).map((key) => key.slice(group.length + 1));
}

/** The ids in one of the code's constant lists. Many are in files that only Foundry can load, so they are read as text. */
function idsIn(list: string): string[] {
  const [, body] = code.match(new RegExp(String.raw`const ${list}\b[^=]*= \[([^\]]*)\]`)) ?? [];
  if (!body) throw new Error(`No list is called ${list}.`);
  return [...body.matchAll(/"(\w+)"|\.\.\.(\w+)/g)].flatMap(([, id, other]) => id ?? idsIn(other));
}

/** Groups that have a string for each id in a list, and for any ids given after it. */
const LISTED = [
  ["PUPPETS.skills", "SKILL_KINDS"],
  ["PUPPETS.kinds", "EQUIPMENT_KINDS"],
  ["PUPPETS.uses", "USES"],
  ["PUPPETS.talents", "TALENT_KINDS"],
  ["PUPPETS.builder.talents", "TALENT_IDS"],
  ["PUPPETS.modifiers", "MODIFIERS", "retry"],
  ["PUPPETS.harms", "HARMS"],
  ["PUPPETS.sides", "SIDES"],
  ["PUPPETS.venues", "VENUES"],
  ["PUPPETS.heal.results", "RESULTS"],
  ["TP.forecast.sources", "SOURCES"],
  ["TP.forecast.fires", "FIRES"],
  ["TP.forecast.levels", "LEVELS", "fog"],
  ["PUPPETS.forecast.obstacles", "OBSTACLES"],
  ["RETRA.forecast.obstacles", "OBSTACLES"],
  ["PUPPETS.forecast.weather", "LEVELS", "fog"],
  ["RETRA.forecast.weather", "LEVELS", "fog"],
  ["RETRA.traits", "TRAITS", "none"],
  ["RETRA.notes", "TRAITS"],
  ["RETRA.traitErrors", "TRAIT_ERRORS"],
  ["RETRA.classes", "CLASSES"],
  ["RETRA.making.classes", "CLASSES"],
  ["RETRA.activities", "ACTIVITIES"],
  ["RETRA.dangers", "DANGERS"],
  ["RETRA.weights", "HIDES"],
  ["RETRA.effects", "EFFECTS"],
  ["RETRA.outcomes", "OUTCOMES"],
  ["RETRA.sheet.downAt", "ROLES"],
  ["RETRA.time.units", "UNITS"],
];

test("every key that the code names has a string", () => {
  expect(mentioned.filter((key) => !keys.includes(key) && under(key).length === 0)).toEqual([]);
});

test.each(LISTED)("%s has a string for each of %s, and no others", (group, list, ...more) => {
  expect(under(group).toSorted()).toEqual([...idsIn(list), ...more].toSorted());
});

test("the stored names of venues, skills and talents are their English strings", () => {
  const { venues, skills, talents } = english.PUPPETS;
  expect({ venues, skills, talents }).toMatchObject({
    venues: VENUE_NAMES,
    skills: SKILL_NAMES,
    talents: TALENT_NAMES,
  });
});

test("every type in the manifest has a name, and nothing else has", () => {
  const types = Object.entries(readJson(join(root, "dist/system.json")).documentTypes).flatMap(([name, own]) =>
    Object.keys(own).map((type) => `${name}.${type}`),
  );
  expect(under("TYPES").toSorted()).toEqual(types.toSorted());
});

test("whatever is counted has a string for one and for the rest", () => {
  const counted = [...code.matchAll(/localizeCount\("([\w.]+)"/g)].map(([, key]) => key);
  expect(counted).toContain("PUPPETS.wounds");
  expect(counted.filter((key) => String(under(key)) !== "one,other")).toEqual([]);
});

test("every string is used: named whole, or built from a group and ids that the code has", () => {
  const ids = new Set(
    [...code.matchAll(/"(\w+)"|\b(\w+)(?::|\(\w*\) {)|}\.(\w+)`/g)].map((match) => match.slice(1).join("")),
  );
  for (const documentName of ["Actor", "Item"])
    if (code.includes("`not${documentName}`")) ids.add(`not${documentName}`);
  const isBuilt = (key: string) =>
    mentioned.some(
      (group) =>
        key.startsWith(`${group}.`) &&
        key
          .slice(group.length + 1)
          .split(".")
          .every((id) => ids.has(id) || /^\d+$/.test(id)),
    );
  // Foundry reads `<prefix>.FIELDS.<path>.label` for a model that names the prefix.
  const asBuilt = keys.map((key) => key.replace(/\.FIELDS(\..*)\.label$/, "$1"));
  expect(
    asBuilt.filter(
      (key) => !/^(TYPES|TP\.packs|TP\.pictures|\w+\.stock)\./.test(key) && !mentioned.includes(key) && !isBuilt(key),
    ),
  ).toEqual([]);
});
