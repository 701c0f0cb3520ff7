import { describe, expect, test, vi } from "vitest";
import { text } from "../../harness/seat.ts";
import { sit } from "../../harness/sitting.ts";

const BUTTON = '.tp-forecast [data-action="setUp"]';

function world() {
  const rows = game.combat?.combatants.contents ?? [];
  const foes = rows.filter(({ actor }) => !actor.system.playable);
  return {
    party: rows.length - foes.length,
    foes: new Set(foes.map(({ actor }) => actor.uuid)).size,
    mapped: rows.filter(({ token }) => token).length,
    tokens: canvas.scene.tokens.size,
    squares: new Set(canvas.scene.tokens.map(({ x, y }) => `${x} ${y}`)).size,
    actors: game.actors.size,
  };
}

async function settled(guide) {
  await guide.table.idle();
  await vi.waitFor(
    async () => expect(await text(guide.find('.tp-forecast [role="status"]'))).not.toContain("Playing"),
    20_000,
  );
}

async function want(guide, count) {
  await guide.type(guide.find('.tp-forecast input[data-field="count"]'), count);
  await settled(guide);
}

async function setUp(guide, where) {
  await guide.find(BUTTON).evaluate((button) => [button.click(), button.click()]);
  await guide.dialog.waitFor();
  await guide.table.idle();
  expect(await guide.find(".tp-dialog").count()).toBe(1);
  await guide.answer({ where });
  await settled(guide);
}

/** The party against one foe of a compendium, or of the world. */
async function forecastOf(guide, name, packed) {
  await guide.run(
    async ({ api }, given) => {
      const entry = game.packs.contents.flatMap(({ index }) => index.contents).find((each) => each.name === given.name);
      const foe = given.packed ? await foundry.utils.fromUuid(entry.uuid) : game.actors.getName(given.name);
      const party = game.actors.filter(({ system }) => system.playable && !system.isFollower).slice(0, 2);
      await api.forecast({ actors: [...party, foe], fights: 100 });
    },
    { name, packed },
  );
}

describe.each([
  { sample: undefined, foe: "Gangster", copies: 3, packed: "Goon" },
  { sample: "delve", foe: "Skeleton", copies: 2, packed: "Toll goblin" },
])("setting up a line-up of $foe", ({ sample, foe, copies, packed }) => {
  test("waits for a fight to end, places only the missing tokens, and does nothing twice", async () => {
    const { guide, notices } = await sit({ sample, seats: ["guide"] });
    await forecastOf(guide, foe);
    await want(guide, copies + 2);
    const before = await guide.read(world);
    await guide.click(guide.find(BUTTON));
    expect([notices(), await guide.read(world)]).toEqual([[expect.stringContaining("under way")], before]);
    await guide.run(() => game.combat.delete());
    await guide.run(() => canvas.scene.tokens.find(({ actor }) => actor.system.playable).delete());
    const tokens = before.tokens + 2;
    const after = { party: 2, foes: copies + 2, mapped: copies + 4, tokens, squares: tokens, actors: before.actors };
    for (let times = 0; times < 2; times++) {
      await setUp(guide, "map");
      expect(await guide.read(world)).toEqual(after);
    }
    await want(guide, 1);
    await setUp(guide, "map");
    expect(await guide.read(world)).toEqual({ ...after, foes: 1, mapped: 3 });
  });

  test("with no map, imports a compendium's foe once and makes a copy for each", async () => {
    const { guide } = await sit({ sample, seats: ["guide"] });
    await guide.run(() => game.combat.delete());
    const before = await guide.read(world);
    await forecastOf(guide, packed, true);
    await want(guide, 3);
    for (let times = 0; times < 2; times++) {
      await setUp(guide, "noMap");
      expect(await guide.read(world)).toEqual({ ...before, party: 2, foes: 3, actors: before.actors + 4 });
    }
  });
});
