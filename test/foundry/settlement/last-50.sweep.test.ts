/** The edge of what a document remembers. Each test settles and draws fifty cards. */
import { expect, test } from "vitest";
import { sit } from "../../harness/sitting.ts";
import { hazard, strike, wounds } from "../../puppets/fight.ts";
import { delve, field, spear } from "../../retra/delving.ts";
import { alone, buttons, chargesLeft, undo } from "./cards.ts";

/** Posts the newest card so many more times. */
async function repeat(guide, times) {
  await guide.run(({ message }, count) => {
    const { type, system, rolls } = message().toObject();
    return ChatMessage.createDocuments(
      Array(count).fill({ type, rolls, system: { ...system, settled: "", changes: [] } }),
    );
  }, times);
  await expect.poll(() => guide.read(({ message }) => message().system.settled)).not.toBe("");
  await guide.table.idle();
}

test("a card that is past the last 50 cannot be retargeted, there or back, and has no button", async () => {
  const { guide, notices } = await sit(alone);
  await guide.update("Big Sal", { "system.wounds.max": 999 });
  await strike(guide, "Dot", "Big Sal", [4, 4]);
  await guide.run(({ message }) => ui.chat.popOut(message()));
  const first = guide.find(".chat-popout");
  await repeat(guide, 49);
  expect(await buttons(first)).toEqual(["Retarget", "Undo"]);
  await repeat(guide, 1);
  expect(await buttons(first)).toEqual([]);
  for (const name of ["Lefty", "Big Sal"])
    await guide.run(({ api, actor, message }, who) => api.retarget(message(0), [actor(who)]), name);
  expect(await wounds(guide, "Big Sal", "Lefty")).toEqual([51, 0]);
  expect(notices()).toEqual(Array(2).fill(expect.stringMatching(/too old/)));
});

test("P33 an explosive that is partly past the last 50 is undone nowhere, even by an undo that was on its way", async () => {
  const { guide } = await sit(alone);
  await guide.update("Big Sal", { "system.wounds.max": 999 });
  await guide.dice(3, 3);
  await guide.run(({ api, actor }) =>
    api.attack(actor("Scoop"), { weapon: "Flash powder", targets: [actor("Lefty"), actor("Big Sal")] }),
  );
  await hazard(guide, "Big Sal", 1);
  await repeat(guide, 49);
  await undo(guide, 0);
  await guide.run(({ message }) => message(0).update({ system: { undone: true, revision: "late" } }));
  expect([await wounds(guide, "Lefty", "Big Sal"), await chargesLeft(guide, "Scoop", "Flash")]).toEqual([[1, 51], 0]);
  expect(await guide.read(({ message }) => [message(0).system.undone, message(0).system.status])).toEqual([
    false,
    "lapsed",
  ]);
});

test("R27 the end of an adventure that is partly past the last 50 is undone nowhere", async () => {
  const { guide, notices } = await delve(alone);
  await guide.dice(...Array(9).fill(6));
  await guide.run(({ api, actor }) => api.endAdventure([{ actor: actor("Hild"), classSuccess: true, spoils: true }]));
  await spear(guide, "Rattle");
  await repeat(guide, 49);
  await undo(guide, 0);
  expect([await field(guide, "Hild", "level"), await field(guide, "Hild", "adventures")]).toEqual([3, 1]);
  expect(notices()).toEqual([expect.stringMatching(/too old/)]);
});
