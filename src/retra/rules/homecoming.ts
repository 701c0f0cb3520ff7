/** What an adventurer has to show for an adventure. */
export interface Homecoming {
  readonly level: number;
  /** Used class abilities with success. */
  readonly classSuccess: boolean;
  readonly survived: boolean;
  /** Came home with wealth and stories. */
  readonly spoils: boolean;
  /** Coins spent or flaunted. */
  readonly flaunted: number;
  /** The HD of the greatest creature or hazard that they were seen to defeat; 0 for none. */
  readonly greatestFoe: number;
}

/** Coins a level to spend or flaunt for a dropped die (R26). */
export const FLAUNT = 1000;

/** A Level check takes all three (R25). */
export function earnsLevelCheck(home: Pick<Homecoming, "classSuccess" | "survived" | "spoils">): boolean {
  return home.classSuccess && home.survived && home.spoils;
}

/** Whether defeating it drops a die (R26). */
export function isGreaterFoe(hitDice: number, level: number): boolean {
  return hitDice > level;
}

/** One for 1,000 coins a level, and one for a greater foe (R26). */
export function dropsEarned({
  level,
  flaunted,
  greatestFoe,
}: Pick<Homecoming, "level" | "flaunted" | "greatestFoe">): number {
  return Number(flaunted >= FLAUNT * level) + Number(isGreaterFoe(greatestFoe, level));
}

/** Equal shares in whole coins. What is left over goes one each to the first (R36). */
export function sharesOf(coins: number, among: number): number[] {
  return Array.from({ length: among }, (_, place) => Math.floor(coins / among) + Number(place < coins % among));
}
