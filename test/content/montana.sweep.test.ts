/** What the journal of Just Add Water says that its poisons do. */
import { expect, test } from "vitest";
import { openTable } from "../harness/index.ts";
import { Seat } from "../harness/seat.ts";

async function arrivedAt(stop) {
  const table = await openTable({ sample: "empty", seats: ["guide"] });
  const guide = new Seat(table, "guide");
  await table.openSidebars();
  await guide.click(guide.find('[data-action="playTonight"]').filter({ hasText: "Just Add Water" }));
  await guide.click(guide.find(".journal-sheet nav button").filter({ hasText: stop }));
  const call = (label) =>
    guide.click(guide.find('.journal-sheet [data-action="perform"]').filter({ hasText: label }).first());
  await call(stop);
  return { guide, call };
}

/** Puts two tokens in a fight, and gives the first one's wounds as each of its first three turns has started. */
async function woundsByTurn(guide, names) {
  await guide.select(...names);
  await guide.click('#token-hud [aria-label="In combat"]');
  await guide.click('[data-action="startCombat"]');
  const wounds = [];
  for (let turn = 0; turn < 6; turn++) {
    const now = await guide.read(
      ({ token }, name) => ({ own: game.combat.combatant.name === name, value: token(name).actor.system.wounds.value }),
      names[0],
    );
    if (now.own || now.value > (wounds.at(-1) ?? Infinity)) wounds.push(now.value);
    await guide.run(() => game.combat.nextTurn());
  }
  return wounds;
}

const stateOf = (guide, name) =>
  guide.read(({ token }, wanted) => {
    const { system, statuses } = token(wanted).actor;
    return [system.wounds.value, ...statuses];
  }, name);

test("P35, P41 a stung cousin dies as their third turn starts, and a stung guest feels nothing", async () => {
  const { guide, call } = await arrivedAt("The Lazy K");
  await guide.target("Cousin 1", "Dot");
  await call("Sting");
  expect(await woundsByTurn(guide, ["Cousin 1", "Dot"])).toEqual([2, 3, 4]);
  expect(await stateOf(guide, "Cousin 1")).toEqual([4, "dead"]);
  expect(await stateOf(guide, "Dot")).toEqual([0]);
});

test("P35, P41 a dose of Pit water is 2 wounds now and 1 for two turns, and only marinates a guest", async () => {
  const { guide, call } = await arrivedAt("The Pit");
  await guide.target("Dot");
  await call("Marinated");
  await guide.target("Rover", "Dot");
  await call("Pit water");
  expect(await woundsByTurn(guide, ["Rover", "Dot"])).toEqual([3, 4, 4]);
  expect(await stateOf(guide, "Dot")).toEqual([0, "marinated"]);
});
