import { ART, DOT, equipment, skill, talent } from "./parts/puppets.ts";
import type { Sample } from "./sample.ts";

export const sample: Sample = {
  title: "A gangster fight",
  hint: "Drag Dot, click a gangster to target him, then click the Tommy gun in her tracker row.",
  settings: { "time-puppets.venue": "Prohibition Chicago" },
  actors: [
    DOT,
    {
      owner: "player2",
      name: "Scoop Tomorrow",
      type: "puppet",
      img: `${ART}/tokens/reporter.svg`,
      items: [
        skill("rangedWeapon", "Ranged weapon", 2),
        skill("unarmed", "Unarmed", 3),
        skill("healingMagic", "Healing magic", 4),
        skill("energyMagic", "Energy projection magic", 3),
        equipment("Sawn-off shotgun", "rangedSlow", 2),
        equipment("Flash powder", "explosive", 3),
        equipment("Very thick notebook", "armor", 2),
        equipment("Press pass", "tool", 3),
        talent("dumbLuck", "Dumb luck"),
      ],
    },
    {
      name: "Gangster",
      type: "local",
      img: `${ART}/tokens/gangster.svg`,
      system: { armor: 12, wounds: { max: 4 }, revealed: true },
      items: [skill("rangedWeapon", "Ranged weapon", 1), equipment("Revolver", "rangedFast", 2)],
    },
    {
      name: "Big Sal",
      type: "local",
      img: `${ART}/tokens/boss.svg`,
      system: { armor: 14, wounds: { max: 5 }, revealed: true },
      items: [skill("rangedWeapon", "Ranged weapon", 2), equipment("Violin case", "rangedSlow", 2)],
    },
  ],
  scene: {
    name: "The speakeasy",
    background: `${ART}/maps/speakeasy.svg`,
    columns: 16,
    rows: 12,
    tokens: [
      { actor: "Dot Matrix", column: 4, row: 6 },
      { actor: "Scoop Tomorrow", column: 3, row: 7 },
      { actor: "Gangster", column: 9, row: 4, overrides: { name: "Knuckles" } },
      { actor: "Gangster", column: 10, row: 6, overrides: { name: "Lefty" } },
      { actor: "Gangster", column: 9, row: 8, overrides: { name: "Two-Step" } },
      { actor: "Big Sal", column: 11, row: 5 },
    ],
  },
  combat: true,
};
