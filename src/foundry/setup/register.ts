import { StashSheet } from "../../features/sheets/stash-sheet.ts";
import { addTools } from "../../features/tools/toolbars.ts";
import { SystemTracker } from "../../features/tracker/tracker.ts";
import { SystemRuler } from "../canvas/ruler.ts";
import { SystemToken } from "../canvas/token.ts";
import { noteTokenTargeted } from "../combat/targets.ts";
import { type GameDefinition, games, keyIn } from "../data/games.ts";
import { StashModel } from "../data/holder.ts";
import { SystemActiveEffect } from "../documents/active-effect.ts";
import { SystemActor } from "../documents/actor.ts";
import { SystemAdventure } from "../../features/adventures/adventure.ts";
import { SystemMessage } from "../documents/chat-message.ts";
import { SystemCombat } from "../documents/combat.ts";
import { SystemCombatant } from "../documents/combatant.ts";
import { SystemItem } from "../documents/item.ts";
import { sharedButtons } from "../cards/draw.ts";
import { SystemTokenDocument } from "../documents/token.ts";
import { preloadTemplates } from "../dom/templates.ts";
import { registerInlineRolls } from "../../features/commands/enricher.ts";
import { tallyButtons } from "../../features/commands/tally-card.ts";
import { registerSelfCheck } from "../../features/self-check/menu.ts";
import { SYSTEM_ID } from "../system.ts";
import { api, cardButtons } from "./api.ts";
import { noteCoreStatuses, registerStatuses, watchConditions } from "../../features/conditions/hooks.ts";
import { openWorld } from "./format.ts";
import { dropOnHotbar, ignoreDoubleClicks } from "../../features/items/hotbar.ts";
import { supportModules } from "../../features/modules/index.ts";
import { hideOtherPacks, localizePackLabels } from "../../features/adventures/packs.ts";
import { keepViewsFresh } from "./refresh.ts";
import { registerSettings } from "./settings.ts";
import { watchSoloTurns } from "../../features/squads/solo.ts";
import { watchCards } from "../cards/watch.ts";
import { begin, welcome, welcomeButtons } from "../../features/adventures/welcome.ts";
import * as sharedCards from "./cards.ts";

/** Plugs the games into Foundry. The first is the one that a new world shows. */
export function register(definitions: readonly GameDefinition[]): void {
  games.push(...definitions);
  noteCoreStatuses();
  supportModules();
  Hooks.once("init", () => {
    registerShared();
    for (const definition of games) registerGame(definition);
  });
  // The names of statuses are strings of the user's language.
  Hooks.once("i18nInit", registerStatuses);
  Hooks.once("setup", localizePackLabels);
  Hooks.once("ready", () => {
    if (!openWorld()) return;
    for (const definition of games) definition.onReady?.();
    watchCards();
    watchConditions();
    watchSoloTurns();
    keepViewsFresh();
    void welcome();
  });
  Hooks.on("targetToken", noteTokenTargeted);
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => dropOnHotbar(data, slot));
  Hooks.on("renderHotbar", (_hotbar, html) => ignoreDoubleClicks(html));
  Hooks.on("importAdventure", (adventure) => {
    for (const definition of games) void definition.onImported?.(adventure);
    void begin(adventure);
  });
  Hooks.on("renderActorDirectory", (_directory, html) => void addTools(html));
  Hooks.on("renderCompendiumDirectory", (_directory, html) => hideOtherPacks(html));
}

function registerShared(): void {
  CONFIG.Actor.documentClass = SystemActor;
  CONFIG.Item.documentClass = SystemItem;
  CONFIG.ActiveEffect.documentClass = SystemActiveEffect;
  CONFIG.Adventure.documentClass = SystemAdventure;
  CONFIG.ChatMessage.documentClass = SystemMessage;
  CONFIG.Combat.documentClass = SystemCombat;
  CONFIG.Combatant.documentClass = SystemCombatant;
  CONFIG.Token.documentClass = SystemTokenDocument;
  CONFIG.Token.objectClass = SystemToken;
  CONFIG.Token.rulerClass = SystemRuler;
  CONFIG.ui.combat = SystemTracker;
  Object.assign(CONFIG.Actor.dataModels, { stash: StashModel });
  const stashSheet = { types: ["stash"], makeDefault: true, label: "TYPES.Actor.stash" };
  foundry.applications.apps.DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, StashSheet, stashSheet);
  Object.assign(CONFIG.ChatMessage.dataModels, sharedCards);
  Object.assign(sharedButtons, cardButtons, tallyButtons, welcomeButtons);
  registerSettings();
  registerSelfCheck();
  registerInlineRolls();
  preloadTemplates();
  const rules = Object.fromEntries(games.map((definition) => [definition.id, definition.rules]));
  Object.assign(game.system, { api: Object.assign({ rules }, api, ...games.map((definition) => definition.api)) });
}

function registerGame(definition: GameDefinition): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const label = keyIn(definition, "title");
  for (const [type, { model, sheet }] of Object.entries(definition.actors)) {
    Object.assign(CONFIG.Actor.dataModels, { [type]: model });
    DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, sheet, { types: [type], makeDefault: true, label });
  }
  for (const [type, { model, sheet }] of Object.entries(definition.items)) {
    Object.assign(CONFIG.Item.dataModels, { [type]: model });
    DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, sheet, { types: [type], makeDefault: true, label });
  }
  Object.assign(CONFIG.ChatMessage.dataModels, definition.cards);
  Object.assign(CONFIG.Actor.trackableAttributes, definition.trackable);
  definition.registerSettings();
}
