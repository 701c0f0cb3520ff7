/** What conditions do in Retra (R32). `dice/conditions.ts` has how they stack and how long they last. */
import { type ConditionRules, type Influence, amountFrom, reasonsFrom } from "../../dice/conditions.ts";
import type { Reason } from "../../dice/reasons.ts";
import { ACTIVITIES, type Activity } from "./classes.ts";
import { type Both, type Side, poolReasons } from "./contest.ts";
import { ACTIONS, feetOf } from "./fight.ts";
import { DANGERS, type Danger } from "./misfortune.ts";
import type { Trait } from "./traits.ts";

/** Dice for the bearer: in every contest, in one kind, and against ranged attacks. Then dice for their opponent. */
export const CONDITION_DICE = ["dice", ...ACTIVITIES, "againstRanged", "opponent", "meleeOpponent"] as const;

/** Each is on or off. */
export const CONDITION_SWITCHES = [...DANGERS, "noMove", "noAction", "untilHit"] as const;

/** `hits` are dealt as each of the bearer's turns starts. */
export const CONDITION_KEYS = [...CONDITION_DICE, "hits", ...CONDITION_SWITCHES] as const;

/** Only an Active Effect changes the last two. */
export type ConditionKey = (typeof CONDITION_KEYS)[number] | "armor" | "initiative";

export type Influences = readonly Influence<ConditionKey>[];

/** The standard conditions (R32). */
export const CONDITIONS: ConditionRules<ConditionKey> = {
  keys: CONDITION_KEYS,
  harmKeys: ["hits"],
  bonusKeys: [...CONDITION_DICE, "armor", "initiative"],
  durations: ["removed", "rounds", "roll", "rest"],
  standard: {
    blessed: { effects: { dice: 1 } },
    cover: { effects: { againstRanged: 1 } },
    prone: { effects: { meleeOpponent: 1 } },
    blinded: { effects: { opponent: 1 } },
    held: { effects: { noMove: 1 } },
    asleep: { effects: { noMove: 1, noAction: 1, untilHit: 1 } },
    paralysed: { effects: { noMove: 1, noAction: 1 } },
    burning: { effects: { hits: 1 } },
    poisoned: { effects: { hits: 1 } },
    cursed: { effects: { cursed: 1 } },
    // These two change no number: they say who is attacked, and who is still in the fight (P48).
    rear: { effects: {} },
    fled: { effects: {} },
  },
};

/** Blank where a contest is no attack (R30). */
export const REACHES = ["", "melee", "ranged"] as const;
export type Reach = (typeof REACHES)[number];

/** What decides which dice count in a contest. */
export interface Kind {
  readonly activity: Activity;
  readonly reach: Reach;
}

/** A side, with its conditions. Those of whoever acts include their weapon and gear (R33). */
export interface Contender extends Side {
  readonly influences?: Influences | undefined;
  /** Dice from anywhere else. */
  readonly granted?: readonly Reason[];
}

/** Why each die is in each pool (R2, R32, R33). A die from the other side's condition has the id `opponent`. */
export function contestReasons({ activity, reach }: Kind, actor: Contender, opponent: Contender): Both<Reason[]> {
  const reasonsOf = (side: Contender, other: Contender, isShotAt: boolean): Reason[] => {
    const own: ConditionKey[] = isShotAt ? ["dice", activity, "againstRanged"] : ["dice", activity];
    const theirs: ConditionKey[] = reach === "melee" ? ["opponent", "meleeOpponent"] : ["opponent"];
    return poolReasons(side, other, [
      ...own.flatMap((key) => reasonsFrom(side.influences ?? [], key)),
      ...theirs.flatMap((key) => reasonsFrom(other.influences ?? [], key)).map((each) => ({ ...each, id: "opponent" })),
      ...(side.granted ?? []),
    ]);
  };
  return [reasonsOf(actor, opponent, false), reasonsOf(opponent, actor, reach === "ranged")];
}

/** Each counts once, however many conditions bring it (R18). */
export function dangersFrom(influences: Influences): Danger[] {
  return DANGERS.filter((danger) => amountFrom(influences, danger) > 0);
}

export function actionsWith(influences: Influences): number {
  return amountFrom(influences, "noAction") > 0 ? 0 : ACTIONS;
}

export function feetWith(influences: Influences, move: Trait): number {
  return amountFrom(influences, "noMove") > 0 ? 0 : feetOf(move);
}

/** With neither a move nor an action, a turn is skipped. */
export function isSkipped(influences: Influences): boolean {
  return amountFrom(influences, "noMove") > 0 && actionsWith(influences) === 0;
}

export function hitsEachTurn(influences: Influences): number {
  return Math.max(0, amountFrom(influences, "hits"));
}

/** As sleep is. */
export function isEndedByHit({ effects }: Influence<ConditionKey>): boolean {
  return (effects.untilHit ?? 0) > 0;
}
