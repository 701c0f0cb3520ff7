import { ART, DOT, equipment, skill } from "./parts/puppets.ts";
import { fightHints, labelled } from "./parts/solo.ts";
import type { Sample } from "./sample.ts";

export const sample: Sample = {
  title: "Solo: Chicago",
  hint: "The Guide sees and can change everything. Try Forecast, among the tools above the tracker.",
  settings: { "time-puppets.solo": true, "time-puppets.venue": "Prohibition Chicago" },
  actors: [
    { ...DOT, _id: "soloDotMatrix001" },
    {
      _id: "soloGangster0001",
      name: "Gangster",
      type: "local",
      img: `${ART}/tokens/gangster.svg`,
      system: { armor: 12, wounds: { max: 3 }, revealed: true },
      items: [equipment("Revolver", "rangedFast", 4)],
    },
    {
      _id: "soloBigSal000001",
      name: "Big Sal",
      type: "local",
      img: `${ART}/tokens/boss.svg`,
      system: { armor: 13, wounds: { max: 4 }, revealed: true },
      items: [skill("rangedWeapon", "Ranged weapon", 1), equipment("Violin case", "rangedSlow", 1)],
    },
  ],
  scene: {
    _id: "soloSpeakeasy001",
    name: "The speakeasy",
    background: `${ART}/maps/speakeasy.svg`,
    columns: 16,
    rows: 12,
    tokens: [
      { actor: "Dot Matrix", column: 4, row: 6, overrides: labelled("Dot Matrix") },
      { actor: "Gangster", column: 7, row: 4, overrides: labelled("Knuckles") },
      { actor: "Gangster", column: 8, row: 7, overrides: labelled("Lefty") },
      { actor: "Big Sal", column: 9, row: 5, overrides: labelled("Big Sal") },
    ],
  },
  combat: true,
  solo: {
    game: "Time Puppets",
    picture: `<img src="${ART}/poster.svg" alt="">`,
    opening:
      "You are <b>Dot Matrix</b>, a tourist from the far future in a rented body. You have just sent back Big Sal's gin.",
    hints: fightHints({
      refuge: { column: 0, row: 5 },
      action: "attack",
      card: "attack",
      move: { title: "Drag Dot behind the bar", text: "The guns are out. Moving takes one of her two actions." },
      target: { title: "Pick a gangster", text: "Press one to take aim at him." },
      attack: { title: "Fire the Tommy gun", text: "The button shows your exact chance to wound." },
      undo: { title: "Now undo that shot", text: "Any wounds come off, and your action comes back." },
      cover: { title: "Take cover", text: "Press the stamp. Cover costs no action, and spoils their aim." },
      endTurn: { title: "End your turn", text: "The gangsters play theirs by themselves. Watch the chat." },
    }),
    won: { title: "The joint is yours", text: "Dot has survived her vacation. The agency apologises." },
    lost: { title: "What a way to go", text: "Dot is home, and has sent a postcard. It is in the chat." },
    recover: "await game.system.api.newVacation(actor);",
    look: {
      paper: "#0b4f55",
      ink: "#fff3d9",
      accent: "#ffb56b",
      heading: "Righteous",
      text: "Jost Variable",
      corner: "14px",
    },
    focus: { column: -0.5, row: 3, columns: 11, rows: 6 },
  },
};
