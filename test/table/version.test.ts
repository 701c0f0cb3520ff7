import { expect, test } from "vitest";
import { isNewerVersion } from "../../table/seat/version.ts";

test.each([
  ["0.10.0", "0.9.0"],
  ["1.0.0", "0.12.3"],
  ["0.1.1", "0.1"],
  [14, "13.347"],
])("version %s is newer than %s, and neither is newer than itself", (newer, older) => {
  expect(isNewerVersion(newer, older)).toBe(true);
  expect([isNewerVersion(older, newer), isNewerVersion(newer, newer)]).toEqual([false, false]);
});
