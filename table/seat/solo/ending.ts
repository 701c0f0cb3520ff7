import { partition } from "es-toolkit";
import type { Ending, Solo } from "../../samples/sample.ts";
import { button, h, iconButton } from "../../shared/dom.ts";
import { ADVENTURES, SOLOS } from "../../shared/samples.ts";
import { say } from "../../shared/words.ts";
import { game } from "../game.ts";
import { refuse } from "../notifications.ts";
import { currentSample, session } from "../session.ts";

function translated({ title, text }: Ending): Ending {
  return { title: say(title), text: say(text) };
}

/** How the solo fight has ended, if it has. An undo can take that back. */
export function endingOf({ won, lost }: Solo): Ending | undefined {
  const { combat, scenes } = game;
  if (scenes.viewed?.id !== currentSample().scene._id) return undefined;
  if (!combat) return { title: say("The fight is over"), text: say("The Guide has ended it.") };
  if (!combat.started) return undefined;
  const [mine, foes] = partition(combat.combatants.contents, ({ isOwner }) => isOwner);
  if (mine.every(({ isDefeated }) => isDefeated)) return translated(lost);
  return foes.every(({ isDefeated }) => isDefeated) ? translated(won) : undefined;
}

/** The ending, and what to do next. */
export function endingCard({ title, text }: Ending, close: () => void): HTMLElement[] {
  const { sample } = session;
  const again = button(say("Fight again"), "rotate-right", async () => {
    again.disabled = true;
    await session
      .fightAgain()
      .catch(refuse)
      .finally(() => (again.disabled = false));
  });
  const otherGames = SOLOS.filter(([id]) => id !== sample).map(([id, solo]) =>
    button(say("Try {game}", { game: solo.game }), "dice", () => session.go({ sample: id })),
  );
  return [
    h("strong", title),
    iconButton(say("Close"), "xmark", close),
    h("p", text),
    h(
      "nav",
      { "aria-label": say("What next") },
      again,
      ...otherGames,
      button(say("Be the Guide"), "binoculars", () => session.go({ sample, seats: ["guide"] })),
      button(say("Run an adventure"), "map", () => session.go(ADVENTURES)),
    ),
  ];
}
