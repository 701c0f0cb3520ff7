import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { REMEMBERED, isForgotten, replaySteps, plan, valueWithout } from "../../../src/foundry/settlement/plan.ts";

/** One field of a document, written as the settlement writes it. */
function fieldAt(value, capacity = 5) {
  let clock = 0;
  const postedAt = new Map();
  const field = {
    state: { uuid: "Actor.a", field: "wounds.value", value, capacity, history: undefined },
    land(card, ...changes) {
      if (!postedAt.has(card)) postedAt.set(card, clock + 1);
      const wanted = { card, revision: `r${++clock}`, time: clock, changes };
      const before = structuredClone(field.state);
      const planned = plan(field.state, wanted);
      expect(field.state).toEqual(before);
      field.state = JSON.parse(JSON.stringify(planned ?? field.state));
      // Whoever settles the same revision again writes nothing.
      expect(plan(field.state, wanted)).toBeUndefined();
      return field;
    },
    edit: (changes) => Object.assign(field, { state: { ...field.state, ...changes } }),
    forgot: (card) => isForgotten(field.state, card, postedAt.get(card)),
  };
  return field;
}

describe("after an undo, a value is the replay of the changes that stand", () => {
  test("a killing blow that was cut short counts in full", () => {
    const field = fieldAt(0, 4).land("a", { add: 1 }).land("b", { add: 2 }).land("c", { add: 3 });
    expect(field.land("b").state.value).toBe(4);
    expect(replaySteps(field.state).at(-1)).toEqual({ card: "c", before: 1, after: 4, max: 4 });
  });

  test("undoing a wound and then its healing leaves no wound", () => {
    expect(fieldAt(0).land("a", { add: 1 }).land("b", { add: -1 }).land("a").land("b").state.value).toBe(0);
  });

  test("a wound that was healed takes nothing from a later one", () => {
    const field = fieldAt(0).land("a", { add: 1 }).land("b", { add: -1 }).land("c", { add: 1 });
    expect(field.land("a").state.value).toBe(1);
  });

  test("a wound never lowers a value that is above a lowered capacity, and healing starts from that capacity", () => {
    const field = fieldAt(7, 5).land("a", { add: 1 });
    expect(field.state.value).toBe(7);
    expect(field.land("b", { add: -1 }).state.value).toBe(4);
  });

  test("a cost keeps its place when its card is amended, so a weapon readied since stays readied", () => {
    const field = fieldAt("").land("a", { set: "rifle", cost: true }).edit({ value: "knife" });
    expect(field.land("a", { set: "rifle", cost: true }).state.value).toBe("knife");
  });

  test("an entry that a card added to a list goes with the card, whatever else was removed by hand", () => {
    const field = fieldAt(["Rome", "Troy"]).land("a", { insert: ["Chicago"], remove: [] });
    expect(field.edit({ value: ["Troy", "Chicago"] }).land("a").state.value).toEqual(["Troy"]);
  });

  test("the fiftieth card back can be amended and the one before it cannot, whatever is undone later", () => {
    const field = fieldAt(0, 999);
    for (let card = 1; card <= 50; card++) field.land(`${card}`, { add: 1 });
    expect(field.forgot("1")).toBe(false);
    field.land("51", { add: 1 }).land("51").land("50");
    expect([field.forgot("1"), field.forgot("2"), field.forgot("50"), field.state.value]).toEqual([
      true,
      false,
      false,
      49,
    ]);
  });

  test("a field with no history of its own has forgotten every card", () => {
    expect(fieldAt(3).forgot("a")).toBe(true);
  });
});

/** The same promise, kept the slow way: nothing is ever folded, and everything is replayed from the first value. */
class Diary {
  events = [];
  locked = new Set();
  first;

  constructor(first) {
    this.first = first;
  }

  get cards() {
    return [...new Set(this.events.flatMap(({ card }) => card ?? []))];
  }

  valueWithout(gone?) {
    let value = this.first;
    for (const { add, set, capacity } of this.events.filter(({ card }) => !card || card !== gone)) {
      if (set !== undefined) value = set;
      for (let count = 0; count < add; count++) if (value < capacity) value++;
      if (add < 0 && value > capacity) value = capacity;
      for (let count = 0; count > add; count--) if (value > 0) value--;
    }
    return value;
  }

  /** What was typed since the last settlement is one change, which may go as high as what was typed. */
  noteEdits(value, capacity) {
    const was = this.valueWithout();
    if (value !== was) this.events.push({ add: value - was, capacity: Math.max(capacity, was, value) });
  }

  land(card, changes, capacity) {
    // An amendment that asks for the same again keeps its place.
    const asked = (list) => JSON.stringify(list.map(({ add, set }) => [add, set]));
    if (asked(this.events.filter((event) => event.card === card)) === asked(changes)) return;

    this.events = this.events.filter((event) => event.card !== card);
    this.events.push(...changes.map((change) => ({ ...change, card, capacity })));
    const open = this.cards.filter((id) => !this.locked.has(id));
    if (open.length > 50) this.locked.add(open[0]);
  }
}

const change = fc.oneof(
  { weight: 9, arbitrary: fc.record({ add: fc.constantFrom(-3, -2, -1, -1, 1, 1, 2, 3) }) },
  { weight: 1, arbitrary: fc.record({ set: fc.nat(3) }) },
);
const changes = fc.array(change, { minLength: 1, maxLength: 2 });
const step = fc.oneof(
  { weight: 10, arbitrary: fc.record({ post: changes }) },
  {
    weight: 3,
    arbitrary: fc.record({
      back: fc.oneof(fc.nat(4), fc.integer({ min: 47, max: 52 })),
      now: fc.oneof(fc.constant([]), changes),
    }),
  },
  { weight: 2, arbitrary: fc.record({ typed: fc.nat(9) }) },
  { weight: 1, arbitrary: fc.record({ capacity: fc.integer({ min: 1, max: 9 }) }) },
);

test.each([
  ["short", { maxLength: 20, size: "max" }, 600],
  ["longer than a field remembers", { minLength: 90, maxLength: 130 }, 40],
])(
  "any %s run of cards, undos, retargets, edits and capacities matches an independent replay",
  (name, lengths, numRuns) => {
    const seen = { amended: 0, locked: 0 };
    const property = fc.property(fc.nat(5), fc.array(step, lengths), (first, steps) => {
      const [field, diary] = [fieldAt(first), new Diary(first)];
      for (const [index, { post, back, now, typed, capacity }] of steps.entries()) {
        if (typed !== undefined) field.edit({ value: typed });
        if (capacity) field.edit({ capacity });
        const card = post ? `card${index}` : diary.cards.at(-1 - back);
        if (!post && (back === undefined || !card)) continue;
        if (!post) {
          expect(field.forgot(card)).toBe(diary.locked.has(card));
          seen[diary.locked.has(card) ? "locked" : "amended"]++;
          if (diary.locked.has(card)) continue;
        }
        diary.noteEdits(field.state.value, field.state.capacity);
        expect(valueWithout(field.state, card)).toBe(diary.valueWithout(card));
        diary.land(card, post ?? now, field.state.capacity);
        expect(field.land(card, ...(post ?? now)).state.value).toBe(diary.valueWithout());
        expect(field.state.history.length).toBeLessThan(4 * REMEMBERED);
      }
    });
    fc.assert(property, { seed: 11, numRuns });
    expect(seen.amended).toBeGreaterThan(100);
    expect(seen.locked > 0).toBe(name !== "short");
  },
);

test("a write that was lost as two GMs crossed is made again, and nothing is counted twice", () => {
  const property = fc.property(fc.array(changes, { minLength: 2, maxLength: 8 }), fc.nat(), (cards, lag) => {
    const settle = (state, index) =>
      plan(state, { card: `${index}`, revision: "first", time: index, changes: cards[index] }) ?? state;
    const states = [fieldAt(1).state];
    for (const index of cards.keys()) states.push(settle(states.at(-1), index));
    const stale = states[1 + (lag % cards.length)];
    expect([...cards.keys()].reduce(settle, stale)).toEqual(states.at(-1));
  });
  fc.assert(property, { seed: 11 });
});

describe("conditions", () => {
  const [burning, helped] = [
    { id: "burning", lasts: "rounds" },
    { id: "helped", lasts: "roll" },
  ];

  test("a second burning is recorded whole, so undoing the first leaves it", () => {
    const field = fieldAt([]).land("a", { give: burning }).land("b", { give: burning });
    expect(field.land("a").state.value).toEqual([burning]);
  });

  test("undoing a death brings back what it ended, but not what was given by a card that is undone", () => {
    const field = fieldAt([helped]).land("a", { give: burning }).land("b", { end: {} });
    expect(field.state.value).toEqual([]);
    expect(field.land("a").land("b").state.value).toEqual([helped]);
  });

  test("any run of giving, ending, undoing and edits by hand matches an independent replay", () => {
    const kind = { id: fc.constantFrom("burning", "helped", "cover"), lasts: fc.constantFrom("roll", "removed") };
    const act = fc.oneof(
      fc.record({ give: fc.record(kind) }),
      fc.record({ end: fc.record(kind, { requiredKeys: [] }) }),
      fc.record({ undo: fc.nat(5) }),
      fc.record({ byHand: fc.record(kind), isOn: fc.boolean() }),
    );
    let undone = 0;
    const property = fc.property(fc.array(act, { maxLength: 30, size: "max" }), (acts) => {
      const field = fieldAt([]);
      // Every giving has a number of its own, and the diary holds only numbers.
      let diary = [];
      const replay = () => {
        const held = new Map();
        for (const { give, end, gone = [] } of diary) {
          if (give) held.set(give.number, give);
          for (const { number, id, lasts } of held.values()) {
            const isEnded = end && (!end.id || end.id === id) && (!end.lasts || end.lasts === lasts);
            if (isEnded || gone.includes(number)) held.delete(number);
          }
        }
        return [...held.keys()];
      };
      for (const [number, { give, end, undo, byHand, isOn }] of JSON.parse(JSON.stringify(acts)).entries()) {
        const { value } = field.state;
        if (give || end) {
          const step = give ? { give: { ...give, number } } : { end };
          diary.push({ card: `${number}`, ...step });
          field.land(`${number}`, step);
        } else if (byHand && isOn) {
          diary.push({ give: { ...byHand, number } });
          field.edit({ value: [...value, { ...byHand, number }] });
        } else if (byHand) {
          diary.push({ gone: value.filter(({ id }) => id === byHand.id).map((given) => given.number) });
          field.edit({ value: value.filter(({ id }) => id !== byHand.id) });
        } else {
          const card = diary.filter((event) => event.card).at(-1 - undo)?.card;
          if (!card) continue;
          undone++;
          diary = diary.filter((event) => event.card !== card);
          field.land(card);
        }
        expect(field.state.value.map((given) => given.number)).toEqual(replay());
      }
    });
    fc.assert(property, { seed: 11, numRuns: 500 });
    expect(undone).toBeGreaterThan(200);
  });
});
