import { difference, range, unescape } from "es-toolkit";
import { totalOf } from "../../src/dice/reasons.ts";
import { forecast } from "../../src/puppets/rules/forecast.ts";
import { documentsOf, fighterFrom } from "./compiled.ts";

const { conditionItems, conditionsFrom } = await import("../../src/foundry/data/condition-item.ts");
const { attacksOf } = await import("../../src/puppets/models/attacks.ts");
const { profileOf, hasLuck } = await import("../../src/puppets/models/loadout.ts");

export const adventures = documentsOf("puppets-adventure");
const actors = adventures.flatMap((adventure) => adventure.actors);
const pages = adventures.flatMap(({ journal }) => journal.flatMap((entry) => entry.pages));

// The build knows our own conditions only by name, and a forecast needs their numbers.
const ownConditions = [...documentsOf("puppets-conditions"), ...adventures.flatMap(({ items }) => items ?? [])]
  .filter(({ type }) => type === "condition")
  .map((item) => fighterFrom(item).parent);
conditionItems.splice(0, Infinity, ...ownConditions);

function fighterAt({ _id: id, name, actorId }, value = 0, without = "") {
  const model = fighterFrom(actors.find(({ _id }) => _id === actorId));
  const { armor, initiativeReasons } = profileOf(model);
  const weapon = initiativeReasons[0].amount;
  const attacks = attacksOf(model)
    .filter((arm) => arm.name !== without)
    .map((arm) => ({ ...arm, charges: arm.item?.chargesLeft, gives: arm.item && conditionsFrom(arm.item) }));
  const initiative = { weapon, modifier: totalOf(initiativeReasons) - weapon };
  return {
    ...model.body,
    id,
    name,
    kind: actorId,
    armor,
    wounds: { ...model.track, value },
    retry: hasLuck(model.parent),
    initiative,
    attacks,
  };
}

/** A scene's hostile tokens after one sentence of a change, in the Guide's words. It throws for any that it cannot read. */
function changed(foes, sentence) {
  const named = (name) => {
    const found = foes.find((foe) => foe.name === name);
    if (!found) throw new Error(`"${sentence}": no hostile token is called "${name}"`);
    return found;
  };
  const [, leftOut] = /^Leave out (.+?)(?:, who .*)?$/.exec(sentence) ?? [];
  if (leftOut) {
    const gone = leftOut.split(/, | and /).flatMap((words) => {
      const [, kind, first, last] = /^(.+) (\d+) to (\d+)$/.exec(words) ?? [];
      return kind ? range(Number(first), Number(last) + 1).map((number) => `${kind} ${number}`) : words;
    });
    return difference(foes, gone.map(named));
  }
  const [, hurt, wounds, without] = /^Start (.+) at (\d+) wounds?(?:, with no (.+))?$/.exec(sentence) ?? [];
  if (hurt) return foes.with(foes.indexOf(named(hurt)), { ...named(hurt), wounds: Number(wounds), without });
  const [, count, actorId] = /^Add (an?|\d+) @UUID\[Actor\.(\w+)\]\{[^}]+\}$/.exec(sentence) ?? [];
  if (count)
    return [...foes, ...range(Number(count) || 1).map((at) => ({ _id: actorId + at, name: "Extra", actorId }))];
  if (sentence === "None") return foes;
  throw new Error(`"${sentence}" is no change. See "Keeping an adventure fair" in docs/content.md`);
}

/** A scene's first few puppets and its foes. */
export function fightersFor(scene, guests, change = "None") {
  const party = scene.tokens.filter(({ actorLink }) => actorLink).slice(0, guests);
  const hostile = scene.tokens.filter(({ disposition }) => disposition < 0);
  const foes = change.split(/\. (?=Leave|Start|Add)/).reduce(changed, hostile);
  return [...party, ...foes].map((token) => fighterAt(token, token.wounds, token.without));
}

export function figuresFor(scene, guests, change) {
  const { fighters, wins, medianRounds } = forecast({ fighters: fightersFor(scene, guests, change), seed: 1 });
  const death = fighters.slice(0, guests).reduce((total, fate) => total + fate.death, 0) / guests;
  return { death: death * 100, wins: wins.vacationers * 100, rounds: medianRounds };
}

const FIGURES = /<th>Guests<\/th>.*?<\/table>/g;

export function tablesOfFigures(adventure) {
  return JSON.stringify(adventure.journal).match(FIGURES) ?? [];
}

/** The rows of the table of figures on a scene's page of the Guide's journal. */
export function printedFor(scene) {
  const [table = ""] = pages.find(({ _id }) => _id === scene.journalEntryPage).text.content.match(FIGURES) ?? [];
  return [...table.matchAll(/<tr> <td>.*?<\/tr>/g)].map(([row]) => {
    const [guests, change, ...figures] = [...row.matchAll(/<td>(.*?)<\/td>/g)].map(([, cell]) => unescape(cell));
    const [death, wins, rounds] = figures.map((cell) => Number(/\d+/.exec(cell)));
    return { guests: Number(guests), change, death, wins, rounds };
  });
}
