/** How many fights a forecast plays unless told otherwise. */
export const FIGHTS = 10_000;
export const MAX_FIGHTERS = 200;
/** A fight still going after this many rounds is unfinished. */
export const MAX_ROUNDS = 100;

/** How everyone fights in a forecast, for its display to state. */
export const TACTICS = [
  /** Everyone is within reach and fights to the death: nobody moves, flees or heals. */
  "standAndFight",
  /** Each attack goes to a random foe that it can wound, and stays on them until they die. */
  "randomFoe",
  /** Each action goes to the allowed attack that wounds most on average, which is readied at the end of each turn. */
  "bestAttack",
  /** An explosive catches one foe and no friend. */
  "oneInBlast",
  /** Dumb luck retries every miss. */
  "alwaysRetry",
] as const;
