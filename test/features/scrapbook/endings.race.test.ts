import { expect, test } from "vitest";
import { text } from "../../harness/seat.ts";
import { sit } from "../../harness/sitting.ts";
import { hazard } from "../../puppets/fight.ts";

const TWO_GMS = { seats: ["guide", "guide2"], delay: 100 };
const endings = () => Object.values(game.actors.get("timePuppetsTrips").system.endings).filter(Boolean).length;

test("two GMs who end an adventure together end it once", async () => {
  const { table, guide, guide2 } = await sit({ ...TWO_GMS, sample: "delve" });
  const standing = () => guide2.read(({ actor }) => [actor("Hild").system.level, actor("Hild").system.adventures]);
  const [level, adventures] = await standing();
  for (const seat of [guide, guide2]) await seat.dice(...Array(40).fill(6));
  await Promise.all(
    [guide, guide2].map((seat) =>
      seat.start(({ api, actor }) =>
        api.endAdventure([{ actor: actor("Hild"), classSuccess: true, spoils: true, greaterFoe: true }]),
      ),
    ),
  );
  await table.idle();
  expect([await guide.cards.count(), await standing(), await guide.read(endings)]).toEqual([
    2,
    [level + 1, adventures + 1],
    1,
  ]);
  expect(await text(guide.card)).toContain("had already ended");
  expect(await text(guide.card)).not.toContain("Level");
});

test("two GMs who start a new vacation together stamp once, and a log that one clears is folded once", async () => {
  const { table, guide, guide2 } = await sit(TWO_GMS);
  await hazard(guide, "Dot", 1, { name: "Piano" });
  await guide2.run(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)));
  await Promise.all([guide, guide2].map((seat) => seat.start(({ api }) => api.newVacationForAll())));
  await table.idle();
  expect([await guide.read(({ actor }) => actor("Dot").system.trips.length), await guide.read(endings)]).toEqual([
    1, 1,
  ]);
  await guide2.run(({ api }) => api.scrapbook());
  expect(await text(guide2.find('.tp-scrapbook [data-part="misfortunes"] li'))).toMatch(/Piano 1 wound/);
});
