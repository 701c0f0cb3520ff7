import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { puppets } from "../../../src/rules.ts";
import { SEEDED, frozen } from "../../dice/throws.ts";

/** Against armor 20: +18 always wounds, +30 always deals 3, +12 wounds on 15 throws of 36, and +8 on 1. */
const attack = (bonus, { initiative = 1, slow = false, ...fields } = {}) => ({
  weapon: { initiative, slow },
  bonuses: { skill: 0, bonus, penalty: false },
  harm: "physical",
  ...fields,
});
const fighter = (side, id, max, attacks = [], fields = {}) => ({
  id,
  name: id,
  side,
  armor: 20,
  wounds: { value: 0, max },
  immunities: [],
  initiative: { weapon: attacks[0]?.weapon.initiative ?? 1, modifier: 0 },
  attacks,
  ...fields,
});
const puppet = (...rest) => fighter("vacationer", ...rest);
const local = (...rest) => fighter("local", ...rest);
const run = (fighters, fights = 10, seed = 1) => puppets.forecast(frozen({ fighters, seed, fights }));
const deaths = (result) => result.fighters.map(({ death }) => death);
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
/** Within 0.005, which is over four standard errors of `MANY` fights. */
const about = (chance) => expect.closeTo(chance, 2);
const MANY = 200_000;
const UNARMED = { initiative: { weapon: 1, modifier: 0 } };

describe("fights with one possible course", () => {
  test("P24 P25 a fast weapon attacks twice a round, and a slow one once", () => {
    const against = (...attacks) => run([puppet("a", 5, attacks), local("b", 18)]);
    expect(against(attack(30))).toMatchObject({ wins: { vacationers: 1 }, rounds: [0, 0, 0, 1], rolls: 60 });
    expect(against(attack(30, { slow: true })).medianRounds).toBe(6);
  });

  test("P26 a second slow weapon adds nothing, and a fast one takes the other action", () => {
    const rounds = (other) => run([puppet("a", 5, [attack(31, { slow: true }), other]), local("b", 18)]).medianRounds;
    expect([rounds(attack(30, { slow: true })), rounds(attack(30))]).toEqual([6, 3]);
  });

  test("P19 P20 the lower stage kills first, and in one stage the vacationer does", () => {
    const duel = (weapon, modifier) =>
      deaths(
        run([
          local("b", 3, [attack(30, { initiative: 2 })]),
          puppet("a", 3, [attack(30, { initiative: weapon })], { initiative: { weapon, modifier } }),
        ]),
      );
    expect([duel(2, 0), duel(3, 0), duel(2, 1), duel(3, -1)]).toEqual([
      [1, 0],
      [0, 1],
      [0, 1],
      [1, 0],
    ]);
  });

  test("P23 drawing takes one of the first round's actions", () => {
    const rounds = (max) =>
      run([puppet("a", 5, [attack(30, { initiative: 2 })], UNARMED), local("b", max)]).medianRounds;
    expect([3, 6, 9, 12].map(rounds)).toEqual([1, 2, 2, 3]);
  });

  test("P23 whoever draws acts early in that round and late in the next, even with the weapon spent", () => {
    const bomber = puppet("a", 6, [attack(30, { initiative: 4, charges: 1 }), attack(18)], UNARMED);
    const foe = (max) => local("b", max, [attack(30, { initiative: 3, slow: true })]);
    expect([deaths(run([bomber, foe(3)])), deaths(run([bomber, foe(4)]))]).toEqual([
      [0, 1],
      [1, 0],
    ]);
  });

  test("P22 once an explosive is spent, a quicker weapon counts from the next round", () => {
    const bomber = puppet("a", 6, [attack(30, { initiative: 4, charges: 1 }), attack(30, { initiative: 1 })]);
    const result = run([bomber, local("b", 9, [attack(30, { initiative: 3, slow: true })])]);
    expect(result).toMatchObject({ wins: { vacationers: 1 }, medianRounds: 2 });
  });

  test("the attack that wounds most is used, wherever it is listed", () => {
    expect(run([puppet("a", 5, [attack(8), attack(30)]), local("b", 6)]).rounds).toEqual([0, 1]);
  });

  test("P2 the Guide fights beside the vacationers", () => {
    const result = run([fighter("guide", "g", 5, [attack(30)]), puppet("a", 5), local("b", 5)]);
    expect([result.wins.vacationers, deaths(result)]).toEqual([1, [0, 0, 1]]);
  });

  test("a friendly local fights beside the vacationers", () => {
    const result = run([local("ally", 5, [attack(30)], { friendly: true }), puppet("a", 5), local("b", 5)]);
    expect([result.wins.vacationers, deaths(result)]).toEqual([1, [0, 0, 1]]);
  });

  test("P37 wounds already taken count, and the dead stay out", () => {
    const wounded = (id, value) => local(id, 9, [attack(30)], { wounds: { value, max: 9 } });
    expect(run([puppet("a", 1, [attack(30)]), wounded("b", 6), wounded("c", 9)])).toMatchObject({
      fighters: [
        { id: "a", death: 0 },
        { id: "b", death: 1 },
      ],
      rolls: 10,
    });
  });
});

describe("fights that nobody wins", () => {
  test("P35 armor and immunity make a stalemate before any roll, and name who cannot be wounded", () => {
    const immune = puppet("a", 5, [attack(7), attack(30, { charges: 0 })], { immunities: puppets.PUPPET_IMMUNITIES });
    expect(run([immune, local("b", 5, [attack(30, { harm: "poison" })])])).toMatchObject({
      fighters: [{ untouchable: true }, { untouchable: true }],
      wins: { vacationers: 0, locals: 0 },
      stalemate: 1,
      rounds: [1],
      rolls: 0,
    });
  });

  test("P33 a stalemate begins when the explosives run out", () => {
    const result = run([puppet("a", 5, [attack(30, { charges: 3 })]), local("b", 10)]);
    expect(result).toMatchObject({ stalemate: 1, rounds: [0, 0, 1], rolls: 30 });
  });

  test("a stalemate begins when the last who can wound dies, and nobody shoots at a foe that they cannot wound", () => {
    const tank = puppet("tank", 5, [], { armor: 99 });
    const result = run([puppet("a", 3, [attack(30, { initiative: 4 })]), tank, local("b", 5, [attack(30)])]);
    expect(result).toMatchObject({ stalemate: 1, rounds: [0, 1], rolls: 10 });
    expect(result.fighters.map(({ untouchable }) => untouchable)).toEqual([false, true, false]);
  });

  test("P36 a fighter turns to a weaker attack for the foe who is immune to their best", () => {
    const armed = puppet("a", 5, [attack(30, { harm: "poison" }), attack(18)]);
    const result = run([armed, local("b", 3), local("c", 3), local("d", 1, [], { immunities: ["poison"] })]);
    expect(result).toMatchObject({ wins: { vacationers: 1 }, rounds: [0, 0, 1], rolls: 30 });
  });

  test("a fight won in round 100 is a win, and one that needs 101 is unfinished", () => {
    const against = (max) => run([puppet("a", 5, [attack(30)]), local("b", max)]);
    expect(against(600)).toMatchObject({ wins: { vacationers: 1 }, unfinished: 0, medianRounds: 100 });
    expect(against(601)).toMatchObject({ wins: { vacationers: 0 }, unfinished: 1, stalemate: 0, medianRounds: 100 });
  });
});

describe("chances that can be worked out on paper", () => {
  const [hit, miss] = [15 / 36, 21 / 36];

  test("P30 in a duel of single shots, the first to shoot wins 1 / (2 − p) of the time", () => {
    const shot = [attack(12, { slow: true })];
    const result = run([puppet("a", 1, shot), local("b", 1, shot)], MANY);
    expect(result.wins.vacationers).toEqual(about(1 / (2 - hit)));
    expect(result.rounds.slice(0, 3)).toEqual([0, about(1 - miss ** 2), about(miss ** 2 * (1 - miss ** 2))]);
    expect(result.medianRounds).toBe(1);
  });

  test("P17 Dumb luck retries a miss once, for no explosive", () => {
    const result = run([puppet("a", 1, [attack(12, { charges: 1 })], { retry: true }), local("b", 1)], MANY);
    expect([result.stalemate, result.rolls / MANY]).toEqual([about(miss ** 2), about(1 + miss)]);
  });

  test("a fighter picks a foe at random and stays on them", () => {
    const foes = ["b", "c", "d"].map((id) => local(id, 6));
    const result = run([puppet("a", 1, [attack(30, { charges: 2 })]), ...foes], MANY);
    expect(deaths(result)).toEqual([0, about(1 / 3), about(1 / 3), about(1 / 3)]);
  });
});

describe("any request", () => {
  const small = (min, max) => fc.integer({ min, max });
  const anyAttack = fc
    .tuple(
      small(5, 20),
      fc.record({ initiative: small(-1, 6), slow: fc.boolean(), charges: fc.option(small(0, 2), { nil: undefined }) }),
    )
    .map((parts) => attack(...parts));
  const team = (make, name) =>
    fc
      .array(
        fc.tuple(
          small(1, 6),
          fc.array(anyAttack, { maxLength: 3 }),
          fc.record({ armor: small(14, 28), retry: fc.boolean() }),
        ),
        { minLength: 1, maxLength: 4 },
      )
      .map((all) => all.map((parts, index) => make(`${name} ${index}`, ...parts)));

  test("the chances add up, the untouchable never die, and a copy of the request gives the same forecast", () => {
    const sound = fc.property(team(puppet, "Puppet"), team(local, "Local"), fc.integer(), (ours, theirs, seed) => {
      const result = run([...ours, ...theirs], 20, seed);
      const { wins, stalemate, unfinished, rounds, fighters } = result;
      expect(wins.vacationers + wins.locals + stalemate + unfinished).toBeCloseTo(1, 12);
      expect(sum(rounds)).toBeCloseTo(1, 12);
      for (const { id, death, untouchable } of fighters) {
        expect(death).toBeGreaterThanOrEqual(id.startsWith("Local") ? wins.vacationers : wins.locals);
        expect(death).toBeLessThanOrEqual(untouchable ? 0 : 1);
      }
      expect(run(structuredClone([...ours, ...theirs]), 20, seed)).toEqual(structuredClone(result));
    });
    fc.assert(sound, SEEDED);
  });

  const duel = [puppet("a", 5, [attack(12)]), local("b", 5, [attack(12)])];

  test("it plays 10,000 fights unless told, and another seed plays others", () => {
    const [first, second] = [1, 2].map((seed) => puppets.forecast({ fighters: duel, seed }));
    expect(first.fights).toBe(10_000);
    expect(first.rounds).not.toEqual(second.rounds);
  });

  test("more than 200 living fighters are refused, and so is a fight with one side", () => {
    const crowd = (count) => [duel[0], ...Array.from({ length: count - 1 }, (_, index) => local(`${index}`, 1))];
    expect(run([...crowd(200), local("dead", 0)]).fighters).toHaveLength(200);
    expect(run(crowd(201))).toEqual({ ok: false, error: "tooManyFighters" });
    for (const fighters of [[], [duel[0]], [duel[0], local("dead", 0)]])
      expect(run(fighters)).toEqual({ ok: false, error: "noFoes" });
  });

  test("a number that is not one is refused by name", () => {
    expect(() => run(duel, 0)).toThrow("fights must be a whole number of 1 or more");
    expect(() => run(duel, 1, Number.NaN)).toThrow("seed must be a whole number");
    expect(() => run([duel[0], local("Rex", Number.NaN)])).toThrow("Rex: wounds.max must be a finite number");
    expect(() => run([duel[0], local("Rex", 5, [attack("2")])])).toThrow("bonus must be a finite number");
  });
});
