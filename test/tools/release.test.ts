import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { writeRelease } from "../../tools/release/release.ts";
import { builtSystem, contents, folderWith, manifest } from "./folders.ts";

/** Bytes that do not compress. */
const noise = (bytes: number) => createHash("shake256", { outputLength: bytes }).digest();

function release(files = {}, env = {}, out = folderWith()) {
  writeRelease(folderWith({ ...builtSystem, ...files }), out, env);
  const zip = unzipSync(readFileSync(join(out, "time-puppets.zip")));
  return { zip, manifestText: readFileSync(join(out, "system.json"), "utf8") };
}

test("the zip holds the built system at its top, and no address is invented", () => {
  const { zip, manifestText } = release();
  expect(Object.keys(zip).toSorted()).toEqual(Object.keys(builtSystem).toSorted());
  expect(JSON.parse(manifestText)).toEqual(manifest);
});

test("both manifests point at the repository that the build runs in", () => {
  const { zip, manifestText } = release(
    {},
    { GITHUB_REPOSITORY: "ann/puppets", GITHUB_REF_TYPE: "tag", GITHUB_REF_NAME: "v1.2.3" },
  );
  expect(JSON.parse(manifestText)).toMatchObject({
    manifest: "https://github.com/ann/puppets/releases/latest/download/system.json",
    download: "https://github.com/ann/puppets/releases/download/v1.2.3/time-puppets.zip",
  });
  expect(strFromU8(zip["system.json"]!)).toBe(manifestText);
});

test.each([
  [{ GITHUB_REPOSITORY: "ann/puppets", GITHUB_REF_TYPE: "tag", GITHUB_REF_NAME: "v2.0.0" }, "whose tag is v1.2.3"],
  [{ GITHUB_REPOSITORY: "puppets" }, 'must read "owner/name"'],
])("refuses %j", (env, message) => {
  expect(() => release({}, env)).toThrow(message);
});

test("a zip of over 3 MB is refused, and leaves no release behind", () => {
  const out = folderWith({ "time-puppets.zip": "an earlier release" });
  expect(() => release({ "assets/map.webp": noise(3 * 1024 * 1024) }, {}, out)).toThrow("limit of 3,145,728 bytes");
  expect(contents(out)).toEqual({});
});

test("the size of the scripts is reported, chunks included, and stops no release", () => {
  const heavy = { "chunks/a.js": `export default "${noise(200_000).toString("base64")}";` };
  const [scripts] = writeRelease(folderWith({ ...builtSystem, ...heavy }), folderWith(), {});
  expect(scripts).toMatch(/^all script, gzip: 20\d,\d{3} bytes$/);
});
