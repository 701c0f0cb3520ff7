import { actingActors } from "./fights/presence.ts";
import { askFor } from "./actions.ts";
import { gameOf, games } from "./games.ts";
import { type Pressed, pressOf } from "./sheets/press.ts";
import { renderTemplate } from "./templates.ts";
import { refuse, say } from "./text.ts";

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
export function wordsOf(command: string): string[] {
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

/** Rich text with its links and inline rolls. Secrets are shown to the owner of the document that it is from. */
export async function enrich(html: string, source?: Actor.Implementation | Item.Implementation): Promise<string> {
  return (
    html &&
    foundry.applications.ux.TextEditor.implementation.enrichHTML(html, {
      secrets: source?.isOwner ?? false,
      relativeTo: source,
    })
  );
}

export function registerInlineRolls(): void {
  const names = games.flatMap(({ inlineRolls }) => Object.keys(inlineRolls)).join("|");
  // Foundry calls `onRender` only for an enricher with an `id`, which the types leave out.
  const config: foundry.applications.ux.TextEditor.EnricherConfig & { id: string } = {
    id: "time-puppets-roll",
    pattern: new RegExp(String.raw`\[\[\s{0,20}/\s{0,20}((?:${names})(?:\s[^[\]]*)?)\]\](?:\{([^{}]+)\})?`, "gi"),
    enricher: async ([source, command = "", label]) => {
      const holder = document.createElement("span");
      const call = readCall(command);
      holder.innerHTML = await renderTemplate("shared/inline-roll", {
        ...call,
        source,
        command,
        custom: label,
        askable: game.user.isGM && "roll" in call,
      });
      return holder;
    },
    onRender: (element) => element.addEventListener("click", press),
  };
  CONFIG.TextEditor.enrichers.push(config);
}

function press(event: Event): void {
  const pressed = pressOf(event);
  const command = pressed?.data.command;
  if (!pressed || !command) return;
  event.stopPropagation();
  void (pressed.action === "askFor" ? askFor(command, undefined, pressed.data.title) : perform(command, pressed));
}

async function perform(command: string, { ask, element }: Pressed): Promise<unknown> {
  const call = readCall(command);
  if ("problem" in call) return undefined;
  if (call.run) return call.run();
  const actors = actingActors().filter((actor) => gameOf(actor)?.id === call.game);
  if (actors.length === 0)
    return game.user.isGM ? askFor(command, undefined, element.textContent ?? "") : refuse("TP.inline.nobody");
  for (const actor of actors) await call.roll?.(actor, { ask });
  return undefined;
}
