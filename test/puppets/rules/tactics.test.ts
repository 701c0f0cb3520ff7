import { expect, test } from "vitest";
import { puppets } from "../../../src/rules.ts";

const { bestAttack, guardOf, CONDITIONS } = puppets;
const attack = (bonus, weapon = {}, fields = {}) => ({
  weapon: { initiative: 1, slow: false, melee: false, ...weapon },
  bonuses: { skill: 0, bonus, penalty: false },
  harm: "physical",
  ...fields,
});
const turn = (...costs) => ({ costs, moves: [], speed: 30, own: true, startedWith: 1 });

test("P30 the best attack wounds most on average, and of equals is the quicker", () => {
  const [weak, strong, quick] = [attack(1), attack(4, { initiative: 2 }), attack(4)];
  expect(bestAttack([weak, strong], guardOf(10, []))).toBe(strong);
  expect(bestAttack([strong, quick, weak], guardOf(10, []))).toBe(quick);
});

test("P30 P35 nothing is best against armor that it cannot meet, or harm that the target does not suffer", () => {
  expect(bestAttack([attack(2)], guardOf(14, []))).toBeDefined();
  expect(bestAttack([attack(2)], guardOf(15, []))).toBeUndefined();
  expect(bestAttack([attack(9, {}, { harm: "poison" })], guardOf(4, ["poison"]))).toBeUndefined();
});

test("P40 a prone target is attacked in melee", () => {
  const [gun, knife] = [attack(4), attack(1, { melee: true })];
  expect(bestAttack([gun, knife], guardOf(10, []))).toBe(gun);
  expect(bestAttack([gun, knife], guardOf(10, [], [{ name: "Prone", ...CONDITIONS.standard.prone }]))).toBe(knife);
});

test("P23 P26 P33 it goes over no limit, and uses nothing that is spent", () => {
  const [bomb, maul, gun, fist] = [
    attack(9, {}, { charges: 0 }),
    attack(6, { slow: true }),
    attack(4, { initiative: 2 }),
    attack(0),
  ];
  const best = (...costs) => bestAttack([bomb, maul, gun, fist], guardOf(10, []), turn(...costs));
  expect([best(), best({ actions: 1, slow: true }), best({ actions: 2 })]).toEqual([maul, fist, undefined]);
});
