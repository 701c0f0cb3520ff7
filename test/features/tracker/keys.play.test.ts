import { expect, test } from "vitest";
import { text } from "../../harness/seat.ts";
import { sit } from "../../harness/sitting.ts";
import { wounds } from "../../puppets/fight.ts";
import { delve, hits } from "../../retra/delving.ts";

async function key(seat, code: string, shiftKey = false, on = "body") {
  await seat
    .find(on)
    .evaluate((element, init) => void element.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true })), {
      code,
      key: code.at(-1),
      shiftKey,
    });
  await seat.table.idle();
}
const targeted = (seat) => seat.read(() => [...game.user.targets].map(({ name }) => name));

test("three keys target, attack and end the turn, a fourth undoes, and the GM's attack key plays a foe's turn", async () => {
  const { guide, player1, notices } = await sit();
  await key(player1, "KeyJ");
  const [first] = await targeted(player1);
  await key(player1, "KeyJ");
  const [second, ...others] = await targeted(player1);
  expect([second === first, others]).toEqual([false, []]);

  await player1.dice(6, 5, 6, 6);
  await key(player1, "KeyK");
  const hurt = await wounds(guide, second);
  expect(hurt).not.toEqual([0]);
  await key(player1, "KeyK");
  await key(player1, "KeyZ", true);
  expect(await wounds(guide, second)).toEqual(hurt);
  await key(player1, "KeyZ", true);
  expect(await wounds(guide, second)).toEqual([0]);

  await key(player1, "KeyL");
  await key(player1, "KeyL");
  expect(notices()).toEqual(["It is not your turn."]);
  await guide.run(() => void (CONFIG.Dice.randomUniform = () => 0.999));
  await key(guide, "KeyK");
  expect([await guide.card.getAttribute("data-type"), await guide.acting()]).toEqual(["volley", "Big Sal"]);
});

test("the target key passes over the fallen and the hidden, and a key that is typed in a field is only text", async () => {
  const { guide, player1, notices } = await sit();
  await guide.run(async ({ actor, token }) => {
    for (const name of ["Knuckles", "Lefty"]) await actor(name).update({ "system.wounds.value": 4 });
    await token("Two-Step").update({ hidden: true });
  });
  await key(player1, "KeyJ", false, "#chat-message");
  expect(await targeted(player1)).toEqual([]);
  await key(player1, "KeyJ");
  await key(player1, "KeyJ");
  expect(await targeted(player1)).toEqual(["Big Sal"]);
  await guide.update("Big Sal", { "system.wounds.value": 5 });
  await key(player1, "KeyJ");
  expect(notices()).toEqual(["No opponent is left to target."]);
});

test("in Retra the keys strike with the first weapon, and the row reads harm as the sheet does", async () => {
  const { guide } = await delve({ seats: ["guide"] });
  await key(guide, "KeyJ");
  await guide.dice(6, 1, 1, 2);
  await key(guide, "KeyK");
  const [target] = await targeted(guide);
  expect(await hits(guide, target)).toEqual([1]);
  expect(await guide.harm(target)).toEqual(["1 hit of 2"]);
});

test.each([
  ["fight", "Dot", "Tommy gun", "Scoop", "Hatpin"],
  ["delve", "Hild", "Boar spear", "Wick", "Sling"],
])("in the %s, a weapon that is given away with no GM online is attacked with no more", async (sample, ...names) => {
  const { player1 } = await sit({ sample, seats: ["player1"] });
  const [giver, weapon, , next] = names;
  await player1.run(({ api, actor, item }, [from, what, to]) => api.give(item(from, what), actor(to)), names);
  expect(await text(player1.row(giver))).not.toContain(weapon);
  await key(player1, "KeyK");
  expect(await text(player1.card)).toContain(next);
  await player1.run(
    ({ api, actor }, [from]) => (actor(from).type === "puppet" ? api.attack : api.strike)(actor(from)),
    names,
  );
  expect(await text(player1.card)).not.toContain(weapon);
});
