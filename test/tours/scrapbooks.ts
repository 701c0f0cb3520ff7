import type { Screen } from "./screen.ts";

const root = ".tp-scrapbook";

export const holiday: Screen = {
  name: "the scrapbook of a vacation",
  root,
  async show({ guide }) {
    for (const name of ["Lefty", "Two-Step"]) await guide.update(name, { "system.wounds.value": 3 });
    await guide.dice(6, 6, 1, 1, 6, 5, 2, 1, 5, 5, 3, 1);
    await guide.run(async ({ api, actor }) => {
      for (const name of ["Lefty", "Knuckles", "Two-Step"])
        await api.attack(actor("Dot"), { weapon: "Tommy gun", targets: [actor(name)] });
      for (const skill of ["crafting", "crafting", "rangedWeapon"]) await api.task(actor("Scoop"), { skill });
      await api.hazard({ wounds: 1, name: "Charleston", targets: [actor("Dot")] });
    });
    await guide.run(({ api, actor }) => api.hazard({ wounds: 5, name: "Charleston", targets: [actor("Scoop")] }));
    await guide.run(({ api }) => api.newVacationForAll());
    await guide.press(guide.card, "scrapbook");
  },
};

export const account: Screen = {
  name: "the scrapbook of an adventure",
  root,
  async show({ guide }) {
    for (const name of ["Rattle", "Rattle", "Clatter", "Clatter"]) {
      await guide.dice(6, 4, 1, name.length - 4);
      await guide.run(({ api, actor }, foe) => api.strike(actor("Hild"), { target: actor(foe) }), name);
    }
    await guide.dice(1, ...Array(60).fill(6));
    await guide.run(({ api, actor }) =>
      api.contest(actor("Wick"), { traits: ["quick"], extra: -9, hitDice: 1, dangers: ["cursed"] }),
    );
    await guide.run(({ api, actor }) =>
      api.endAdventure(["Hild", "Wick"].map((name) => ({ actor: actor(name), classSuccess: true, spoils: true }))),
    );
    await guide.press(guide.card, "scrapbook");
  },
};
