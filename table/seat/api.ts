import { escape, keyBy, mapValues, pick } from "es-toolkit";
import Handlebars from "handlebars/dist/handlebars.js";
import type { Data } from "../protocol.ts";
import * as objects from "../shared/objects.ts";
import { ApplicationV2, instances } from "./applications/application.ts";
import { DialogV2 } from "./applications/dialog.ts";
import { ActorSheetV2, ItemSheetV2 } from "./applications/document-sheet.ts";
import { getDragEventData } from "./applications/drag.ts";
import { enrichHTML } from "./applications/enrich.ts";
import { createTextInput } from "./applications/form-fields.ts";
import { HandlebarsApplicationMixin } from "./applications/handlebars-mixin.ts";
import { DocumentSheetConfig } from "./applications/sheet-registry.ts";
import { loadTemplates, renderTemplate } from "./applications/templates.ts";
import { CONFIG, CONST, getDocumentClass } from "./config.ts";
import * as fields from "./data/fields.ts";
import { TypeDataModel } from "./data/model.ts";
import * as documents from "./documents/index.ts";
import { fromUuid, fromUuidSync } from "./documents/uuid.ts";
import { canvas, game, ui } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { KeyboardManager } from "./keybindings.ts";
import { loadTexture } from "./map/board.ts";
import { tokenHud } from "./map/hud.ts";
import { TokenRuler } from "./map/ruler.ts";
import { Token } from "./map/token.ts";
import { modes, modeSetting } from "./message-modes.ts";
import { Roll } from "./roll.ts";
import { Semaphore } from "./semaphore.ts";
import { debounce, session } from "./session.ts";
import { AdventureImporter, JournalEntrySheet, MacroConfig, RollTableSheet } from "./sheets/library-sheets.ts";
import { CombatTracker } from "./sidebar/combat-tracker.ts";
import { strict } from "./strict.ts";
import { isNewerVersion } from "./version.ts";

function strictTree(name: string, members: Data): object {
  const branch = (member: unknown, key: string): unknown =>
    objects.isData(member) ? strictTree(`${name}.${key}`, member) : member;
  return strict(name, mapValues(members, branch));
}

function hasVideoExtension(src: string): boolean {
  return /\.(m4v|mp4|ogv|webm)(\?.*)?$/i.test(src);
}

function foundryNamespace(): object {
  const { deepClone, expandObject, getProperty, hasProperty, mergeObject, randomID, setProperty } = objects;
  const helpers = { deepClone, expandObject, getProperty, hasProperty, mergeObject, randomID, setProperty };
  return strictTree("foundry", {
    abstract: { TypeDataModel },
    data: { fields: { ...fields }, ...(session.core >= 14 && { operators: pick(objects, ["ForcedDeletion"]) }) },
    canvas: { loadTexture, placeables: { Token, tokens: { TokenRuler } } },
    helpers: { interaction: { KeyboardManager }, media: { VideoHelper: { hasVideoExtension } } },
    applications: {
      instances,
      api: { ApplicationV2, DialogV2, HandlebarsApplicationMixin },
      apps: { DocumentSheetConfig },
      fields: { createTextInput },
      handlebars: { loadTemplates, renderTemplate },
      sheets: { ActorSheetV2, ItemSheetV2 },
      sidebar: { tabs: { CombatTracker } },
      ux: { TextEditor: { implementation: { enrichHTML, getDragEventData } } },
    },
    utils: { ...helpers, Semaphore, debounce, escapeHTML: escape, fromUuid, fromUuidSync, isNewerVersion },
  });
}

/** V14's list of statuses also has each one under its id. */
function keyStatuses(): void {
  let list = CONFIG.statusEffects;
  const set = (given: typeof list): void => {
    list = Object.assign(
      [...given],
      keyBy(given, ({ id }) => id),
    );
  };
  set(list);
  Object.defineProperty(CONFIG, "statusEffects", { get: () => list, set });
}

function configure(): void {
  const extras: Record<string, object> = {
    Actor: { trackableAttributes: {} },
    Token: { objectClass: Token, rulerClass: TokenRuler },
    ChatMessage: session.core >= 14 ? { modes: modes() } : {},
  };
  for (const documentClass of Object.values(documents)) {
    const name = documentClass.documentName;
    const config = { documentClass, dataModels: {}, typeLabels: {}, ...extras[name] };
    Object.assign(CONFIG, { [name]: strict(`CONFIG.${name}`, config) });
  }
  if (session.core >= 14) keyStatuses();
  canvas.tokens.hud = tokenHud;
  CONFIG.ui = strict("CONFIG.ui", { combat: CombatTracker });
  Object.assign(CONFIG.Dice, { rolls: [Roll] }, session.core === 13 && { rollModes: modes() });

  DocumentSheetConfig.registerSheet(documents.JournalEntry, "core", JournalEntrySheet);
  DocumentSheetConfig.registerSheet(documents.RollTable, "core", RollTableSheet);
  DocumentSheetConfig.registerSheet(documents.Macro, "core", MacroConfig);
  DocumentSheetConfig.registerSheet(documents.Adventure, "core", AdventureImporter);

  const mode = new fields.StringField({ required: true, choices: modes() });
  game.settings.register("core", modeSetting(), {
    type: mode,
    default: Object.keys(modes())[0],
    onChange: () => ui.chat?.drawModes(),
  });
  game.settings.register("core", "noCanvas", { type: Boolean, default: false });
  game.settings.register("core", documents.Combat.CONFIG_SETTING, { scope: "world", default: { skipDefeated: false } });
}

/** Puts Foundry's public names on the seat's window, as the chosen version has them. */
export function installApi(): void {
  configure();
  const names = { CONFIG, CONST, Hooks, Roll, canvas, game, ui, fromUuid, fromUuidSync, getDocumentClass };
  Object.assign(globalThis, documents, names, { Handlebars, foundry: foundryNamespace() });
}
