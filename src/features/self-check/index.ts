/** Tests that a GM runs in their own Foundry. Only this file is loaded at start. */
import { SYSTEM_ID } from "../../foundry/system.ts";

function registerMenu(): void {
  game.settings.registerMenu(SYSTEM_ID, "selfCheck", {
    name: "TP.selfCheck.title",
    label: "TP.selfCheck.title",
    hint: "TP.selfCheck.hint",
    icon: "fa-solid fa-stethoscope",
    restricted: true,
    // Foundry wants the window's class now. This one only fetches the real one.
    type: class extends foundry.applications.api.ApplicationV2 {
      override async render(): Promise<this> {
        await (await import("./window.ts")).openSelfCheck();
        return this;
      }
    },
  });
}

export function register(): void {
  Hooks.once("init", registerMenu);
}
