import { expect, test } from "vitest";
import { text } from "../harness/seat.ts";
import { sit } from "../harness/sitting.ts";
import { afflict, delve, equip } from "../retra/delving.ts";

/** The GM posts in English, and the player reads in German. */
const lang = { guide: "en", player1: "de" };

test("in Time Puppets only the game's own names are translated, even where a user's are the same", async () => {
  const { guide, player1 } = await sit({ lang });
  const attack = async (weapon) => {
    await guide.run(
      ({ api, actor }, name) => api.attack(actor("Dot"), { weapon: name, targets: [actor("Lefty")] }),
      weapon,
    );
    return text(player1.card);
  };
  await afflict(guide, "Dot", "blinded");
  await afflict(guide, "Lefty", "prone");
  const bare = await attack("unarmed");
  for (const word of ["Waffenlos", "Geblendet", "Liegend"]) expect(bare).toContain(word);

  await equip(guide, "Dot", { type: "equipment", name: "Unarmed", system: { kind: "meleeFast" } });
  await afflict(guide, "Dot", { id: "own", name: "Prone", effects: { attacks: 1 } });
  const armed = await attack("Unarmed");
  for (const word of ["Unarmed", "Prone", "Liegend"]) expect(armed).toContain(word);
  expect(armed).not.toContain("Waffenlos");
});

test("in Retra a secret foe's standard condition is open in any language, and an effect of the same name is secret", async () => {
  const { guide, player1 } = await delve({ lang });
  await guide.update("Rattle", { "system.revealed": false });
  await afflict(guide, "Rattle", "blessed");
  await guide.run(({ actor }) => {
    const changes = [{ key: "system.bonuses.dice", mode: 2, value: "1" }];
    return actor("Rattle").createEmbeddedDocuments("ActiveEffect", [{ name: "Prone", changes }]);
  });
  await equip(guide, "Rattle", { type: "weapon", name: "Unarmed", system: { dice: 1 } });
  await guide.run(({ api, actor, item }) =>
    api.strike(actor("Rattle"), { weapon: item("Rattle", "Unarmed").id, target: actor("Hild") }),
  );
  expect(await text(guide.card)).toMatch(/\+1 Unarmed.*\+1 Blessed.*\+1 Prone/);
  expect(await text(player1.card)).toMatch(/\+1 Unarmed.*\+1 Gesegnet/);
  expect(await text(player1.card)).not.toMatch(/Prone|Liegend|Waffenlos/);

  // As format 2 stored it: no reason has a source, and every name that matched one of the game's has a phrase.
  await guide.run(({ message }) => {
    const { contests } = message().toObject().system;
    for (const reason of contests[0].own.reasons) delete reason.source;
    const phrases = [{ key: "RETRA.conditions.prone", text: "Prone", values: {} }];
    return message().update({ system: { contests, phrases } });
  });
  expect(await text(guide.card)).toMatch(/\+1 Blessed.*\+1 Prone/);
  expect(await text(player1.card)).not.toMatch(/Prone|Liegend/);

  await guide.run(({ api, actor }) => api.strike(actor("Hild"), { weapon: "unarmed", target: actor("Clatter") }));
  expect(await text(player1.card)).toContain("Waffenlos");
});
