import { readFileSync } from "node:fs";
import { join } from "node:path";
import { get } from "es-toolkit/compat";
import { expect, test, vi } from "vitest";
// The feature loads models, which need the globals that the content build sets up.
import "../../../tools/content/system.ts";
import { pictureLabel, pictureNamed } from "../../../src/features/portraits/picture-words.ts";
import { portraitLabel, portraitNamed } from "../../../src/features/portraits/portrait.ts";
import { LOCAL_PORTRAITS, PUPPET_PORTRAITS } from "../../../src/puppets/models/portraits.ts";
import { THINGS } from "../../../src/puppets/models/things.ts";
import { ADVENTURER_PORTRAITS, CREATURE_PORTRAITS } from "../../../src/retra/models/portraits.ts";
import manifest from "../../../system.json" with { type: "json" };
import { readJson } from "../../../tools/manifest.ts";
import { root } from "../../../tools/paths.ts";

const NAMED = [LOCAL_PORTRAITS, ADVENTURER_PORTRAITS, CREATURE_PORTRAITS];
const LISTS = [...NAMED.map((gallery) => gallery.map(({ name }) => name)), ...Object.values(THINGS)];

function speak(lang: string) {
  const strings = readJson(join(root, `lang/${lang}.json`));
  const getListFormatter = (options) => new Intl.ListFormat(lang, options);
  vi.stubGlobal("game", { i18n: { lang, localize: (key: string) => get(strings, key), getListFormatter } });
  return strings;
}

test("every picture has words, and all words have a picture", () => {
  const ids = new Set([...LISTS.flat(), ...PUPPET_PORTRAITS.flatMap(({ parts }) => parts)]);
  expect(new Set(Object.keys(speak("en").TP.pictures))).toEqual(ids);
});

test("the things and the puppets' outfits are those that are drawn", () => {
  const drawn = readFileSync(join(root, "content/puppets/pictures.yaml"), "utf8");
  const found = (pattern: RegExp) => [...drawn.matchAll(pattern)].map(([, part]) => part);
  expect(found(/^things\/(\w+)/gm)).toEqual(Object.values(THINGS).flat());
  expect(
    found(/^portraits\/puppet\/\d+: \w+\+(\S+)/gm).map((outfit) => outfit.replace("plate", "breastplate")),
  ).toEqual(PUPPET_PORTRAITS.map(({ parts }) => parts.join("+")));
});

test.each(manifest.languages)(
  "in $lang, a picture's label picks it, and no two in a gallery sound alike",
  ({ lang }) => {
    speak(lang);
    for (const ids of LISTS) expect(ids.map((id) => pictureNamed(ids, pictureLabel(id)))).toEqual(ids);
    const labels = PUPPET_PORTRAITS.map(portraitLabel);
    expect([...new Set(labels)]).toEqual(labels);
  },
);

test.each([
  ["en", "Roman chariot", "chariot"],
  ["en", "Legionaries", "legionary"],
  ["en", "Stallion", undefined],
  ["de", "Alter Löwe", "lion"],
  ["de", "Wölfe", "wolf"],
  ["de", "Kriegselefanten", "elephant"],
  ["de", "Gladiatorin", "gladiator"],
  ["de", "Old lion", "lion"],
  ["es", "Leones del emperador", "lion"],
  ["fr", "Char romain", "chariot"],
  ["fr", "Vieux sous-marin", "submarine"],
  ["pt-BR", "Cão do rei", "dog"],
])("in %s, a local called %s is drawn as %s", (lang, name, portrait) => {
  speak(lang);
  expect(portraitNamed(LOCAL_PORTRAITS, name)?.name).toBe(portrait);
});

test("no name picks a puppet's outfit", () => {
  speak("en");
  expect(portraitNamed(PUPPET_PORTRAITS, "Bob Crown")).toBeUndefined();
});
