import { describe, expect, test } from "vitest";
import { puppets, retra } from "../../../src/rules.ts";
import { solve, throwsOf } from "./markov.ts";

const FIGHTS = 200_000;
const FIRES = ["scattered", "gangingUp"];
/** Within 0.005, which is over four standard errors of so many fights. */
const about = (chance) => expect.closeTo(chance, 2);
const condition = (game, id, rounds = 0) => {
  const { effects, lasts = "removed" } = game.CONDITIONS.standard[id];
  return { id, name: id, effects, lasts: rounds ? "rounds" : lasts, rounds };
};

/** A note is the rounds that are left of a condition, or `true` for one that lasts. */
function countDown(notes) {
  for (const [id, left] of Object.entries(notes)) if (typeof left === "number" && left > 0) notes[id] = left - 1;
}

function expectSame(forecast, exact, [party, foes]) {
  expect(forecast.wins).toEqual({ [party]: about(exact.party), [foes]: about(exact.foes) });
  expect(forecast.fighters.map(({ death }) => death)).toEqual(exact.death.map(about));
  expect(forecast.fighters.map(({ down, death }) => down ?? death)).toEqual(exact.down.map(about));
  expect(exact.rounds.map((_, round) => forecast.rounds[round] ?? 0)).toEqual(exact.rounds.map(about));
  // A fight that one side always wins would show little.
  expect(Math.min(exact.party, exact.foes)).toBeGreaterThan(0.1);
}

describe("Time Puppets", () => {
  const woundsAt = (lead) => throwsOf(2, ([a, b]) => [0, 4, 8].filter((step) => a + b + lead >= step).length);

  const turnOf =
    (fighters) =>
    ({ who, states, choose, aim }) => {
      const [me, own] = [fighters[who], states[who]];
      const { notes } = own;
      if (own.harm < me.falls && notes.burning) own.harm++;
      if (own.harm >= me.falls) return void (own.notes = {});
      const attacks = Math.min(me.slow ? 1 : 2, notes.stunned ? 1 : 2);
      for (let made = 0; made < attacks; made++) {
        const leadOn = (index) => {
          const theirs = states[index].notes;
          const stance = (theirs.prone ? (me.melee ? 2 : -2) : 0) + (theirs.cover && !me.melee ? -2 : 0);
          return me.bonus + (notes.helped ? 2 : 0) + (notes.prone ? -2 : 0) + stance - fighters[index].armor;
        };
        const target = aim((index) => 12 + leadOn(index) >= 0);
        if (target === undefined) break;
        const odds = woundsAt(leadOn(target));
        const wounds = choose(odds) || (me.luck ? choose(odds) : 0);
        if (notes.helped) notes.helped = false;
        states[target].harm += wounds;
        if (wounds === 0 || !me.gives) continue;
        const [id, rounds] = me.gives;
        states[target].notes[id] = Math.max(states[target].notes[id] ?? 0, rounds);
      }
      countDown(notes);
    };

  const fighterOf = ({ foe, armor, falls, bonus, slow = false, melee, luck, gives, notes = {} }, index) => ({
    id: `${index}`,
    name: `${index}`,
    side: foe ? "local" : "vacationer",
    armor,
    wounds: { value: 0, max: falls },
    immunities: [],
    retry: luck,
    initiative: { weapon: index, modifier: 0 },
    conditions: Object.entries(notes).map(([id, left]) => condition(puppets, id, left === true ? 0 : left)),
    attacks: [
      {
        weapon: { initiative: index, slow, melee },
        bonuses: { skill: 0, bonus, penalty: false },
        harm: "physical",
        gives: gives && [condition(puppets, ...gives)],
      },
    ],
  });

  const FIGHTERS = {
    "P17 P25 P30 two against two, with a slow weapon, Dumb luck and armor that one foe cannot meet": [
      { foe: true, armor: 9, falls: 4, bonus: 5 },
      { foe: false, armor: 14, falls: 2, bonus: 3, slow: true, luck: true },
      { foe: true, armor: 10, falls: 3, bonus: 1 },
      { foe: false, armor: 10, falls: 4, bonus: 3 },
    ],
    "P40 P41 P42 two against two, burning, stunned, prone, in cover and helped": [
      { foe: false, armor: 10, falls: 3, bonus: 1, gives: ["stunned", 1], notes: { cover: true, helped: true } },
      { foe: true, armor: 9, falls: 3, bonus: 3, slow: true, gives: ["burning", 2] },
      { foe: true, armor: 9, falls: 2, bonus: 3, melee: true, notes: { prone: 1 } },
      { foe: false, armor: 9, falls: 2, bonus: 3, melee: true, notes: { prone: 2 } },
    ],
  };

  describe.each(Object.entries(FIGHTERS))("%s", (_name, fighters) => {
    test.each(FIRES)("%s", (fire) => {
      const forecast = puppets.forecast({ fighters: fighters.map(fighterOf), seed: 1, fights: FIGHTS, fire });
      expectSame(forecast, solve(fighters, fire, turnOf(fighters)), ["vacationers", "locals"]);
    });
  });
});

describe("Retra", () => {
  const pools = [0, 1, 2, 3, 4].map((dice) => throwsOf(dice, (faces) => Math.max(0, ...faces)));
  const against = (best, dice) =>
    [1, 0, -1].map((sign) => [
      pools[dice].reduce((all, [chance, face]) => all + (Math.sign(best - face) === sign ? chance : 0), 0),
      sign,
    ]);
  const twoDice = throwsOf(2, ([a, b]) => [a, Math.max(a, b)]);

  const turnOf =
    (fighters) =>
    ({ who, states, choose, aim }) => {
      const [me, own] = [fighters[who], states[who]];
      const { notes } = own;
      const hit = (index, hits) => {
        states[index].harm += hits;
        if (states[index].notes.asleep) states[index].notes.asleep = false;
      };
      if (own.harm >= (me.dies ?? me.falls)) return void (own.notes = {});
      if (notes.burning) hit(who, 1);
      const acts = own.harm < me.falls && !notes.asleep;
      const diceOf = (side, other, trait) =>
        1 +
        Number(fighters[side].hitDice > fighters[other].hitDice) +
        Number((fighters[side][trait] ?? 10) > (fighters[other][trait] ?? 10)) +
        Number(states[side].notes.blessed ?? 0);

      if (acts && me.spell && !notes.lost) {
        // One roll: a die that is earned against only some targets counts against those alone (R34).
        const bests = choose(twoDice);
        const [done, outcomes] = [[], []];
        while (done.length < me.spell.targets) {
          const target = aim((index) => !done.includes(index), done.length === 0);
          if (target === undefined) break;
          done.push(target);
          outcomes.push(choose(against(bests[diceOf(who, target, "clever") - 1], diceOf(target, who, "clever"))));
          if (outcomes.at(-1) > 0) hit(target, me.spell.hits);
        }
        // A cursed Wizard rolls one die, against the Clever limit of 3 (R18, R19).
        if (outcomes.every((outcome) => outcome < 0)) notes.lost = choose(throwsOf(1, ([face]) => face >= 3));
      } else if (acts) {
        for (let made = 0; made < (me.attacks ?? 1); made++) {
          const target = aim(() => true);
          if (target === undefined) break;
          const [ours, theirs] = [
            diceOf(who, target, "mighty") + Number(states[target].notes.prone ?? 0),
            diceOf(target, who, "mighty") + Number(notes.prone ?? 0),
          ];
          const success = pools[ours].reduce((all, [chance, best]) => all + chance * against(best, theirs)[0][0], 0);
          if (
            !choose([
              [success, true],
              [1 - success, false],
            ])
          )
            continue;
          hit(target, me.hits ?? 1);
          if (me.burns) states[target].notes.burning = me.burns;
        }
      }
      countDown(notes);
    };

  const fighterOf = (
    { foe, hitDice, falls, mighty = 10, clever = 10, attacks, hits = 1, burns, spell, notes = {} },
    index,
  ) => ({
    id: `${index}`,
    name: `${index}`,
    role: foe ? "creature" : "adventurer",
    hitDice,
    armor: falls - hitDice,
    hits: 0,
    ...(!foe && { classId: spell ? "wizard" : "hero", level: 1 }),
    traits: {
      mighty: { rating: mighty, limit: 4 },
      clever: { rating: clever, limit: 3 },
      quick: { rating: 18 - index, limit: 6 },
    },
    conditions: Object.keys(notes).map((id) => condition(retra, id)),
    attacks: [
      {
        activity: "combat",
        reach: "melee",
        trait: "mighty",
        hits,
        attacks,
        gives: burns && [condition(retra, "burning", burns)],
      },
      ...(spell ? [{ activity: "magic", reach: "", trait: "clever", ...spell }] : []),
    ],
  });

  const FIGHTERS = {
    "R2 R30 R33 two against two, with claws and a blow that can kill outright": [
      { foe: false, hitDice: 2, falls: 3, dies: 4, mighty: 13 },
      { foe: true, hitDice: 1, falls: 2, attacks: 2 },
      { foe: false, hitDice: 1, falls: 2, dies: 3 },
      { foe: true, hitDice: 2, falls: 2, mighty: 11, hits: 2 },
    ],
    "R32 two against two, blessed, prone, asleep and set on fire": [
      { foe: true, hitDice: 1, falls: 2, burns: 2, notes: { prone: true } },
      { foe: false, hitDice: 1, falls: 2, dies: 3, notes: { blessed: true } },
      { foe: true, hitDice: 2, falls: 2, notes: { asleep: true } },
      { foe: false, hitDice: 1, falls: 1, dies: 2 },
    ],
    "R18 R31 R34 a cursed Wizard, whose spell takes two of three foes until a misfortune loses it": [
      {
        foe: false,
        hitDice: 1,
        falls: 4,
        dies: 5,
        mighty: 5,
        clever: 11,
        spell: { hits: 2, targets: 2 },
        notes: { cursed: true },
      },
      { foe: true, hitDice: 1, falls: 1 },
      { foe: true, hitDice: 1, falls: 2, clever: 12 },
      { foe: true, hitDice: 1, falls: 3, clever: 11 },
    ],
  };

  describe.each(Object.entries(FIGHTERS))("%s", (_name, fighters) => {
    test.each(FIRES)("%s", (fire) => {
      const forecast = retra.forecast({ fighters: fighters.map(fighterOf), seed: 1, fights: FIGHTS, fire });
      expectSame(forecast, solve(fighters, fire, turnOf(fighters)), ["adventurers", "creatures"]);
    });
  });
});
