import { join } from "node:path";
import { expect, test } from "vitest";
import { findDataFolder } from "../../tools/cli/data-folder.ts";
import { filesIn, root } from "../../tools/paths.ts";
import { readText } from "../../tools/text-file.ts";
import { folderWith } from "./folders.ts";

test.each(["latin1", "utf16le"])("Foundry's options saved as %s are said not to be UTF-8", (encoding) => {
  const folder = folderWith({ "Config/options.json": Buffer.from('{"dataPath":"Zoë"}', encoding) });
  expect(() => findDataFolder([folder])).toThrow(/options.json is not UTF-8/);
});

test("no tool reads a user's text by a call that lets bad bytes through", () => {
  const lenient = filesIn(join(root, "tools")).filter((file) =>
    /readFile(Sync)?\(.*("utf-?8"|\.toString\(\))/.test(readText(join(root, "tools", file))),
  );
  // It runs before TypeScript can, and reads only what npm wrote.
  expect(lenient).toEqual(["setup.js"]);
});
