/** The combat tracker, with rows that show harm, actions and the buttons of a turn. */
import { SystemTracker } from "./tracker.ts";

export { type ActionsView, type RowButton, actionsView } from "./rows.ts";
export { SystemTracker } from "./tracker.ts";

export function register(): void {
  Hooks.once("init", () => {
    CONFIG.ui.combat = SystemTracker;
  });
  Hooks.on("timePuppets.refresh", () => void ui.combat?.render({ parts: ["tracker"] }));
}
