import { describe, expect, test } from "vitest";
import { puppets, retra } from "../../../src/rules.ts";
import { frozen } from "../../dice/throws.ts";

const fighter = (side, id, { armor = 10, max = 5, bonus = 4, ...fields } = {}) => ({
  id,
  name: id,
  side,
  armor,
  wounds: { value: 0, max },
  immunities: [],
  initiative: { weapon: 1, modifier: 0 },
  attacks: [{ weapon: { initiative: 1, slow: false }, bonuses: { skill: 0, bonus, penalty: false }, harm: "physical" }],
  ...fields,
});
const party = (fields) => ["a", "b", "c", "d"].map((id) => fighter("vacationer", id, fields));
const local = (id, fields) => fighter("local", id, fields);
const legion = (count) =>
  Array.from({ length: count }, (_, index) => local(`l${index}`, { kind: "legionary", max: 2, bonus: 2 }));
const balance = (fighters, more = {}) => puppets.balance(frozen({ fighters, seed: 1, ...more }));

test("P46 a higher rank is offered before more than three foes for each of the party, and only when it is allowed", () => {
  const fighters = [
    ...party({ armor: 12 }),
    local("x", { armor: 4, max: 1, bonus: 2 }),
    local("y", { armor: 13, max: 4, bonus: 7 }),
  ];
  const size = ({ counts }) => counts.x + counts.y;
  const asked = { deadliness: "hard", only: ["x"] };
  expect(balance(fighters, asked).lineups.map((lineup) => [size(lineup) > 12, lineup.ranks])[0]).toEqual([
    true,
    undefined,
  ]);

  const { lineups } = balance(fighters, { ...asked, promote: true });
  expect([lineups[0].near, lineups[0].ranks, size(lineups[0]) <= 12]).toEqual([true, { x: "mook" }, true]);
  expect([size(lineups.at(-1)) > 12, lineups.at(-1).ranks]).toEqual([true, undefined]);
  expect(balance(fighters, { only: ["y"], promote: true })).toEqual(balance(fighters, { only: ["y"] }));
  expect(() => balance(fighters, { variations: { x: { rank: "legend" } } })).toThrow('"legend" is no rank');
});

describe("varying the foes", () => {
  const run = (fighters, variations) => puppets.forecast(frozen({ fighters, variations, seed: 1, fights: 200 }));
  const figures = ({ wins, rounds, deadliness }) => ({ wins, rounds, deadliness });

  test("a number, a bonus and an armor come to the same as such foes", () => {
    const varied = run([...party(), local("x")], { x: { count: 3, bonus: 2, toughness: 12 } });
    const real = run([...party(), ...["x", "y", "z"].map((id) => local(id, { bonus: 6, armor: 12 }))]);
    expect(figures(varied)).toEqual(figures(real));
    expect(varied.fighters.map(({ id }) => id).slice(4)).toEqual(["x", "x#2", "x#3"]);
  });

  test("further copies are unhurt, and none at all is no fight", () => {
    const fighters = [
      fighter("vacationer", "a", { bonus: 30, armor: 99 }),
      local("x", { wounds: { value: 11, max: 12 } }),
    ];
    expect(run(fighters, { x: { count: 2 } }).rolls).toBe(200 * 5);
    expect(run(fighters, { x: { count: 0 } })).toEqual({ ok: false, error: "noFoes" });
    expect(run(fighters, { x: { count: 200 } })).toEqual({ ok: false, error: "tooManyFighters" });
  });

  test("P43 copies stand together, where the first of them would", () => {
    // The one attack of the local who acts first kills the puppet; a weaker one would have used up a roll before it.
    const slayer = local("Z", { bonus: 30, kind: "squad" });
    const idler = local("A", { attacks: [], kind: "squad" });
    const scratcher = local("M", { bonus: -2 });
    const victim = fighter("vacationer", "v", { max: 3, attacks: [] });
    expect(run([victim, idler, scratcher, slayer]).rolls).toBe(200);
    expect(run([victim, idler, scratcher, { ...slayer, kind: "other" }]).rolls).toBe(600);
  });
});

describe("Balance", () => {
  test.each([0.1, 0.4, 0.8])(
    "its first line-up is the nearest to %s of all, with the figures of its own forecast",
    (deadliness) => {
      const fighters = [...party(), ...legion(10)];
      const forecastOf = (count) => puppets.forecast({ fighters, seed: 1, variations: { legionary: { count } } });
      const { lineups } = balance(fighters, { deadliness });
      const count = lineups[0].counts.legionary;
      const [below, found, above] = [count - 1, count, count + 1].map(forecastOf);
      const off = (forecast) => Math.abs(forecast.deadliness - deadliness);
      expect(lineups[0].forecast).toEqual(found);
      expect(off(found)).toBeLessThan(Math.min(off(below), off(above)));
      expect(new Set(lineups.map(({ counts }) => counts.legionary)).size).toBe(3);
    },
  );

  test("a seed gives one answer, and ganging up another", () => {
    const fighters = [...party(), ...legion(10), local("lion", { bonus: 7, max: 8 })];
    const answer = balance(fighters, { deadliness: "hard" });
    expect(answer.lineups.map(({ near }) => near)).toContain(true);
    expect(answer.why).toBeUndefined();
    expect(balance(structuredClone(fighters), { deadliness: "hard" })).toEqual(answer);
    expect(balance(fighters, { deadliness: "hard", fire: "gangingUp" })).not.toEqual(answer);
  });

  test("it keeps the Guide's bonus, and so needs fewer", () => {
    const needed = (bonus) =>
      balance([...party(), ...legion(1)], { variations: { legionary: { bonus } } }).lineups[0].counts.legionary;
    expect(needed(4)).toBeLessThan(needed(0));
  });

  test.each([
    ["harmless", "fair", party({ armor: 30 }), local("x", { max: 1 })],
    [
      "tooWeak",
      "deadly",
      [...party(), fighter("vacationer", "tank", { armor: 30, bonus: 20 })],
      local("x", { max: 1 }),
    ],
    ["tooStrong", "fair", party(), local("x", { bonus: 20, max: 99 })],
    ["endless", "grim", [...party(), fighter("vacationer", "tank", { armor: 30 })], local("x", { armor: 30 })],
    ["gap", "hard", [fighter("vacationer", "a", { bonus: 30, max: 3 })], local("x", { bonus: 30, max: 3 })],
  ])("when nothing comes near, it says why: %s", (why, deadliness, friends, foe) => {
    const answer = balance([...friends, foe], { deadliness });
    expect([answer.why, answer.lineups.some(({ near }) => near)]).toEqual([why, false]);
  });

  test("it refuses one side alone, and a deadliness that is none", () => {
    for (const fighters of [party(), legion(2)]) expect(balance(fighters)).toEqual({ ok: false, error: "noFoes" });
    for (const deadliness of ["mild", 2])
      expect(() => balance([...party(), ...legion(2)], { deadliness })).toThrow("is no deadliness");
  });

  test("in Retra it counts those who go down, and a friendly creature is of the party", () => {
    const body = {
      hitDice: 2,
      armor: 1,
      hits: 0,
      attacks: [{ activity: "combat", reach: "melee", trait: "mighty", hits: 1 }],
    };
    const fighters = [
      { ...body, id: "hero", name: "Hero", role: "adventurer", classId: "hero" },
      { ...body, id: "dog", name: "Dog", role: "creature", friendly: true },
      { ...body, id: "rat", name: "Rat", role: "creature", hitDice: 1, armor: 0 },
    ];
    const [{ counts, forecast, near }] = retra.balance({ fighters, seed: 1, deadliness: "grim" }).lineups;
    const [hero, dog] = forecast.fighters;
    expect([Object.keys(counts), near, hero.death]).toEqual([["rat"], true, 0]);
    expect(forecast.deadliness).toBeCloseTo((hero.down + dog.death) / 2, 12);
  });
});
