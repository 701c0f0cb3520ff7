/** Whatever a user deletes or switches off in the middle of a fight, there is no error and the fight goes on. */
import { beforeAll, describe, expect, test } from "vitest";
import { core, laneRig, type Table } from "../../harness/index.ts";
import { Seat } from "../../harness/seat.ts";
import { CASTS, stage } from "../settlement/model/casts.ts";

type Script = Parameters<Seat["run"]>[0];

/** Hale, whose turn it is, has just hit a Brute, and both their sheets are open. */
const UPSETS: Record<string, Script> = {
  "deleting the target's token": ({ token }) => token("Brute 1").delete(),
  "deleting the acting token": ({ token }) => token("Hale").delete(),
  "deleting the target's actor": () => game.actors.getName("Brute").delete(),
  "deleting the acting actor": ({ actor }) => actor("Hale").delete(),
  "deleting every item": ({ actor }) => Promise.all(actor("Hale").items.map((item) => item.delete())),
  "deleting the card": ({ message }) => message().delete(),
  "deleting the acting combatant": ({ combatant }) => combatant("Hale").delete(),
  "deleting the combat": () => game.combat.delete(),
  "deleting the scene": () => canvas.scene.delete(),
  "unlinking the acting token": ({ token }) => token("Hale").update({ actorLink: false }),
  "taking the actor from its player": ({ actor }) => actor("Hale").update({ ownership: { userPlayer000001: 0 } }),
  "switching off the scene and the combat": async () => {
    await game.combat.update({ active: false });
    await canvas.scene.update({ active: false });
  },
  "switching every setting": async () => {
    for (const [id, { config }] of game.settings.settings) {
      const key = id.replace("time-puppets.", "");
      const value = config && key !== id && game.settings.get("time-puppets", key);
      if (config && key !== id && typeof value === "boolean") await game.settings.set("time-puppets", key, !value);
    }
    await game.settings.set(
      "time-puppets",
      "game",
      game.actors.getName("Hale").type === "puppet" ? "retra" : "puppets",
    );
  },
};

/** These leave no Brute to read. */
const TARGET_GOES = new Set(["deleting the target's token", "deleting the target's actor", "deleting the scene"]);

/** A sure hit: sixes for the attacker, and in Retra a one for the single die that opposes them. */
const hit: Script = ({ api, actor }, [attacker, victim]) => {
  const [from, target] = [actor(attacker), actor(victim)];
  const faces = "hits" in from.system ? [6, 1] : [6, 6];
  // Foes who play their own turns, once that setting is on, roll ones.
  CONFIG.Dice.randomUniform = () => 1 - ((faces.shift() ?? 1) - 0.5) / 6;
  return "hits" in from.system
    ? api.strike(from, { target, extra: -20, opposingExtra: -20 })
    : api.attack(from, { targets: [target] });
};

const harmTo = (seat: Seat, name: string) => seat.read(({ actor }, who) => actor(who).system.track.value, name);

describe.each(["puppets", "retra"] as const)("%s", (game) => {
  let table: Table, guide: Seat, player: Seat;
  beforeAll(async () => {
    table = await (await laneRig()).open({ core });
    [guide, player] = [new Seat(table, "guide"), new Seat(table, "player1")];
    return () => table.close();
  });

  async function midFight() {
    await guide.frame.evaluate(stage, CASTS[game]);
    await guide.run(({ combatant }) => game.combat.update({ turn: game.combat.turns.indexOf(combatant("Hale")) }));
    await player.target("Brute 1");
    await player.sheet("Hale");
    await guide.sheet("Brute 1");
  }

  async function goesOn() {
    const before = await harmTo(guide, "Frail");
    await guide.run(hit, ["Rat", "Frail"]);
    expect(await harmTo(player, "Frail")).toBeGreaterThan(before);
    await guide.run(async () => {
      for (const combat of game.combats) while (combat.round < 2) await combat.nextTurn();
    });
    for (const seat of [guide, player]) {
      expect(await seat.find('.tp-card:is([data-state="waiting"], [data-state="settling"])').count()).toBe(0);
      expect(await seat.order()).toEqual(await guide.read(() => game.combat?.turns.map(({ name }) => name) ?? []));
    }
    expect(table.errors.splice(0)).toEqual([]);
  }

  test.each(Object.keys(UPSETS))("the fight outlasts %s", async (upset) => {
    await midFight();
    await player.run(hit, ["Hale", "Brute 1"]);
    const struck = await guide.read(({ actor }) => actor("Brute 1").uuid);
    const harm = () => guide.read((_, uuid) => fromUuidSync(uuid)?.system.track.value, struck);
    const dealt = await harm();
    expect(dealt).toBeGreaterThan(CASTS[game][2].start);
    await guide.run(UPSETS[upset]);
    const left = (value) => (TARGET_GOES.has(upset) ? undefined : value);
    expect(await harm()).toBe(left(dealt));

    const undoable = (await guide.cards.count()) > 0;
    if (undoable) await guide.run(({ api, message }) => api.undo(message()));
    expect(await harm()).toBe(left(undoable ? CASTS[game][2].start : dealt));
    await goesOn();
  });

  test("a card settles when its attacker and its target were deleted while it waited", async () => {
    await midFight();
    await table.leave("guide");
    await player.run(hit, ["Hale", "Brute 1"]);
    const world = await table.dump();
    world.Actor = world.Actor.filter(({ name }) => name !== "Hale" && name !== "Brute");
    await table.load(world);
    await table.join("guide");
    await goesOn();
  });

  if (game === "puppets") return;
  test("R21 a misfortune outlasts the emptying and deleting of its table", async () => {
    const fail: Script = ({ api, actor }) => {
      const faces = [1, 6];
      CONFIG.Dice.randomUniform = () => 1 - ((faces.shift() ?? 6) - 0.5) / 6;
      return api.contest(actor("Hale"), { activity: "magic", hitDice: 1, extra: -20, dangers: ["cursed"] });
    };
    const mishap = async () => {
      await player.run(fail);
      return player.read(({ message }) => message().system.strikes && message().system.mishap);
    };
    await midFight();
    await guide.run(() => RollTable.deleteDocuments(game.tables.map(({ id }) => id)));
    const flags = { "time-puppets": { misfortune: "magic" } };
    const results = [{ name: "Frogs", range: [1, 6] }];
    await guide.run((_, data) => RollTable.create(data), { name: "Mine", formula: "1d6", flags, results });
    expect(await mishap()).toContain("Frogs");
    await guide.run(() => game.tables.getName("Mine").results.contents[0].delete());
    expect(await mishap()).toBe("");
    await guide.run(() => game.tables.getName("Mine").delete());
    expect(await mishap()).toMatch(/^(?!.*Frogs)<.+/);
    await goesOn();
  });
});
