import { sortBy } from "es-toolkit";
import { forRounds } from "../../dice/conditions.ts";
import type { Posted } from "../../foundry/cards/post.ts";
import { conditionNamed, unknownCondition } from "../../foundry/data/condition-item.ts";
import { type GameDefinition, games, keyIn, shownGames } from "../../foundry/data/games.ts";
import type { CommandParser } from "../../foundry/data/inline-command.ts";
import { numberIn } from "../../foundry/dom/input.ts";
import { requireGM } from "../../foundry/guards.ts";
import { formatList, localize, normalizeName, refuse } from "../../foundry/i18n.ts";
import { isInteger } from "../../foundry/limits.ts";
import type { HazardOptions } from "../api-types.ts";
import { badRounds, isRounds } from "../conditions/index.ts";
import { gameAt, hazard, strayRounds, victimsOf } from "./deal.ts";
import { askAndDeal } from "./dialog.ts";

interface Reading {
  readonly game: string;
  readonly label: string;
  readonly options: HazardOptions<FoundryDocuments>;
}

function harmNamed({ hazards: { harms } }: GameDefinition, word: string): string | undefined {
  return harms?.ids.find((id) =>
    [id, localize(`${harms.names}.${id}`)].map(normalizeName).includes(normalizeName(word)),
  );
}

/**
 * Reads the kind of harm and the hazard's name. A game with no kinds skips the other game's, so that one journal serves
 * both.
 */
function kindAndName(
  definition: GameDefinition,
  words: readonly string[],
): { harm?: string; name: string } | { problem: string } {
  const { harms } = definition.hazards;
  const [kind, ...rest] = words;
  if (kind === undefined) return { name: "" };
  const isKind = games.some((each) => harmNamed(each, kind));
  if (!harms) return { name: (isKind ? rest : words).join(" ") };
  const harm = harmNamed(definition, kind);
  if (harm) return { harm, name: rest.join(" ") };
  const known = formatList(harms.ids.map((id) => localize(`${harms.names}.${id}`)));
  return { problem: localize("TP.hazard.noHarm", { name: kind, harms: known }) };
}

function readFor(definition: GameDefinition, words: readonly string[]): Reading | { problem: string } {
  const option = (key: string): string | undefined =>
    words.find((word) => word.startsWith(`${key}=`))?.slice(key.length + 1);
  const [count = "", ...rest] = words.filter((word) => !/^(condition|rounds)=/.test(word));
  const [condition, typed] = [option("condition"), option("rounds")];
  const rounds = typed === undefined ? undefined : numberIn(typed);
  if (typed !== undefined && !isRounds(rounds)) return { problem: badRounds(typed) };
  const stray = strayRounds({ condition, rounds });
  if (stray) return { problem: stray };
  const given = conditionNamed(definition, condition ?? "");
  if (!given && condition !== undefined) return { problem: unknownCondition([definition], condition) };
  const amount = numberIn(count);
  if (!isInteger(amount) || amount < 1)
    return { problem: localize(keyIn(definition, "hazard.noAmount"), { typed: count }) };
  const named = kindAndName(definition, rest);
  if ("problem" in named) return named;
  const label = localize("TP.hazard.call", {
    name: named.name || localize("TP.hazard.title"),
    deals: definition.hazards.describe({ amount, harm: named.harm, gives: given ? [forRounds(given, rounds)] : [] }),
  });
  return { game: definition.id, label, options: { [definition.hazards.unit]: amount, ...named, condition, rounds } };
}

/**
 * Deals a button's hazard. Its words are read again for the victims' game, which need not be the game that the button
 * shows.
 */
async function run(words: readonly string[], shown: Reading): Promise<Posted> {
  if (!requireGM()) return undefined;
  const victims = victimsOf();
  if (victims.length === 0) return askAndDeal(shown.game, { title: shown.label, fields: {} }, () => shown.options);
  const options = {};
  for (const definition of games.filter((each) => victims.some((victim) => gameAt(victim) === each))) {
    const reading = readFor(definition, words);
    if ("problem" in reading) return refuse("TP.problem", reading);
    Object.assign(options, reading.options);
  }
  return hazard(options);
}

/** `[[/hazard 2]]`, `[[/hazard 2 poison]]`, or `[[/hazard 3 physical "Falling piano" condition=prone rounds=1]]`. */
export const inlineHazard: CommandParser = (words) => {
  // The button is that of the first game on show that can read it, or else of the game whose kind of harm it names.
  const meant = games.filter((definition) => harmNamed(definition, words[1] ?? ""));
  const readings = [...shownGames(), ...meant].map((definition) => readFor(definition, words));
  const [shown = { problem: "" }] = sortBy(readings, [(reading) => Number("problem" in reading)]);
  if ("problem" in shown) return shown;
  return { game: shown.game, icon: "hazard", label: shown.label, run: () => run(words, shown) };
};
