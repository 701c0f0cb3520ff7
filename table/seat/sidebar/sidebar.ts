import { find, h, iconButton } from "../../shared/dom.ts";
import { say } from "../../shared/words.ts";
import type { ApplicationV2 } from "../applications/application.ts";
import { CONFIG } from "../config.ts";
import { game, ui } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { currentSample } from "../session.ts";
import { ChatLog } from "./chat-log.ts";
import { CompendiumDirectory } from "./compendia.ts";
import { ActorDirectory, ItemDirectory, JournalDirectory, RollTableDirectory, SceneDirectory } from "./directory.ts";
import { Hotbar } from "./hotbar.ts";
import { SettingsTab } from "./settings-tab.ts";

type Tab = [label: string, icon: string, app: ApplicationV2];

/** As in Foundry, it starts closed, and shows one tab at a time. Pinning the chat stands in for popping it out. */
export class Sidebar {
  readonly tabGroups = { primary: "chat" };
  #expanded = false;
  #chatPinned = false;
  readonly #openers = new Map<string, HTMLElement>();
  readonly #panels = new Map<string, HTMLElement>();
  readonly #pin = iconButton(say("Keep the chat in view"), "thumbtack", () => this.pinChat(!this.#chatPinned));

  constructor(tabs: Tab[]) {
    for (const [label, icon, { id }] of tabs) {
      const opener = iconButton(label, icon, () => this.#onClickTab(id));
      opener.dataset.tab = id;
      this.#openers.set(id, opener);
      // The chat has a place of its own on the page.
      if (id !== "chat") this.#panels.set(id, h("div.sidebar-panel", h("section", { id })));
    }
    const nav = h("nav", { id: "sidebar-tabs", "aria-label": say("Sidebar") }, ...this.#openers.values(), this.#pin);
    find("#sidebar").append(nav, ...this.#panels.values());
    this.#draw();
  }

  get expanded(): boolean {
    return this.#expanded;
  }

  get showsChat(): boolean {
    return this.#chatPinned || this.#shows("chat");
  }

  /** A closed sidebar stays closed. */
  changeTab(tab: string, group: string): void {
    if (group !== "primary" || !this.#openers.has(tab))
      throw new Error(`The sidebar has no tab "${tab}" in the group "${group}".`);
    this.tabGroups.primary = tab;
    this.#draw();
    Hooks.callAll("changeSidebarTab", Reflect.get(ui, tab));
  }

  expand(): void {
    this.toggleExpanded(true);
  }

  collapse(): void {
    this.toggleExpanded(false);
  }

  toggleExpanded(expanded = !this.#expanded): void {
    this.#expanded = expanded;
    this.#draw();
    Hooks.callAll("collapseSidebar", this, !expanded);
  }

  pinChat(pinned: boolean): void {
    this.#chatPinned = pinned;
    this.#draw();
  }

  #shows(tab: string): boolean {
    return this.#expanded && this.tabGroups.primary === tab;
  }

  #onClickTab(tab: string): void {
    if (this.#shows(tab)) return this.collapse();
    this.changeTab(tab, "primary");
    if (!this.#expanded) this.expand();
  }

  #draw(): void {
    for (const [id, opener] of this.#openers) opener.ariaPressed = String(this.#shows(id));
    for (const [id, panel] of this.#panels) panel.hidden = !this.#shows(id);
    this.#pin.ariaPressed = String(this.#chatPinned);
    document.body.classList.toggle("shows-panel", this.#expanded && !this.#shows("chat"));
    document.body.classList.toggle("shows-chat", this.showsChat);
    if (this.showsChat) ui.chat?.clearNotifications();
  }
}

/** Draws the tabs and the hotbar. A sample with a fight opens as its users would have left it: on tracker and chat. */
export async function drawSidebar(): Promise<void> {
  const tabs: Tab[] = [
    [say("Chat"), "comments", new ChatLog()],
    [say("Combat"), "hand-fist", new CONFIG.ui.combat()],
    [say("Actors"), "user", new ActorDirectory({ id: "actors", collection: "Actor" })],
    [say("Items"), "suitcase", new ItemDirectory({ id: "items", collection: "Item" })],
    [say("Scenes"), "map", new SceneDirectory({ id: "scenes", collection: "Scene" })],
    [say("Journal"), "book-open", new JournalDirectory({ id: "journal", collection: "JournalEntry" })],
    [say("Roll tables"), "table-list", new RollTableDirectory({ id: "tables", collection: "RollTable" })],
    [say("Compendia"), "book-atlas", new CompendiumDirectory({ id: "compendium" })],
    [say("Settings"), "gear", new SettingsTab({ id: "settings" })],
  ];
  const sidebar = new Sidebar(tabs);
  const apps = [...tabs.map(([, , app]) => app), new Hotbar()];
  Object.assign(ui, Object.fromEntries(apps.map((app) => [app.id, app])), { sidebar });
  if (currentSample().combat) {
    sidebar.pinChat(true);
    sidebar.changeTab(game.combat ? "combat" : "actors", "primary");
    sidebar.expand();
  }
  if (ui.combat) game.combats.apps.push(ui.combat);
  await Promise.all(apps.map((app) => app.render({ force: true })));
}
