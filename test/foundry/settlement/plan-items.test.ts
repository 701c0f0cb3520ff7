import fc from "fast-check";
import { expect, test } from "vitest";
import { planItems, planReturns } from "../../../src/foundry/settlement/plan-items.ts";
import { entriesOf, isExactWithout, plan, valueWithout } from "../../../src/foundry/settlement/plan.ts";

const SEEDED = { seed: 15, numRuns: 300 };
const fieldAt = (field, value) => ({ uuid: "Actor.a", field, value, capacity: 999, history: undefined });
const landed = (state, card, changes) => plan(state, { card, revision: "", time: 0, changes }) ?? state;

/** The writes of a move, one at a time and in the order of `carry`. Each is planned from what is stored by then. */
function writesOf(actors, card, legs) {
  const recorded = ({ record }) => entriesOf(record).flatMap((entry) => (entry.card === card ? entry.step : []));
  const undue = (actor) => planReturns(recorded(actor), legs.get(actor) ?? [], actor.items);
  const due = (actor) => planItems(legs.get(actor) ?? [], actor.items, actor.record.value);
  const create = (planned) => (actor) => planned(actor).create.forEach(({ id }) => actor.items.set(id, undefined));
  const remove = (planned) => (actor) => planned(actor).remove.forEach((id) => actor.items.delete(id));
  const record = (actor) => (actor.record = landed(actor.record, card, legs.get(actor) ?? []));
  return [create(undue), remove(undue), record, remove(due), create(due)].flatMap((write) =>
    actors.map((actor) => () => write(actor)),
  );
}

test("one item is in one place after any moves and undos, wherever each GM left off", () => {
  const cuts = fc.array(fc.nat(15), { maxLength: 3 });
  const deed = fc.record({ undo: fc.boolean(), step: fc.integer({ min: 1, max: 2 }), cuts, abandoned: fc.boolean() });
  const property = fc.property(fc.array(deed, { maxLength: 12 }), (deeds) => {
    const actors = [0, 1, 2].map(() => ({ items: new Map(), record: fieldAt("gone", []) }));
    actors[0].items.set("first", undefined);
    const trail = [{ place: 0, id: "first" }];
    const settle = (card, legs, attempts) => {
      for (const cut of attempts) for (const write of writesOf(actors, card, legs).slice(0, cut)) write();
    };
    for (const [number, { undo, step, cuts: left, abandoned }] of deeds.entries()) {
      const at = trail.at(-1);
      if (undo && trail.length > 1) settle(trail.pop().id, new Map(), [...left, Infinity]);
      else {
        const next = { place: (at.place + step) % 3, id: `card${number}` };
        const legs = new Map([
          [actors[at.place], [{ lose: { id: at.id, json: "" } }]],
          [actors[next.place], [{ gain: { id: next.id, json: "" } }]],
        ]);
        settle(next.id, legs, left);
        settle(next.id, abandoned ? new Map() : legs, [Infinity]);
        if (!abandoned) trail.push(next);
      }
      expect(actors.flatMap(({ items }, place) => [...items.keys()].map((id) => ({ place, id })))).toEqual([
        trail.at(-1),
      ]);
    }
  });
  fc.assert(property, SEEDED);
});

test("a GM who is late does not bring again what has been passed on, and takes it away if they have", () => {
  const steps = [{ gain: { id: "a", json: "" } }];
  expect(planItems(steps, new Map(), ["a"])).toEqual({ create: [], remove: [] });
  expect(planItems(steps, new Map([["a", undefined]]), ["a"])).toEqual({ create: [], remove: ["a"] });
});

test("an undo deletes the stack that it brought only if nothing else has joined it", () => {
  const steps = [{ gain: { id: "a", json: "" } }];
  expect([0, 2].map((left) => planReturns(steps, [], new Map([["a", left]])).remove)).toEqual([["a"], []]);
});

test("coins can be taken back exactly when the purse has held that many ever since", () => {
  const property = fc.property(fc.array(fc.integer({ min: -30, max: 30 }), { maxLength: 20 }), (amounts) => {
    let purse = fieldAt("coins", 5);
    const steps = [];
    for (const [number, add] of amounts.entries()) {
      if (purse.value + add < 0) continue;
      purse = landed(purse, `card${number}`, [{ add }]);
      steps.push({ card: `card${number}`, add, after: purse.value });
    }
    for (const [place, { card, add }] of steps.entries()) {
      const isCovered = steps.slice(place).every(({ after }) => after >= add);
      expect([isExactWithout(purse, card), valueWithout(purse, card) === purse.value - add]).toEqual([
        isCovered,
        isCovered,
      ]);
    }
  });
  fc.assert(property, SEEDED);
});
