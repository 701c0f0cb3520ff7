import { describe, expect, test } from "vitest";
import { ORDER, place, strike } from "../../puppets/fight.ts";
import { texts } from "../../harness/seat.ts";
import { sit } from "../../harness/sitting.ts";

const [DOT, KNUCKLES, LEFTY, TWO_STEP, SAL, SCOOP] = ORDER;

function walk(seat, name, squares) {
  return seat.run(({ token }, [who, by]) => token(who).move({ x: token(who).x + by * 100 }), [name, squares]);
}

const acting = (seat) => seat.read(() => game.combat.combatant.name);
const order = (seat) => seat.read(() => game.combat.turns.map(({ name }) => name));
const history = (seat, name) => seat.read(({ token }, who) => token(who).movementHistory.length, name);
const left = (seat, name) =>
  seat.read(({ actor, combatant }, who) => actor(who).system.actions(combatant(who)).left, name);

/** All whose turn it is, turn after turn, until the round ends. */
async function restOfRound(guide) {
  const round = () => guide.read(() => game.combat.round);
  const [first, names] = [await round(), []];
  while ((await round()) === first) {
    names.push(
      ...(await texts(guide.find("#combat :is(.combatant[aria-current], [aria-current] + ol > li) .tp-name"))),
    );
    await guide.run(() => game.combat.nextTurn());
  }
  return names;
}

test("P24 P28 a move and an attack leave no action until the next round, whoever's turn it is", async () => {
  const { table, guide, player1 } = await sit();
  await walk(player1, DOT, 2);
  await strike(player1, DOT, LEFTY, [1, 1]);
  const writes = await table.writesDuring(() => player1.run(() => game.combat.nextTurn()));
  expect([writes.length, await left(player1, DOT), await left(guide, DOT)]).toEqual([1, 0, 0]);
  const more = await table.writesDuring(() => guide.run(() => game.combat.nextRound()));
  expect([more.length, await left(player1, DOT), await history(player1, DOT)]).toEqual([3, 2, 0]);
});

test("R29 an adventurer's move is spent until the next round", async () => {
  const { guide, player1 } = await sit({ sample: "delve" });
  const stride = () => player1.read(({ actor, combatant }) => actor("Hild").system.stride(combatant("Hild"), 0).label);
  await walk(player1, "Hild", -3);
  await guide.run(() => game.combat.nextTurn());
  expect(await stride()).toMatch(/^25 ft/);
  await guide.run(() => game.combat.nextRound());
  expect(await stride()).toMatch(/^40 ft/);
});

describe("a round that starts with no GM", () => {
  /** Dot has moved, and has readied a weapon that puts her after the gangsters. */
  async function begun() {
    const sitting = await sit();
    const { table, guide, player1 } = sitting;
    await player1.run(async ({ actor, api }) => {
      const cannon = { type: "equipment", name: "Cannon", system: { kind: "rangedSlow" } };
      await actor("Dot").createEmbeddedDocuments("Item", [cannon]);
      await api.ready(actor("Dot"), "Cannon");
    });
    await walk(player1, DOT, 2);
    await walk(guide, LEFTY, 1);
    await table.leave("guide");
    await player1.run(() => game.combat.nextRound());
    return sitting;
  }
  const NEW_ORDER = [KNUCKLES, LEFTY, TWO_STEP, DOT, SAL, SCOOP];

  test("P22 counts none of the last round's movement, and gets its order when a GM returns", async () => {
    const { table, guide, player1 } = await begun();
    expect([await left(player1, DOT), await order(player1)]).toEqual([2, ORDER]);
    await table.join("guide");
    expect([await order(player1), await acting(player1)]).toEqual([NEW_ORDER, KNUCKLES]);
    expect([await history(guide, DOT), await history(guide, LEFTY)]).toEqual([0, 0]);
    expect(await table.writesDuring(() => table.join("player2"))).toEqual([]);
    expect(await restOfRound(guide)).toEqual(NEW_ORDER);
  });

  test("P22 does not count a weapon readied after it began", async () => {
    const { table, player1 } = await begun();
    await player1.run(({ actor, api }) => api.ready(actor("Dot"), "Hatpin"));
    await table.join("guide");
    expect(await order(player1)).toEqual(NEW_ORDER);
  });

  test("leaves the turn and the new movement with whoever has begun, and gives everyone else one turn", async () => {
    const { table, guide, player1 } = await begun();
    await walk(player1, DOT, 6);
    expect(await left(player1, DOT)).toBe(1);
    await table.join("guide");
    expect([await order(player1), await left(guide, DOT), await history(guide, LEFTY)]).toEqual([NEW_ORDER, 1, 0]);
    expect(await restOfRound(guide)).toEqual(ORDER);
    expect([await left(guide, DOT), await restOfRound(guide)]).toEqual([2, NEW_ORDER]);
  });

  test("gives no second turn to someone who has ended theirs", async () => {
    const { table, guide, player1 } = await begun();
    await player1.run(() => game.combat.nextTurn());
    await table.join("guide");
    expect(await restOfRound(guide)).toEqual([KNUCKLES, LEFTY, TWO_STEP, SAL, SCOOP]);
  });

  test("is put right even if the player who began it left no note", async () => {
    const { table, player1 } = await begun();
    await player1.run(() => game.user.setFlag("time-puppets", "roundStart", { round: 0 }));
    await table.join("guide");
    expect([await order(player1), await acting(player1)]).toEqual([NEW_ORDER, KNUCKLES]);
  });

  test("R29 gets its order in Retra too", async () => {
    const { table, guide, player1 } = await sit({ sample: "delve" });
    expect(await acting(guide)).toBe("Hild Oddboots");
    await guide.update("Barrow king", { "system.traits.quick": { rating: 18, limit: 6 } });
    await table.leave("guide");
    await player1.run(() => game.combat.nextRound());
    await table.join("guide");
    expect([await acting(player1), (await order(player1))[0]]).toEqual(["Barrow king", "Barrow king"]);
  });
});

test.each([
  ["fight", "Dot", "attack", 0],
  ["delve", "Hild", "strike", 0],
])(
  "in the %s, an action and a move count in the fighter's own fight while another is shown",
  async (sample, name, verb, after) => {
    const { guide, player1 } = await sit({ sample });
    const own = await guide.read(() => game.combat.id);
    await guide.run(async () => (await Combat.create({ scene: canvas.scene.id })).activate());
    expect(await player1.read(() => game.combat.id)).not.toBe(own);
    await walk(player1, name, -1);
    await player1.run(({ api, actor }, [who, act]) => api[act](actor(who)), [name, verb]);
    const found = await guide.read(
      ({ actor, token }, [who, id]) => {
        const [combatant] = game.combats.get(id).getCombatantsByActor(actor(who));
        return [actor(who).system.actions(combatant).left, token(who).movementHistory.at(-1).cost];
      },
      [name, own],
    );
    expect(found).toEqual([after, 5]);
  },
);

describe("distance", () => {
  async function reaches(guide, column, row, more) {
    await place(guide, LEFTY, column, row, more);
    await strike(guide, DOT, LEFTY, [1, 1], "Hatpin");
    return guide.read(({ message }) => !message().system.marks.includes("outOfReach"));
  }
  const setGrid = (guide, grid) => guide.run((_, given) => canvas.scene.update({ grid: given }), grid);

  test.each([
    { distance: 1.5, units: "m" },
    { distance: 1.524, units: "m" },
    { distance: 0.1, units: "km" },
    { distance: 2, units: "yd" },
    { distance: 1, units: "squares" },
    { distance: 7, units: "" },
    { distance: 1.5, units: "m", type: 0 },
  ])("P27 P28 P29 a square is 5 ft on the grid %j", async (grid) => {
    const { guide } = await sit();
    await setGrid(guide, grid);
    await place(guide, DOT, 0, 6);
    await walk(guide, DOT, 6);
    expect(await left(guide, DOT)).toBe(1);
    await walk(guide, DOT, 5);
    expect(await left(guide, DOT)).toBe(0);
    expect([await reaches(guide, 12, 7), await reaches(guide, 13, 6), await reaches(guide, 14, 6)]).toEqual([
      true,
      false,
      false,
    ]);
    expect(await reaches(guide, 12, 7, { elevation: 2 * grid.distance })).toBe(false);
  });

  test("P27 a map in feet is taken at its word, and neighbours on it are still in reach", async () => {
    const { guide } = await sit();
    await setGrid(guide, { distance: 10, units: "ft" });
    await walk(guide, DOT, 4);
    expect([await left(guide, DOT), await reaches(guide, 9, 6), await reaches(guide, 10, 6)]).toEqual([0, true, false]);
  });

  test("P29 a token of any size is reached at the nearest square that it stands in", async () => {
    const { guide } = await sit();
    // Dot stands in column 4 and row 6.
    const [tiny, huge] = [0.5, 2.5].map((size) => ({ width: size, height: size }));
    const found = [];
    for (const column of [2.5, 3, 5.5, 6]) found.push(await reaches(guide, column, 6.5, tiny));
    for (const column of [0, 1, 5, 6]) found.push(await reaches(guide, column, 6, huge));
    expect(found).toEqual([false, true, true, false, false, true, true, false]);
  });

  test("P29 on V14, a tall token is reached from beside its top", async () => {
    const { guide } = await sit({ core: 14 });
    const found = [];
    for (const depth of [1, 3]) found.push(await reaches(guide, 5, 6, { elevation: -15, depth }));
    expect(found).toEqual([false, true]);
  });
});
