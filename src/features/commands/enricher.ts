import { parseCommand } from "../../foundry/data/commands.ts";
import { gameOf } from "../../foundry/data/games.ts";
import { actingActors } from "../../foundry/data/party.ts";
import { provided } from "../../foundry/data/registry.ts";
import { referenceIn, withNumbers } from "../../foundry/data/roll-data.ts";
import { type ActionEvent, actionEventOf } from "../../foundry/dom/action-event.ts";
import { renderTemplate } from "../../foundry/dom/templates.ts";
import { localize, refuse } from "../../foundry/i18n.ts";
import { adviceOnCharacter } from "../party/index.ts";
import { askFor } from "../requests/index.ts";

export function registerInlineRolls(): void {
  const names = Object.keys(provided.commands).join("|");
  // Foundry calls `onRender` only for an enricher with an `id`, which the types leave out.
  const config: foundry.applications.ux.TextEditor.EnricherConfig & { id: string } = {
    id: "time-puppets-roll",
    pattern: new RegExp(String.raw`\[\[\s{0,20}/\s{0,20}((?:${names})(?:\s[^[\]]*)?)\]\](?:\{([^{}]+)\})?`, "gi"),
    enricher: async ([source, typed = "", label], { rollData = {} } = {}) => {
      const command = withNumbers(typed, typeof rollData === "function" ? rollData() : rollData);
      const holder = document.createElement("span");
      const call = parseCommand(command);
      const reference = "problem" in call && referenceIn(command);
      holder.innerHTML = await renderTemplate("features/commands/inline-roll", {
        ...call,
        ...(reference && { problem: localize("TP.inline.noNumber", { reference }) }),
        source,
        command,
        custom: label,
        askable: game.user.isGM && "roll" in call,
      });
      return holder;
    },
    onRender: (element) => element.addEventListener("click", onClick),
  };
  CONFIG.TextEditor.enrichers.push(config);
}

function onClick(event: Event): void {
  const clicked = actionEventOf(event);
  const command = clicked?.data.command;
  if (!clicked || !command) return;
  event.stopPropagation();
  if (clicked.action === "askFor") void askFor(command, undefined, clicked.data.title);
  else void perform(command, clicked);
}

async function perform(command: string, { ask, element }: ActionEvent): Promise<unknown> {
  const call = parseCommand(command);
  if ("problem" in call) return undefined;
  if (call.run) return call.run();
  const actors = actingActors().filter((actor) => gameOf(actor)?.id === call.game);
  const problem = actors.length === 0 && adviceOnCharacter(call.game);
  if (problem) return refuse("TP.problem", { problem });
  if (actors.length === 0)
    return game.user.isGM ? askFor(command, undefined, element.textContent ?? "") : refuse("TP.inline.nobody");
  for (const actor of actors) await call.roll?.(actor, { ask });
  return undefined;
}
