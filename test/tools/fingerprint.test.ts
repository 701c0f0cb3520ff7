import { expect, test } from "vitest";
import { fingerprint } from "../../tools/fingerprint.ts";
import { folderWith } from "./folders.ts";

const files = { "system.json": "{}", "src/deep/a.ts": "a" };
const printOf = (changed: Record<string, string>) => fingerprint(folderWith(changed), ["system.json", "src", "assets"]);

test("a build is skipped only while its files are the same", () => {
  expect(printOf({ ...files, "docs/page.md": "" })).toBe(printOf(files));
  const changes = [
    { ...files, "system.json": "[]" },
    { ...files, "src/deep/a.ts": "b" },
    { ...files, "assets/empty.svg": "" },
    { "system.json": "{}", "src/deep/b.ts": "a" },
    { "system.json": "{}" },
  ];
  for (const changed of changes) expect(printOf(changed)).not.toBe(printOf(files));
});
