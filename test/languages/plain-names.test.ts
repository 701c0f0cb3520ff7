import { readFileSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { PLAIN_NAMES } from "../../src/puppets/models/plain-names.ts";
import { KINDS } from "../../src/puppets/rules/equipment.ts";

test.each(readdirSync("lang"))("P45 each plain form's name in %s is known not to be a player's own", (file) => {
  const { kinds } = JSON.parse(readFileSync(`lang/${file}`, "utf8")).PUPPETS;
  for (const kind of KINDS) expect(PLAIN_NAMES[kind]).toContain(kinds[kind]);
});
