import { type Tool, gameNamed, shownGames } from "../../foundry/data/games.ts";
import { actionEventOf } from "../../foundry/dom/action-event.ts";
import { renderTemplate } from "../../foundry/dom/templates.ts";
import { adviceOnCharacter } from "../party/index.ts";

function isOffered({ offered, betweenFights }: Tool, inFight: boolean): boolean {
  if (inFight && betweenFights) return false;
  return offered?.() ?? game.user.isGM;
}

const FEW_TOOLS = 3;

export interface Toolbar {
  id: string;
  tools: (Tool & { key: string })[];
  look: "few" | "icons" | "named";
}

/** The tools that this user is offered, by game, for `templates/features/tools/tools.hbs`. */
export function toolbars(inFight = false): Toolbar[] {
  return shownGames()
    .map(({ id, tools: all }): Toolbar => {
      const tools = Object.entries(all).flatMap(([key, tool]) => (isOffered(tool, inFight) ? { key, ...tool } : []));
      const many = inFight ? "icons" : "named";
      return { id, tools, look: tools.length > FEW_TOOLS ? many : "few" };
    })
    .filter(({ tools }) => tools.length > 0);
}

export function runTool({ dataset }: HTMLElement): void {
  void gameNamed(dataset.game)?.tools[dataset.key ?? ""]?.run();
}

/** Puts the tools at the foot of the list of actors. */
export async function addTools(directory: HTMLElement): Promise<void> {
  const advice = adviceOnCharacter(...shownGames().map(({ id }) => id));
  const html = await renderTemplate("features/tools/tools", {
    toolbars: toolbars(),
    advice,
    skin: shownGames()[0]?.id,
  });
  directory.querySelector(".tp-toolbars")?.remove();
  directory.insertAdjacentHTML("beforeend", html);
  directory.querySelector(".tp-toolbars")?.addEventListener("click", (event) => {
    const clicked = actionEventOf(event);
    if (clicked) runTool(clicked.element);
  });
}
