import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { join } from "node:path";
import { omitBy } from "es-toolkit";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { install } from "../../tools/cli/install.ts";
import { RECORD } from "../../tools/cli/installed-files.ts";
import { root } from "../../tools/paths.ts";
import { builtSystem, contents as allContents, folderWith, manifest, under, write } from "./folders.ts";

const place = "Data/systems/time-puppets";
const neighbours = { "Data/worlds/chicago/world.json": "world", "Data/systems/other/system.json": '{"id":"other"}' };
const olderBuild = {
  ...builtSystem,
  "system.json": JSON.stringify({ ...manifest, version: "1.2.3-beta.1" }),
  "time-puppets.js": "old",
  "chunks/old.js": "old",
  "packs/locals/000005.ldb": "old",
};
const own = {
  "assets/maps/é.webp": "map",
  "lang/sv.json": "{}",
  "packs/mine/CURRENT": "mine",
  "packs/locals/todo": "",
};
const contents = (folder: string) => omitBy(allContents(folder), (_, path) => path.endsWith(RECORD));

/** A data folder into which an older version was installed, with these files then written into that copy. */
async function withOlder(files = {}) {
  const data = folderWith(neighbours);
  write((await install({ source: folderWith(olderBuild), data })).target, files);
  return data;
}
const systemsIn = (data: string) => fs.readdirSync(join(data, "Data/systems")).toSorted();

afterEach(() => vi.restoreAllMocks());

test("installs into a data folder that has no systems yet", async () => {
  const data = folderWith({ "Data/readme.txt": "" });
  expect(contents((await install({ source: folderWith(builtSystem), data })).target)).toEqual(builtSystem);
});

test("an upgrade replaces what was installed, keeps what was added, and leaves worlds and other systems alone", async () => {
  const data = await withOlder(own);
  fs.mkdirSync(join(data, place, "music"));
  for (let time = 0; time < 2; time++) {
    const { target, backup } = await install({ source: folderWith(builtSystem), data });
    expect(contents(data)).toEqual({ ...neighbours, ...under(place, { ...builtSystem, ...own }) });
    expect([backup, ...["music", "chunks"].map((name) => fs.existsSync(join(target, name)))]).toEqual([
      undefined,
      true,
      false,
    ]);
  }
  expect(systemsIn(data)).toEqual(["other", "time-puppets"]);
});

test.each([
  ["a broken manifest", { "system.json": "{" }, {}],
  ["an edited language", { "lang/en.json": '{"a":"b"}' }, {}],
  [
    "a pack that has been written to, whole,",
    { "packs/locals/000007.log": "my goblin" },
    { "packs/locals/CURRENT": "pack", "packs/locals/000005.ldb": "old" },
  ],
])("%s is kept in a backup, through later upgrades too", async (_, changed, withIt) => {
  const data = await withOlder(changed);
  const { target, backup } = await install({ source: folderWith(builtSystem), data });
  await install({ source: folderWith(builtSystem), data });
  expect(contents(backup)).toEqual({ ...changed, ...withIt });
  expect(omitBy(contents(target), (_text, path) => path.startsWith("backups/"))).toEqual(builtSystem);
});

test("upgrades a copy of the first release, which has no record of its files", async () => {
  const released = { "system.json": '{"id":"time-puppets","version":"0.1.0"}', "packs/retra-rules/LOCK": "" };
  const data = folderWith(under(place, { ...released, ...own }));
  const { target, backup } = await install({ source: folderWith(builtSystem), data });
  expect(contents(backup)).toEqual({ "system.json": released["system.json"] });
  expect(omitBy(contents(target), (_, path) => path.startsWith("backups/"))).toEqual({ ...builtSystem, ...own });
});

test.each([
  ["has a lang/sv.json of yours", { source: { ...builtSystem, "lang/sv.json": "ours" } }],
  ["which a link cannot keep", { source: builtSystem, link: true }],
])("refuses where an added file would be lost: %s", async (reason, { source, link }) => {
  const data = await withOlder(own);
  const before = allContents(data);
  await expect(install({ source: folderWith(source), data, link })).rejects.toThrow(reason);
  expect(allContents(data)).toEqual(before);
});

test("refuses while another program has a pack open, and installs once it is closed", async () => {
  const data = await withOlder();
  const hold = `const database = new (require("classic-level").ClassicLevel)(process.argv[1]);
    database.open().then(() => console.log("open"));
    process.stdin.on("data", () => database.close());`;
  const foundry = spawn(process.execPath, ["--eval", hold, join(data, place, "packs/mine")], { cwd: root });
  onTestFinished(() => void foundry.kill());
  await once(foundry.stdout, "data");
  const before = allContents(data);
  await expect(install({ source: folderWith(builtSystem), data })).rejects.toThrow(/Close Foundry/);
  expect(allContents(data)).toEqual(before);
  foundry.kill();
  await once(foundry, "exit");
  expect(contents((await install({ source: folderWith(builtSystem), data })).target)).toMatchObject(builtSystem);
});

test("a run that was stopped with the old copy moved out is put right by the next", async () => {
  const data = await withOlder(own);
  const staging = join(data, "Data/systems/.time-puppets-stopped");
  write(join(staging, "new"), builtSystem);
  fs.renameSync(join(data, place), join(staging, "old"));
  expect(contents((await install({ source: folderWith(builtSystem), data })).target)).toEqual({
    ...builtSystem,
    ...own,
  });
  expect(systemsIn(data)).toEqual(["other", "time-puppets"]);
});

test.each(["copying", "copying the added files", "moving the old copy out", "moving the new copy in"])(
  "a failure in %s changes nothing",
  async (step) => {
    const data = await withOlder(own);
    const before = allContents(data);
    const fail = () => {
      throw new Error("EBUSY: resource busy");
    };
    const { cpSync, renameSync } = fs;
    if (step === "copying") vi.spyOn(fs, "cpSync").mockImplementationOnce(fail);
    else if (step === "copying the added files")
      vi.spyOn(fs, "cpSync").mockImplementationOnce(cpSync).mockImplementationOnce(fail);
    else if (step === "moving the old copy out") vi.spyOn(fs, "renameSync").mockImplementationOnce(fail);
    else vi.spyOn(fs, "renameSync").mockImplementationOnce(renameSync).mockImplementationOnce(fail);

    await expect(install({ source: folderWith(builtSystem), data })).rejects.toThrow(/Could not install into .*EBUSY/);
    expect(allContents(data)).toEqual(before);
    expect(systemsIn(data)).toEqual(["other", "time-puppets"]);
  },
);

test.each([
  ["is a source checkout", under(place, { ".git/HEAD": "ref" })],
  ["is a source checkout", under(place, { "package.json": "{}" })],
  ['holds another system, "dnd5e"', under(place, { "system.json": '\uFEFF{"id":"dnd5e"}' })],
  ["has no system.json", under(place, { "map.webp": "mine" })],
  [
    "holds version 1.10.0, which is newer than 1.2.3",
    under(place, { "system.json": '{"id":"time-puppets","version":"1.10.0"}' }),
  ],
  ["is not a folder", { [place]: "notes" }],
])("refuses a place that %s", async (reason, before) => {
  const data = folderWith(before);
  await expect(install({ source: folderWith(builtSystem), data })).rejects.toThrow(reason);
  expect(contents(data)).toEqual(before);
});

test("refuses to replace the very copy that it installs from", async () => {
  const data = folderWith(under(`${place}/dist`, builtSystem));
  await expect(install({ source: join(data, place, "dist"), data, link: true })).rejects.toThrow(
    "the copy being installed",
  );
});

test.each(Object.keys(builtSystem))("a build that lacks %s is not installed", async (missing) => {
  const source = folderWith(Object.fromEntries(Object.entries(builtSystem).filter(([file]) => file !== missing)));
  const data = await withOlder();
  await expect(install({ source, data })).rejects.toThrow(`lacks ${missing.replace("/CURRENT", "")}`);
  expect(contents(data)).toEqual({ ...neighbours, ...under(place, olderBuild) });
});

test("a link shows each rebuild", async () => {
  const source = folderWith(builtSystem);
  const { target } = await install({ source, data: await withOlder(), link: true });
  write(source, { "time-puppets.js": "rebuilt" });
  expect(contents(target)).toEqual({ ...builtSystem, "time-puppets.js": "rebuilt" });
});

test("replacing a link leaves the checkout behind it untouched", async () => {
  const files = { ...builtSystem, ".git/HEAD": "ref" };
  const checkout = folderWith(files);
  const data = folderWith(neighbours);
  await install({ source: checkout, data, link: true });
  const { target } = await install({ source: folderWith(builtSystem), data });
  expect(fs.lstatSync(target).isSymbolicLink()).toBe(false);
  expect(contents(checkout)).toEqual(files);
});

test("a link inside the older copy is kept, and not followed", async () => {
  const pictures = folderWith({ "map.webp": "mine" });
  const data = await withOlder();
  fs.symlinkSync(pictures, join(data, place, "pictures"), "junction");
  await install({ source: folderWith(builtSystem), data });
  expect(contents(pictures)).toEqual({ "map.webp": "mine" });
  expect(fs.readlinkSync(join(data, place, "pictures"))).toBe(pictures);
});

test("replaces a link whose checkout has gone", async () => {
  const data = folderWith(neighbours);
  fs.symlinkSync(join(data, "gone"), join(data, place), "junction");
  expect(contents((await install({ source: folderWith(builtSystem), data })).target)).toEqual(builtSystem);
});
