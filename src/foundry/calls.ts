/** Reads a command such as `task crafting routine`, for inline rolls and requests. */
import { games } from "./games.ts";
import { say } from "./text.ts";

/** Something that a journal or a request calls for. */
export interface Call {
  readonly game: string;
  readonly label: string;
  readonly icon: string;
  /** What each character rolls. A call that has this can also be sent to the players as a request. */
  roll?(actor: Actor.Implementation, options: { ask: boolean; request?: string; tool?: string }): Promise<unknown>;
  odds?(actor: Actor.Implementation): string;
  /** The things that a character could use for it, which a request offers beside the plain roll. */
  tools?(actor: Actor.Implementation): { id: string; label: string; odds: string }[];
  /** The command that a request stores, naming whatever would otherwise differ between users. Undefined if refused. */
  pinned?(): string | undefined;
  /** What the GM does, in place of a roll. */
  run?(): Promise<unknown>;
}

/** Reads the words after the command. A problem is a sentence that names its cause. */
export type InlineRoll = (words: readonly string[]) => Call | { readonly problem: string };

const LONGEST = 200;

/** Words, or phrases in straight or curly quotes. */
function wordsOf(command: string): string[] {
  return [...command.matchAll(/["“”„]([^"“”„]*)["“”„]?|[^\s"“”„]+/g)]
    .map(([word, quoted]) => (quoted ?? word).trim())
    .filter(Boolean);
}

export function readCall(command: string): ReturnType<InlineRoll> {
  if (command.length > LONGEST) return { problem: say("TP.inline.tooLong", { most: LONGEST }) };
  const [name = "", ...words] = wordsOf(command);
  const read = games
    .flatMap(({ inlineRolls }) => Object.entries(inlineRolls))
    .find(([known]) => known === name.toLowerCase());
  return read?.[1](words) ?? { problem: say("TP.inline.unknown", { name }) };
}
