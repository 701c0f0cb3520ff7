import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { root } from "../../tools/paths.ts";

test("a misspelt key in a card, a change, a view or a dialog's answers does not compile", { timeout: 120_000 }, () => {
  const args = ["node_modules/typescript/bin/tsc", "-p", "test/types"];
  const { status, stdout } = spawnSync(process.execPath, args, { cwd: root, encoding: "utf8" });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});
