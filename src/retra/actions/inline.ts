import { MOST_DICE } from "../../dice/pools.ts";
import type { InlineRoll } from "../../foundry/calls.ts";
import { numberIn } from "../../foundry/sheets/typed.ts";
import { folded, say } from "../../foundry/text.ts";
import { contestantOf } from "../models/contestant.ts";
import { contestName } from "../models/traits.ts";
import { ACTIVITIES } from "../rules/classes.ts";
import { DANGERS } from "../rules/misfortune.ts";
import { TRAITS } from "../rules/traits.ts";
import { SKIN } from "./acting.ts";
import { chancesOf } from "./attempt.ts";
import { contest, plainContest } from "./contest.ts";

/** `[[/contest talent clever 2]]`: in any order, an activity, traits, dangers, and HD. With no HD it is against the target. */
export const inlineContest: InlineRoll = (words) => {
  const unread = new Set(words);
  const read = <Id extends string>(key: string, ids: readonly Id[]): Id[] => {
    const found = words.flatMap((word) => {
      const meant = ids.filter((id) => [id, say(`RETRA.${key}.${id}`)].map(folded).includes(folded(word)));
      if (meant.length > 0) unread.delete(word);
      return meant;
    });
    return [...new Set(found)];
  };
  const [activities, traits, dangers] = [
    read("activities", ACTIVITIES),
    read("traits", TRAITS),
    read("dangers", DANGERS),
  ];
  const numbers = [...unread].filter((word) => numberIn(word) !== undefined);
  const word = [...unread].find((other) => !numbers.includes(other));
  if (word)
    return {
      problem: say("RETRA.contest.unknown", { word, known: [...ACTIVITIES, ...TRAITS, ...DANGERS].join(", ") }),
    };
  if (activities.length > 1 || numbers.length > 1) return { problem: say("RETRA.contest.oneOfEach") };
  const [typed] = numbers;
  const hitDice = numberIn(typed ?? "");
  if (typed && !(hitDice && Number.isInteger(hitDice) && hitDice > 0 && hitDice <= MOST_DICE)) {
    return { problem: say("RETRA.contest.noHitDice", { typed }) };
  }

  const [activity = "other"] = activities;
  const terms = { activity, traits, dangers, hitDice };
  const about = [
    ...(activity === "other" ? [] : [say(`RETRA.activities.${activity}`)]),
    ...dangers.map((id) => say(`RETRA.dangers.${id}`)),
  ];
  const name = contestName(traits);
  const title = about.length > 0 ? `${name} (${about.join(", ")})` : name;
  return {
    game: SKIN,
    icon: "dice",
    label: hitDice ? say("RETRA.contest.against", { title, name: say("RETRA.hitDice", { count: hitDice }) }) : title,
    roll: (actor, options) => contest(actor, { ...options, ...terms }),
    odds: (actor) => {
      const contestant = contestantOf(actor);
      if (!contestant) return "";
      const attempt = plainContest(contestant, terms);
      const odds = chancesOf(attempt).success;
      // With no HD the opponent is each user's own choice, so the button says who that is.
      const name = attempt.target?.name ?? say("RETRA.hitDice", { count: attempt.terms.hitDice });
      return hitDice ? odds : say("RETRA.contest.against", { title: odds, name });
    },
  };
};
