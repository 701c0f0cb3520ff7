/** Reads a command such as `task crafting routine`, for inline rolls and requests. */
import { games } from "./games.ts";
import type { CommandParser } from "./inline-command.ts";
import { localize } from "../i18n.ts";
import { inlineArrival } from "../../features/party/arrival.ts";
import { inlineCondition } from "../../features/conditions/condition-card.ts";
import { inlineTally } from "../../features/commands/tally-card.ts";

const LONGEST = 200;

/** Words, or phrases in straight or curly quotes. */
function wordsOf(command: string): string[] {
  return [...command.matchAll(/["“”„]([^"“”„]*)["“”„]?|[^\s"“”„]+/g)]
    .map(([word, quoted]) => (quoted ?? word).trim())
    .filter(Boolean);
}

/** By the command's name: the games' own, and those that they share. */
export function commandParsers(): Map<string, CommandParser> {
  return new Map([
    ["condition", inlineCondition],
    ["arrive", inlineArrival],
    ["tally", inlineTally],
    ...games.flatMap(({ inlineRolls }) => Object.entries(inlineRolls)),
  ]);
}

export function parseCommand(command: string): ReturnType<CommandParser> {
  if (command.length > LONGEST) return { problem: localize("TP.inline.tooLong", { most: LONGEST }) };
  const [name = "", ...words] = wordsOf(command);
  return commandParsers().get(name.toLowerCase())?.(words) ?? { problem: localize("TP.inline.unknown", { name }) };
}

/** Gives each command in rich text the label that its button would have, for `plainText`. */
export function withLabels(html: string): string {
  return html.replaceAll(/\[\[\/([^[\]]*)\]\](?!\{)/g, (source, command: string) => {
    const call = parseCommand(command);
    return "label" in call ? `${source}{${foundry.utils.escapeHTML(call.label)}}` : source;
  });
}
