import { expect, test } from "vitest";
import { retra } from "../../../src/rules.ts";

const best = (attacks, more = {}) => retra.bestAttack(attacks, { poolsOf: ({ dice = 1 }) => [dice, 1], ...more });
const giving = (id) => ({ hits: 0, dice: 2, gives: [{ id, name: id, ...retra.CONDITIONS.standard[id] }] });

test("R33 the best attack deals most hits on average, counting its dice, hits and attacks", () => {
  const [plain, keen, heavy, claws] = [{ hits: 1 }, { hits: 1, dice: 2 }, { hits: 2 }, { hits: 1, attacks: 3 }];
  expect([best([plain, keen]), best([keen, heavy]), best([heavy, claws])]).toEqual([keen, heavy, claws]);
});

test("R34 a spell's targets count only as far as there are foes", () => {
  const [bolt, blast] = [{ hits: 2 }, { hits: 1, targets: 4 }];
  expect([best([bolt, blast], { foes: 2 }), best([bolt, blast], { foes: 3 })]).toEqual([bolt, blast]);
});

test("R32 a condition counts if it is new, and deals hits or stops actions", () => {
  const [fist, sleep] = [{ hits: 1 }, giving("asleep")];
  expect(best([fist, sleep])).toBe(sleep);
  expect(best([fist, sleep], { conditions: [{ id: "asleep" }] })).toBe(fist);
  expect(best([giving("blessed")])).toBeUndefined();
});

test("R31 R33 a lost spell, an empty quiver and a pool above 30 dice are not used", () => {
  expect(
    best([
      { hits: 1, charges: 0 },
      { hits: 1, dice: 31 },
    ]),
  ).toBeUndefined();
});
