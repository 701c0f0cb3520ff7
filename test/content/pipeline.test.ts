import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { stringify } from "yaml";
import { compileContent } from "../../tools/content/packs.ts";

const gun = { name: "Gun", type: "equipment", icon: "revolver", kind: "rangedFast", points: 2 };
const goon = { name: "Goon", type: "local", icon: "person", items: ["gun"] };
const bar = { name: "Bar", type: "scene", map: "bar.svg", tokens: [{ actor: "goon", at: "0,0 3,1" }] };
const guide = { name: "Guide", type: "journal", text: "## The Bar\n\nA [thug](@goon) with a [](@gun)." };
const [GUN, GOON, BAR, GUIDE] = ["equipment/gun", "locals/goon", "adventure/bar", "adventure/guide"].map(
  (path) => `content/puppets/${path}.yaml`,
);
const MAP = "assets/puppets/bar.svg";

/** Compiles a small sound game, with some of its files replaced. */
function compile(changes = {}) {
  const base = mkdtempSync(join(tmpdir(), "content-"));
  onTestFinished(() => rmSync(base, { recursive: true }));
  const files = {
    [GUN]: gun,
    [GOON]: goon,
    [BAR]: bar,
    [GUIDE]: guide,
    [MAP]: `<svg width="400" height="200"/>`,
    "content/puppets/adventure/trip.yaml": {
      name: "Trip",
      type: "adventure",
      img: "bar.svg",
      caption: "Go",
      notes: "Now",
    },
    ...changes,
  };
  for (const [path, file] of Object.entries(files)) {
    mkdirSync(dirname(join(base, path)), { recursive: true });
    writeFileSync(join(base, path), typeof file === "string" || Buffer.isBuffer(file) ? file : stringify(file));
  }
  return Object.fromEntries(
    compileContent(base).packs.map(({ name, documents }) => [name.replace("puppets-", ""), documents]),
  );
}

test.each([
  ["a number that would be rounded", GUN, { ...gun, points: 2.5 }, "points: 2.5 is not allowed, and would become 3"],
  [
    "a number that would be clamped",
    GOON,
    { ...goon, wounds: { max: 0 } },
    "wounds.max: 0 is not allowed, and would become 1",
  ],
  ["a word for a number", GUN, { ...gun, points: "lots" }, "points: must be a finite number"],
  ["a word for a flag", GOON, { ...goon, revealed: "yes" }, 'revealed: "yes" is not allowed'],
  ["a bad choice", GUN, { ...gun, kind: "laser" }, "kind: laser is not a valid choice. Use rangedSlow"],
  ["an unknown field", GUN, { ...gun, custom: { bonsu: 1 } }, "custom.bonsu: is not a field"],
  ["an unknown field of a token", GOON, { ...goon, token: { colour: "red" } }, "token.colour: is not a field"],
  ["a number for a group", GOON, { ...goon, wounds: 3 }, "wounds: must hold the fields value, max"],
  [
    "a bad value in a carried item",
    GOON,
    { ...goon, items: [{ from: "gun", points: -1 }] },
    "items.0.points: -1 is not allowed",
  ],
  ["the other game's type", GUN, { ...gun, type: "spell" }, "type: Invalid option"],
  ["no name", GUN, { ...gun, name: undefined }, "name: Invalid input"],
  ["broken YAML", GUN, "name: Gun\nname: Rod", "Map keys must be unique at line 2"],
  ["a duplicate id", "content/puppets/weapons/gun.yaml", gun, `the id "gun" is already taken by ${GUN}`],
  ["a badly named file", "content/puppets/equipment/Big Gun.yml", gun, "name it <pack>/<id>.yaml"],
  ["a folder with no title", "content/puppets/equipment/rome/sling.yaml", gun, 'folders.yaml has no name for "rome"'],
  ["an actor among items", "content/puppets/equipment/thug.yaml", goon, "type: the other entries of this pack"],
  ["a missing item", GOON, { ...goon, items: ["gnu"] }, 'items.0: there is no entry "gnu"'],
  ["an item for a token", BAR, { ...bar, tokens: [{ actor: "gun", at: "0,0" }] }, 'tokens.0.actor: "gun" is no Actor'],
  ["a broken link", GUN, { ...gun, notes: "[A goon](@gone)" }, 'notes: there is no entry "gone"'],
  ["a link with no @", GUN, { ...gun, notes: "[A goon](goon)" }, 'notes: write the link "goon" as @id'],
  ["a link to a missing page", BAR, { ...bar, journal: "guide#cellar" }, 'journal: "guide" has no page "cellar"'],
  [
    "a link into the Adventure",
    GUN,
    { ...gun, notes: "[](@bar)" },
    'notes: "bar" exists only once the Adventure is imported',
  ],
  ["a page twice", GUIDE, { ...guide, text: "## A\n## a\n" }, "text.a: two pages have this heading"],
  ["a missing source", GUIDE, { ...guide, text: undefined, source: "no.md" }, "source: there is no file no.md"],
  [
    "an unknown skill",
    GUIDE,
    { ...guide, text: "## A\n[[/task juggling 10]]" },
    "text.A: [[/task juggling 10]]: There is no skill",
  ],
  [
    "an unknown harm",
    GUN,
    { ...gun, notes: "[[/hazard 2 ennui]]" },
    "notes: [[/hazard 2 ennui]]: “ennui” is no kind of harm",
  ],
  ["an unknown command", GUN, { ...gun, notes: "[[/tusk 10]]" }, "notes: [[/tusk 10]]: There is no command"],
  ["an unclosed roll", GUN, { ...gun, notes: "[[/task 10]" }, "notes: an inline roll lacks its [[ or its ]]"],
  ["no picture", GUN, { ...gun, icon: undefined }, "icon: every entry needs an icon"],
  ["a missing picture", GUN, { ...gun, img: "gun.svg" }, "img: there is no picture assets/puppets/gun.svg"],
  [
    "a missing picture in text",
    GUN,
    { ...gun, notes: "![](Bar.svg)" },
    "notes: there is no picture assets/puppets/Bar.svg",
  ],
  ["a missing glyph", GUN, { ...gun, icon: "revolter" }, 'icon: "revolter" is in neither'],
  ["a missing frame", GUN, { ...gun, icon: "revolver gilt" }, 'icon: "gilt" is no frame'],
  [
    "an SVG with no size",
    "assets/puppets/gun.svg",
    `<svg viewBox="0 0 9 9"/>`,
    "Foundry's canvas needs a width and a height",
  ],
  ["a token off the map", BAR, { ...bar, tokens: [{ actor: "goon", at: "4,0" }] }, "tokens.0.at: 4,0 is off the map"],
  ["a wall off the map", BAR, { ...bar, walls: ["0,0 0,3"] }, "walls.0: 0,3 is off the map"],
])("%s is refused by file and field", (_fault, file, source, message) => {
  expect(() => compile({ [file]: source })).toThrow(`${file}: ${message}`);
});

test("a map must be whole squares", () => {
  expect(() => compile({ [MAP]: `<svg width="450" height="200"/>` })).toThrow(`${BAR}: map: its <svg> needs`);
});

test("all faults are reported together, once each", () => {
  const changes = { [GUN]: { ...gun, points: 0.5 }, [GOON]: { ...goon, armor: -1 } };
  expect(() => compile(changes)).toThrow(/^[^\n]*armor: -1[^\n]*\n[^\n]*points: 0.5[^\n]*$/);
});

test("an id depends on the game and the file's name alone", () => {
  expect(compile({ [GUN]: { ...gun, name: "Heater" } }).equipment[0]._id).toBe("8018f0b4e8c0db6a");
});

test("the Adventure brings the actors that it places, and links to those copies and to the compendium's items", () => {
  const { adventure, locals, equipment } = compile({ [BAR]: { ...bar, doors: ["0,0 1,0 1,2"] } });
  const [{ actors, scenes, journal }] = adventure;
  expect(actors.map(({ _id }) => _id)).toEqual([locals[0]._id]);
  expect(scenes[0].tokens).toMatchObject([
    {
      name: "Goon 1",
      x: 0,
      y: 0,
      actorId: locals[0]._id,
      actorLink: false,
      disposition: -1,
      bar1: { attribute: "health" },
    },
    { name: "Goon 2", x: 300, y: 100 },
  ]);
  expect(scenes[0].walls).toMatchObject([
    { c: [0, 0, 100, 0], door: 1 },
    { c: [100, 0, 100, 200], door: 1 },
  ]);
  expect(journal[0].pages[0].text.content).toBe(
    `<p>A @UUID[Actor.${locals[0]._id}]{thug} with a @UUID[Compendium.time-puppets.puppets-equipment.Item.${equipment[0]._id}]{Gun}.</p>`,
  );
});

test("a scene has the parts that V14's migration to levels reads", () => {
  const [scene] = compile().adventure[0].scenes;
  expect(scene).toMatchObject({ background: { scaleX: 1 }, fog: { colors: {} }, foreground: null, templates: [] });
  expect(scene.tokens[0]).toMatchObject({ detectionModes: [], delta: { _id: scene.tokens[0]._id, items: [] } });
});

test("Windows line ends and a byte-order mark change nothing", () => {
  expect(compile({ [GUIDE]: `\uFEFF${stringify(guide).replaceAll("\n", "\r\n")}` })).toEqual(compile());
});

const ENCODINGS = {
  "Windows-1252": (text) => Buffer.from(text, "latin1"),
  "UTF-16": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  "UTF-16 with no byte-order mark": (text) => Buffer.from(text.replace("ë", "e"), "utf16le"),
};

test.each(Object.keys(ENCODINGS))("each kind of file that is saved as %s is said not to be UTF-8", (encoding) => {
  const texts = {
    [GUN]: stringify({ ...gun, name: "Zoë" }),
    [MAP]: `<svg width="400" height="200"><title>Zoë</title></svg>`,
    "content/puppets/folders.yaml": "chicago: Zoë",
    "guide.md": "## Zoë",
  };
  for (const [path, text] of Object.entries(texts)) {
    const sourced = { [GUIDE]: { name: "Guide", type: "journal", source: "guide.md" }, "guide.md": "## Zoë" };
    expect(() => compile({ ...sourced, [path]: ENCODINGS[encoding](text) })).toThrow(`${path}: is not UTF-8`);
  }
});

test("UTF-8 is read with or without a byte-order mark", () => {
  for (const mark of ["", "\uFEFF"])
    expect(compile({ [GUN]: mark + stringify({ ...gun, name: "Zoë" }) }).equipment[0].name).toBe("Zoë");
});
