import { MOST_DICE } from "../../dice/pools.ts";
import type { InlineRoll } from "../../foundry/calls.ts";
import { type Party, actorAt, isSeen, partyOf } from "../../foundry/cards/party.ts";
import { currentTargets } from "../../foundry/fights/targets.ts";
import { numberIn } from "../../foundry/sheets/typed.ts";
import { folded, refuse, say } from "../../foundry/text.ts";
import { contestantOf } from "../models/contestant.ts";
import { contestName } from "../models/traits.ts";
import { ACTIVITIES } from "../rules/classes.ts";
import { DANGERS } from "../rules/misfortune.ts";
import { TRAITS } from "../rules/traits.ts";
import { SKIN } from "./acting.ts";
import { chancesOf } from "./attempt.ts";
import { type ContestOptions, contest, plainContest } from "./contest.ts";

const AGAINST = "against";

/** By the name of a token on this scene, as a journal has it, or by UUID, as a request does. */
function opponentCalled(name: string): Party | undefined {
  const token = canvas.scene?.tokens.find(
    (each) => folded(each.name) === folded(name) && (game.user.isGM || !each.hidden),
  );
  const actor = token?.actor ?? actorAt(name);
  return actor && contestantOf(actor) && partyOf(actor);
}

/**
 * `[[/contest talent clever 2]]`: in any order, an activity, traits, dangers, and HD or `against "Rusty lock"`.
 * With neither it is against the target of whoever clicks, which a request then holds for all who answer (S19).
 */
export const inlineContest: InlineRoll = (all) => {
  const at = all.findIndex((word) => folded(word) === AGAINST);
  const named = at < 0 ? undefined : all[at + 1];
  const words = named ? all.toSpliced(at, 2) : all;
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
  if (activities.length > 1 || numbers.length > (named ? 0 : 1)) return { problem: say("RETRA.contest.oneOfEach") };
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
  const missing = (): undefined => refuse("RETRA.contest.noSuchOpponent");
  /** Undefined where the opponent who is named is not there. Nobody opposes themselves, so they meet 1 HD. */
  const aimed = (): ContestOptions | undefined => {
    if (!named) return terms;
    const target = actorAt(opponentCalled(named)?.uuid ?? "");
    return target && { ...terms, target, hitDice: 1 };
  };
  return {
    game: SKIN,
    icon: "dice",
    label: hitDice ? say("RETRA.contest.against", { title, name: say("RETRA.hitDice", { count: hitDice }) }) : title,
    roll: async (actor, options) => {
      const aim = aimed();
      return aim ? contest(actor, { ...options, ...aim }) : missing();
    },
    odds: (actor) => {
      const [contestant, aim] = [contestantOf(actor), aimed()];
      if (!contestant || !aim) return "";
      const attempt = plainContest(contestant, aim);
      const { target } = attempt;
      const foe = target ? isSeen(target) && target.name : say("RETRA.hitDice", { count: attempt.terms.hitDice });
      const odds = chancesOf(attempt).success;
      return foe ? say("RETRA.contest.against", { title: odds, name: foe }) : odds;
    },
    pinned: () => {
      const foe = named ? opponentCalled(named) : currentTargets().findLast(({ uuid }) => contestantOf(actorAt(uuid)));
      if (named && !foe) return missing();
      const opponent = foe && !hitDice ? [AGAINST, foe.uuid] : [hitDice ?? 1];
      return ["contest", activity, ...traits, ...dangers, ...opponent].join(" ");
    },
  };
};
