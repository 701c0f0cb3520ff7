import { expect, test } from "vitest";
import { columnsOf } from "../../../src/features/forecast/columns.ts";
import { openTable } from "../../harness/index.ts";

const gun = (bonus, more = {}) => ({
  type: "equipment",
  name: "Gun",
  system: { kind: "custom", custom: { bonus, ...more.custom }, harm: more.harm, spent: more.spent },
});

/** Makes a puppet and a local, and forecasts their duel. */
function duel(guide, puppet, local) {
  const data = [
    { type: "puppet", name: "Tourist", ...puppet },
    { type: "local", name: "Native", ...local },
  ];
  return guide.evaluate(
    `Actor.createDocuments(${JSON.stringify(data)}).then((actors) => game.system.api.forecast({ actors, fights: 500 }))`,
  );
}

function texts(seat, selector) {
  return seat.locator(".tp-forecast").locator(selector).allTextContents();
}

test("P22 P31 P33 P35 it honours the readied weapon, settings, charges left and immunities", async () => {
  const table = await openTable({ seats: ["guide"], sample: "empty" });
  const { guide } = table;
  const tank = { system: { armor: 30, wounds: { max: 1 } }, items: [gun(30, { harm: "poison" })] };
  // The vest is out of reach of the local's bare hands.
  const vest = { type: "equipment", name: "Vest", system: { kind: "armor", points: 3 } };
  const bomb = (spent) => ({ items: [vest, gun(40, { custom: { charges: 1 }, spent })] });
  expect(await duel(guide, bomb(0), tank)).toMatchObject({ wins: { vacationers: 1 } });
  expect(await texts(guide, ".tp-problems")).toEqual(["No enemy can wound Tourist."]);
  expect(await duel(guide, bomb(1), tank)).toMatchObject({ stalemate: 1, wins: { vacationers: 0, locals: 0 } });
  expect(await texts(guide, ".tp-problems")).toEqual(["No enemy can wound Tourist and Native."]);
  expect(await texts(guide, '[data-ending="stalemate"] dd')).toEqual(["100%"]);

  // Each kills with one shot, so whoever is quicker wins. The local acts at 2.
  const cannon = { ...gun(40, { custom: { initiative: 4 } }), _id: "cannon0000000000" };
  const knife = { ...gun(40, { custom: { initiative: 1 } }), _id: "knife00000000000" };
  const rival = { system: { wounds: { max: 1 } }, items: [gun(40)] };
  const holding = ({ _id }) => ({ system: { readied: _id, wounds: { value: 4 } }, items: [cannon, knife] });
  expect((await duel(guide, holding(cannon), rival)).wins.locals).toBe(1);
  expect((await duel(guide, holding(knife), rival)).wins.vacationers).toBe(1);

  // Only a double six with a skill of 4 meets armor 16.
  const boxer = { items: [vest, { type: "skill", name: "Unarmed", system: { skill: "unarmed", points: 4 } }] };
  const wall = { system: { armor: 16, wounds: { max: 99 } }, items: tank.items };
  expect(await duel(guide, boxer, wall)).toMatchObject({ unfinished: 1, wins: { vacationers: 0 } });
  expect(await texts(guide, '[data-ending="unfinished"] dd, [data-figure="rounds"] dd')).toEqual(["100+", "100%"]);
  await guide.evaluate(`game.settings.set("time-puppets", "attacksAddSkill", false).then(() => {})`);
  expect(await duel(guide, boxer, wall)).toMatchObject({ stalemate: 1 });
});

test("it takes the selected tokens, and refuses one side alone, 201 fighters and a bad seed", async () => {
  const table = await openTable({ seats: ["guide"] });
  const { guide } = table;
  const select = (...names) =>
    guide.evaluate(`canvas.tokens.placeables.forEach((token) =>
      ${JSON.stringify(names)}.includes(token.name) ? token.control({ releaseOthers: false }) : token.release())`);
  await select("Dot Matrix", "Lefty");
  expect((await guide.evaluate("game.system.api.forecast({ fights: 50 })")).fighters).toHaveLength(2);
  await select("Knuckles", "Lefty");
  expect((await guide.evaluate("game.system.api.forecast({ fights: 50 })")).fighters).toHaveLength(6);
  await guide.getByRole("button", { name: "Selected tokens" }).click();
  expect(await guide.locator('.tp-forecast [role="alert"]').textContent()).toContain("a living puppet and a living");
  expect(await texts(guide, ".tp-fates")).toEqual([]);

  const crowd = (length) =>
    guide.evaluate(`game.system.api.forecast({ fights: 5, actors: Array.from({ length: ${length} }, (_, index) =>
      new CONFIG.Actor.documentClass({ _id: foundry.utils.randomID(), name: "Extra", type: index ? "local" : "puppet" })) })`);
  expect((await crowd(200)).fighters).toHaveLength(200);
  expect(await crowd(201)).toEqual({ ok: false, error: "tooManyFighters" });
  expect(await texts(guide, '[role="alert"]')).toEqual([
    expect.stringContaining("at most 200 fighters, and there are 201"),
  ]);

  expect(await guide.evaluate(`game.system.api.forecast({ seed: "soon" })`)).toBeUndefined();
  expect(await guide.evaluate("game.system.api.forecast({ fights: 0 })")).toBeUndefined();
  expect(table.warnings).toEqual([
    expect.stringMatching(/“seed”.*not "soon"/),
    expect.stringMatching(/“fights”.*not 0/),
  ]);
});

test("the chart of rounds groups a wide spread, folds a thin tail in and leaves unfinished fights out", () => {
  const columns = (chances, unfinished = 0) => {
    const rounds = Array.from({ length: 101 }, (_, round) => chances[round] ?? 0);
    return columnsOf({ rounds, unfinished, fights: 1000 }).map(({ from, to, chance }) => [from, to, chance]);
  };
  expect(columns({ 2: 0.5, 3: 0.495, 40: 0.005 })).toEqual([
    [2, 2, 0.5],
    [3, 40, 0.5],
  ]);
  const wide = columns({ 1: 0.3, 100: 0.7 }, 0.6);
  expect([wide.length, wide[0], wide.at(-1)]).toEqual([8, [1, 13, 0.3], [92, 100, 0.1]]);
  expect(columns({ 100: 1 }, 1)).toEqual([]);
});
