import fs from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { install } from "../../tools/cli/install.ts";
import { builtSystem, contents, folderWith, under, write } from "./folders.ts";

const place = "Data/systems/time-puppets";
const neighbours = { "Data/worlds/chicago/world.json": "world", "Data/systems/other/system.json": '{"id":"other"}' };
const older = under(place, { "system.json": '{"id":"time-puppets"}', "chunks/old.js": "old" });
const systemsIn = (data: string) => fs.readdirSync(join(data, "Data/systems")).toSorted();

afterEach(() => vi.restoreAllMocks());

test("installs into a data folder that has no systems yet", () => {
  const data = folderWith({ "Data/readme.txt": "" });
  expect(contents(install({ source: folderWith(builtSystem), data }))).toEqual(builtSystem);
});

test.each([
  ["an older copy", older],
  ["a copy with a broken manifest", under(place, { "system.json": "{", "old.js": "" })],
])("replaces %s whole, and leaves worlds and other systems alone", (_, before) => {
  const data = folderWith({ ...neighbours, ...before });
  install({ source: folderWith(builtSystem), data });
  expect(contents(data)).toEqual({ ...neighbours, ...under(place, builtSystem) });
  expect(systemsIn(data)).toEqual(["other", "time-puppets"]);
});

test.each(["copying", "moving the old copy out", "moving the new copy in"])(
  "a failure in %s changes nothing",
  (step) => {
    const data = folderWith({ ...neighbours, ...older });
    const fail = () => {
      throw new Error("EBUSY: resource busy");
    };
    const { renameSync } = fs;
    if (step === "copying") vi.spyOn(fs, "cpSync").mockImplementationOnce(fail);
    else if (step === "moving the old copy out") vi.spyOn(fs, "renameSync").mockImplementationOnce(fail);
    else vi.spyOn(fs, "renameSync").mockImplementationOnce(renameSync).mockImplementationOnce(fail);

    expect(() => install({ source: folderWith(builtSystem), data })).toThrow(/Could not install into .*EBUSY/);
    expect(contents(data)).toEqual({ ...neighbours, ...older });
    expect(systemsIn(data)).toEqual(["other", "time-puppets"]);
  },
);

test.each([
  ["is a source checkout", under(place, { ".git/HEAD": "ref" })],
  ["is a source checkout", under(place, { "package.json": "{}" })],
  ['holds another system, "dnd5e"', under(place, { "system.json": '\uFEFF{"id":"dnd5e"}' })],
  ["is not a folder", { [place]: "notes" }],
])("refuses a place that %s", (reason, before) => {
  const data = folderWith(before);
  expect(() => install({ source: folderWith(builtSystem), data })).toThrow(reason);
  expect(contents(data)).toEqual(before);
});

test("refuses to replace the very copy that it installs from", () => {
  const data = folderWith(under(`${place}/dist`, builtSystem));
  expect(() => install({ source: join(data, place, "dist"), data, link: true })).toThrow("the copy being installed");
});

test.each(Object.keys(builtSystem))("a build that lacks %s is not installed", (missing) => {
  const source = folderWith(Object.fromEntries(Object.entries(builtSystem).filter(([file]) => file !== missing)));
  const data = folderWith(older);
  expect(() => install({ source, data })).toThrow(`lacks ${missing.replace("/CURRENT", "")}`);
  expect(contents(data)).toEqual(older);
});

test("a link shows each rebuild", () => {
  const source = folderWith(builtSystem);
  const target = install({ source, data: folderWith(older), link: true });
  write(source, { "time-puppets.js": "rebuilt" });
  expect(contents(target)).toEqual({ ...builtSystem, "time-puppets.js": "rebuilt" });
});

test("replacing a link leaves the checkout behind it untouched", () => {
  const files = { ...builtSystem, ".git/HEAD": "ref" };
  const checkout = folderWith(files);
  const data = folderWith(neighbours);
  install({ source: checkout, data, link: true });
  const target = install({ source: folderWith(builtSystem), data });
  expect(fs.lstatSync(target).isSymbolicLink()).toBe(false);
  expect(contents(checkout)).toEqual(files);
});

test("a link inside the older copy is removed, not followed", () => {
  const pictures = folderWith({ "map.webp": "mine" });
  const data = folderWith(older);
  fs.symlinkSync(pictures, join(data, place, "pictures"), "junction");
  install({ source: folderWith(builtSystem), data });
  expect(contents(pictures)).toEqual({ "map.webp": "mine" });
});

test("replaces a link whose checkout has gone", () => {
  const data = folderWith(neighbours);
  fs.symlinkSync(join(data, "gone"), join(data, place), "junction");
  expect(contents(install({ source: folderWith(builtSystem), data }))).toEqual(builtSystem);
});
