import { find, h, iconButton } from "../../shared/dom.ts";
import type { ApplicationV2 } from "../applications/application.ts";
import { CONFIG } from "../config.ts";
import { game, ui } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { ChatLog } from "./chat-log.ts";
import { CompendiumDirectory } from "./compendia.ts";
import { ActorDirectory, ItemDirectory, JournalDirectory, RollTableDirectory, SceneDirectory } from "./directory.ts";
import { Hotbar } from "./hotbar.ts";
import { SettingsTab } from "./settings-tab.ts";

/** Draws the tabs, the chat and the hotbar. Pressing the open tab folds it away, which gives the chat its room. */
export async function drawSidebar(): Promise<void> {
  const tabs: [label: string, icon: string, app: ApplicationV2][] = [
    ["Combat", "hand-fist", new CONFIG.ui.combat()],
    ["Actors", "user", new ActorDirectory({ id: "actors", collection: "Actor" })],
    ["Items", "suitcase", new ItemDirectory({ id: "items", collection: "Item" })],
    ["Scenes", "map", new SceneDirectory({ id: "scenes", collection: "Scene" })],
    ["Journal", "book-open", new JournalDirectory({ id: "journal", collection: "JournalEntry" })],
    ["Roll tables", "table-list", new RollTableDirectory({ id: "tables", collection: "RollTable" })],
    ["Compendia", "book-atlas", new CompendiumDirectory({ id: "compendium" })],
    ["Settings", "gear", new SettingsTab({ id: "settings" })],
  ];
  const parts = tabs.map(([label, icon, { id }]) => {
    const opener = iconButton(label, icon, () => changeTab(opener.ariaPressed === "true" ? "" : id));
    opener.dataset.tab = id;
    return { id, opener, panel: h("div.sidebar-panel", h("section", { id })) };
  });
  const changeTab = (open: string): void => {
    document.body.classList.toggle("folded", !open);
    for (const { id, opener, panel } of parts) {
      opener.ariaPressed = String(id === open);
      panel.hidden = id !== open;
    }
  };
  const nav = h("nav", { id: "sidebar-tabs", "aria-label": "Sidebar" }, ...parts.map(({ opener }) => opener));
  find("#sidebar").append(nav, ...parts.map(({ panel }) => panel));
  changeTab(game.combat ? "combat" : "actors");
  Hooks.on("createCombat", () => changeTab("combat"));

  const apps = [...tabs.map(([, , app]) => app), new ChatLog(), new Hotbar()];
  Object.assign(ui, Object.fromEntries(apps.map((app) => [app.id, app])), { sidebar: { changeTab } });
  if (ui.combat) game.combats.apps.push(ui.combat);
  await Promise.all(apps.map((app) => app.render({ force: true })));
}
