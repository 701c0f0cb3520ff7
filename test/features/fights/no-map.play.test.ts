import { expect, test } from "vitest";
import { fight, peace } from "./fights.ts";

test("a later fight with no map clears the last one's foes away, except one who may still be searched", async () => {
  const { guide } = await peace();
  await fight(guide, "fight 2 Gangster nomap");
  const fallen = await guide.read(async ({ api }) => {
    const actors = game.combat.turns.map(({ actor }) => actor).filter(({ system }) => !system.playable);
    await api.hazard({ wounds: 9, targets: actors });
    await api.allowSearch(actors[0]);
    await game.combat.delete();
    return actors.map(({ token }) => token.uuid);
  });
  await fight(guide, "fight 1 Gangster nomap");
  expect(await guide.read((_, uuids) => uuids.map((uuid) => Boolean(fromUuidSync(uuid))), fallen)).toEqual([
    true,
    false,
  ]);
});
