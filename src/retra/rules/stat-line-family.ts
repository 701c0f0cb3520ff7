/** Works out which game a stat line is from, since that decides what its AC, movement and morale mean. */
import type { StatFamily } from "./stat-line-conversion.ts";

/** Signs of 5e, the third edition and Pathfinder, Dungeon Crawl Classics, Shadowdark, ACKS and Dolmenwood. */
const FOREIGN = [
  /\bchallenge:? [\d/]{1,3} \(|\bCR:? ?\d|weapon attack:|attack roll:|passive perception|\bspeed:? \d{1,3}\b/i,
  /flat-footed|\bCM[BD] [+\d]|\bfort:? ?[+-]\d|\bact:? \dd\d/i,
  /\bLV:? \d|\b(?:mv|move):? (?:double )?near|\bwil:? \d|\b(?:ml|morale):? ?(?:[+-]\d|0\b)|\bD\d\d? R\d/i,
];

/** Labels that only one family prints. The first match wins. */
const SIGNS: readonly (readonly [StatFamily, RegExp])[] = [
  ["sw", /\b(?:cl|hde|challenge level) ?\/ ?xp/i],
  ["ose", /\bD ?\d\d?,? W ?\d\d?,? P ?\d|thac[0o]:? ?\d\d? ?\[/i],
  ["adnd2", /\bclimate(?: ?\/ ?terr|:)|\bactivity cycle\b/i],
  ["adnd1", /% ?in lair|lair (?:chance|probability)|psionic ability|\bfrequency:/i],
  ["ll", /\bno\.? enc\b|\bhoard class/i],
];

export interface Evidence {
  /** The whole text, on one line. */
  readonly text: string;
  readonly armor: string;
  readonly move: string;
}

/** Whether a move is written as feet a turn and then feet a round, as in 120' (40'). */
export function isTurnAndRound(move: string): boolean {
  const [, turn, round] = /^(\d{1,3}) ?(?:'|ft\.?)? ?\((\d{1,3})/i.exec(move) ?? [];
  return Math.abs(Number(turn) / 3 - Number(round)) < 1;
}

/** Undefined where the text does not show it. */
export function familyOf({ text, armor, move }: Evidence): StatFamily | undefined {
  if (FOREIGN.some((sign) => sign.test(text))) return "foreign";
  const signed = SIGNS.find(([, sign]) => sign.test(text));
  if (signed) return signed[0];
  const isPair = /^-?\d\d? ?\[/.test(armor);
  const isFeet = /^[\p{L} ]{0,20}\(?\d{1,3} ?(?:'(?!')|f[te])/iu.test(move);
  if (isPair) return isFeet ? "ose" : /^\d/.test(move) ? "sw" : undefined;
  const armorClass = Number.parseInt(armor);
  if (/^\d\d? ?(?:"|'')/.test(move) && !(armorClass > 10)) return "adnd1";
  if (armorClass > 9 || Number.isNaN(armorClass)) {
    const hasLabels = /# ?at\b.{1,80}\bdam\b|\bsave as\b/i.test(text);
    if (hasLabels && (isFeet || !/^[1-9]/.test(move)) && !(isTurnAndRound(move) && Number.parseInt(move) > 60))
      return "bf";
    if (armorClass !== 10) return undefined;
  }
  if (isFeet || isTurnAndRound(move)) return armorClass < 10 ? "bx" : undefined;
  return /^\d\d?\b/.test(move) && /thac[0o]/i.test(text) ? "adnd2" : undefined;
}
