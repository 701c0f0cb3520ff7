/** Inline commands, such as `[[/task crafting]]`, as buttons in journals and chat; and the tally, which is one of them. */
import { provide } from "../../foundry/data/registry.ts";
import { registerInlineRolls } from "./enricher.ts";
import { TallyCard, inlineTally, tallyButtons } from "./tally-card.ts";

export { clearTalliesIn } from "./tally-card.ts";

declare global {
  interface CardModels {
    tally: typeof TallyCard;
  }
}

export function register(): void {
  provide({ cards: { tally: TallyCard }, cardButtons: tallyButtons, commands: { tally: inlineTally } });
  Hooks.once("init", registerInlineRolls);
}
