import { expect, test } from "vitest";
import { sit } from "../../harness/sitting.ts";

test.each([
  { sample: "fight", last: 99 },
  { sample: "delve", last: -9 },
])("P22 in $sample, one who has had their turn and is moved later gets no second one", async ({ sample, last }) => {
  const { guide } = await sit({ sample, seats: ["guide"] });
  const first = await guide.read(() => game.combat.combatant.name);
  const isBlind = () => guide.read(({ actor }, name) => actor(name).system.held.length > 0, first);
  const restOfRound = () =>
    guide.read(async () => {
      const [{ round }, names] = [game.combat, []];
      for (; game.combat.round === round; await game.combat.nextTurn()) names.push(game.combat.combatant.name);
      return names;
    });
  await guide.run(({ api, actor }, name) => api.addCondition(actor(name), "blinded", { rounds: 1 }), first);
  await guide.run(() => game.combat.nextRound());
  await guide.run(() => game.combat.nextTurn());
  expect(await isBlind()).toBe(false);

  await guide.run(
    ({ combatant }, [name, value]) => game.combat.setInitiative(combatant(name).id, value),
    [first, last],
  );
  expect([(await guide.order()).at(-1), await isBlind()]).toEqual([first, false]);
  expect(await restOfRound()).not.toContain(first);
  await guide.table.idle();
  expect(await guide.acting()).toBe(first);
});
