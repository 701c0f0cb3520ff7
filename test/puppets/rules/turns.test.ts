import { describe, expect, test } from "vitest";
import { puppets } from "../../../src/rules.ts";
import { frozen } from "../../dice/throws.ts";

const turn = (fields) => frozen({ costs: [], moves: [], speed: 30, own: true, startedWith: 4, ...fields });
const [knife, pistol, axe, cannon] = ["meleeFast", "rangedFast", "meleeSlow", "rangedSlow"].map((kind) => ({
  weapon: puppets.weaponOf(puppets.equipment(kind, 1)),
}));

/** The price of the last intent, after all those before it. */
function priceAfter(intents, fields) {
  const costs = [];
  for (const intent of intents) costs.push(puppets.priceOf(intent, turn({ ...fields, costs: [...costs] })));
  return costs.at(-1);
}

describe("order", () => {
  const fighter = (id, side, initiative, name = id) => ({ id, name, side, initiative });
  const ids = (...fighters) => puppets.order(frozen(fighters)).map(({ id }) => id);

  test("P19 the lowest stage acts first, stage 0 included", () => {
    expect(ids(fighter("a", "guide", 5), fighter("b", "vacationer", 1), fighter("c", "local", 0))).toEqual([
      "c",
      "b",
      "a",
    ]);
  });

  test("P2 P20 within a stage: the Guide, vacationers, locals", () => {
    expect(ids(fighter("a", "local", 2), fighter("b", "vacationer", 2), fighter("c", "guide", 2))).toEqual([
      "c",
      "b",
      "a",
    ]);
  });

  test("P21 a value outside 0 to 5 acts in the nearest stage, where side comes before the value", () => {
    expect(ids(fighter("a", "local", 5), fighter("b", "guide", 7), fighter("c", "guide", 6))).toEqual(["c", "b", "a"]);
    expect(ids(fighter("a", "local", 0), fighter("b", "local", -1), fighter("c", "guide", 0))).toEqual(["c", "b", "a"]);
  });

  test("P21 then by name, then by id", () => {
    const thug = (id, number) => fighter(id, "local", 2, `Thug ${number}`);
    expect(ids(thug("a", 10), thug("c", 2), thug("b", 2))).toEqual(["b", "c", "a"]);
  });
});

describe("moving", () => {
  const attack = { actions: 1 };

  test("P28 move 20 ft, then 10 ft, then attack: 2 actions", () => {
    expect(puppets.actionsLeftAfterMoving(turn({ moves: [20] }), 10)).toBe(1);
    expect(puppets.priceOf(pistol, turn({ moves: [30] })).marks).toEqual([]);
    expect(puppets.actionsLeft(turn({ moves: [30], costs: [attack] }))).toBe(0);
  });

  test("P28 P29 with 5 ft more before the attack: 3 actions, marked as over", () => {
    expect(puppets.priceOf(pistol, turn({ moves: [35] })).marks).toEqual(["over"]);
    expect(puppets.actionsLeft(turn({ moves: [35], costs: [attack] }))).toBe(-1);
  });

  test("P28 move 20 ft, attack, move 10 ft: 3 actions", () => {
    expect(puppets.actionsLeftAfterMoving(turn({ moves: [20], costs: [attack] }), 10)).toBe(-1);
  });

  test("P27 one action moves 30 ft", () => {
    const left = (feet) => puppets.actionsLeftAfterMoving(turn({ speed: puppets.SPEED }), feet);
    expect([0, 5, 30, 35, 60, 65].map(left)).toEqual([2, 1, 1, 0, 0, -1]);
  });

  test("P28 a local may have another speed, or none", () => {
    expect(puppets.actionsLeftAfterMoving(turn({ speed: 60 }), 60)).toBe(1);
    expect([0, 5].map((feet) => puppets.actionsLeftAfterMoving(turn({ speed: 0 }), feet))).toEqual([2, 1]);
  });
});

describe("acting", () => {
  test("P24 P25 a fast weapon can take both actions, and a third is over", () => {
    expect(priceAfter([pistol, pistol])).toMatchObject({ actions: 1, marks: [] });
    expect(priceAfter([pistol, pistol, {}]).marks).toEqual(["over"]);
  });

  test("P25 P26 one slow attack a turn, whichever weapon makes it", () => {
    expect(priceAfter([cannon, axe]).marks).toEqual(["slowAgain"]);
    expect(priceAfter([cannon, pistol]).marks).toEqual([]);
  });

  test("P26 a task takes an action only on one's own turn", () => {
    expect(priceAfter([{ task: true }]).actions).toBe(1);
    expect(priceAfter([{ task: true }], { own: false })).toMatchObject({ actions: 0, marks: [] });
  });

  test("P23 drawing a slower weapon costs an action, once a turn", () => {
    expect(priceAfter([cannon], { startedWith: 1 })).toMatchObject({ actions: 2, draws: true, drawn: 4, marks: [] });
    expect(priceAfter([pistol, cannon], { startedWith: 1 })).toMatchObject({ actions: 1, draws: false, drawn: 4 });
    expect(priceAfter([knife, pistol], { startedWith: 1 }).marks).toEqual(["over"]);
    expect(priceAfter([knife], { startedWith: 1 })).toMatchObject({ actions: 1, draws: false });
  });

  test("P29 out of turn and out of reach are marked, and a local's reach may be longer", () => {
    expect(priceAfter([{ ...knife, feet: 10 }], { own: false }).marks).toEqual(["outOfReach", "outOfTurn"]);
    expect(priceAfter([{ ...knife, feet: 5 }]).marks).toEqual([]);
    expect(priceAfter([{ ...knife, feet: 10, reach: 10 }]).marks).toEqual([]);
  });

  test("P24 outside a fight nothing costs an action", () => {
    expect(puppets.priceOf(cannon)).toEqual({ actions: 0, draws: false, marks: [] });
  });
});
