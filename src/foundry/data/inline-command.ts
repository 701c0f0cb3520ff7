/** Something that a journal or a request calls for. */
export interface InlineCommand {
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
export type CommandParser = (words: readonly string[]) => InlineCommand | { readonly problem: string };
