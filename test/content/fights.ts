import { totalOf } from "../../src/dice/reasons.ts";
import { forecast } from "../../src/puppets/rules/forecast.ts";
import { documentsOf, fighterFrom } from "./compiled.ts";

const { attacksOf } = await import("../../src/puppets/models/attacks.ts");
const { profileOf, hasLuck } = await import("../../src/puppets/models/loadout.ts");

export const [adventure] = documentsOf("puppets-adventure");

function fighterAt({ _id: id, name, actorId }, value = 0, without = "") {
  const model = fighterFrom(adventure.actors.find(({ _id }) => _id === actorId));
  const { armor, initiativeReasons } = profileOf(model);
  const weapon = initiativeReasons[0].amount;
  const attacks = attacksOf(model)
    .filter((arm) => arm.name !== without)
    .map((arm) => ({ ...arm, charges: arm.item?.chargesLeft }));
  const initiative = { weapon, modifier: totalOf(initiativeReasons) - weapon };
  return {
    ...model.body,
    id,
    name,
    armor,
    wounds: { ...model.track, value },
    retry: hasLuck(model.parent),
    initiative,
    attacks,
  };
}

/** The forecast for a scene's first few puppets against its hostile tokens, after a change in the Guide's words. */
export function figuresFor(scene, guests, change = "") {
  const [leftOut] = change.split("Start");
  const [, hurt, wounds, without] = /Start (.+) at (\d+) wounds(?:, with no (.+))?/.exec(change) ?? [];
  const party = scene.tokens.filter(({ actorLink }) => actorLink).slice(0, guests);
  const foes = scene.tokens.filter(({ disposition, name }) => disposition < 0 && !leftOut.includes(name));
  const everyone = [...party, ...foes].map((token) =>
    token.name === hurt ? fighterAt(token, Number(wounds), without) : fighterAt(token),
  );
  const { fighters, wins, medianRounds } = forecast({ fighters: everyone, seed: 1 });
  const death = fighters.slice(0, guests).reduce((total, fate) => total + fate.death, 0) / guests;
  return { death: death * 100, wins: wins.vacationers * 100, rounds: medianRounds };
}

/** The rows of the table of figures on a scene's page of the Guide's journal. */
export function printedFor(scene) {
  const page = adventure.journal.flatMap(({ pages }) => pages).find(({ _id }) => _id === scene.journalEntryPage);
  return [...page.text.content.matchAll(/<tr> <td>.*?<\/tr>/g)].map(([row]) => {
    const [guests, change, ...figures] = [...row.matchAll(/<td>(.*?)<\/td>/g)].map(([, cell]) => cell);
    const [death, wins, rounds] = figures.map((cell) => Number(/\d+/.exec(cell)));
    return { guests: Number(guests), change, death, wins, rounds };
  });
}
