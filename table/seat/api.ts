import { escape, pick } from "es-toolkit";
import * as objects from "../shared/objects.ts";
import { ApplicationV2, instances } from "./applications/application.ts";
import { DialogV2 } from "./applications/dialog.ts";
import { ActorSheetV2, DocumentSheetV2, ItemSheetV2 } from "./applications/document-sheet.ts";
import { getDragEventData } from "./applications/drag.ts";
import { enrichHTML } from "./applications/enrich.ts";
import { FormDataExtended } from "./applications/form-data.ts";
import { HandlebarsApplicationMixin } from "./applications/handlebars-mixin.ts";
import { DocumentSheetConfig } from "./applications/sheet-registry.ts";
import { getTemplate, Handlebars, loadTemplates, renderTemplate } from "./applications/templates.ts";
import { Collection } from "./collection.ts";
import { CONFIG, CONST, getDocumentClass } from "./config.ts";
import * as fields from "./data/fields.ts";
import { DataModel, TypeDataModel } from "./data/model.ts";
import { Actor } from "./documents/actor.ts";
import { ChatMessage } from "./documents/chat-message.ts";
import { Combat } from "./documents/combat.ts";
import { Combatant } from "./documents/combatant.ts";
import { saveDataToFile } from "./documents/dialogs.ts";
import { Document } from "./documents/document.ts";
import { ActiveEffect, Item } from "./documents/item.ts";
import {
  Adventure,
  Folder,
  JournalEntry,
  JournalEntryPage,
  Macro,
  RollTable,
  TableResult,
} from "./documents/library.ts";
import { Scene } from "./documents/scene.ts";
import { TokenDocument } from "./documents/token.ts";
import { Setting, User } from "./documents/user.ts";
import { fromUuid, fromUuidSync } from "./documents/uuid.ts";
import { canvas, game, ui } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { TokenRuler } from "./map/ruler.ts";
import { Token } from "./map/token.ts";
import { modes, modeSetting } from "./message-modes.ts";
import { Roll } from "./roll.ts";
import { debounce, session } from "./session.ts";
import { AdventureImporter, JournalEntrySheet, MacroConfig, RollTableSheet } from "./sheets/library-sheets.ts";
import { ChatPopout } from "./sidebar/chat-log.ts";
import { CombatTracker } from "./sidebar/combat-tracker.ts";
import { strict } from "./strict.ts";

const DOCUMENTS = {
  ActiveEffect,
  Actor,
  Adventure,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  RollTable,
  Scene,
  Setting,
  TableResult,
  TokenDocument,
  User,
};

function strictTree(name: string, members: object): object {
  const branches = Object.entries(members).map(([key, member]: [string, unknown]) => [
    key,
    objects.isData(member) ? strictTree(`${name}.${key}`, member) : member,
  ]);
  return strict(name, Object.fromEntries(branches) as object);
}

function foundryNamespace(): object {
  const helpers = pick(objects, [
    "deepClone",
    "expandObject",
    "flattenObject",
    "getProperty",
    "hasProperty",
    "mergeObject",
    "randomID",
    "setProperty",
  ]);
  return strictTree("foundry", {
    abstract: { DataModel, TypeDataModel, Document },
    data: { fields: { ...fields }, ...(session.core >= 14 && { operators: pick(objects, ["ForcedDeletion"]) }) },
    dice: { Roll },
    documents: DOCUMENTS,
    canvas: { placeables: { Token, tokens: { TokenRuler } } },
    applications: {
      instances,
      api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
      apps: { DocumentSheetConfig },
      handlebars: { getTemplate, loadTemplates, renderTemplate },
      sheets: { ActorSheetV2, ItemSheetV2 },
      sidebar: { apps: { ChatPopout }, tabs: { CombatTracker } },
      ux: { FormDataExtended, TextEditor: { implementation: { enrichHTML, getDragEventData } } },
    },
    utils: {
      ...helpers,
      Collection,
      debounce,
      escapeHTML: escape,
      fromUuid,
      fromUuidSync,
      getDocumentClass,
      saveDataToFile,
    },
  });
}

function configure(): void {
  const extras: Record<string, object> = {
    Token: { objectClass: Token, rulerClass: TokenRuler },
    ChatMessage: session.core >= 14 ? { modes: modes() } : {},
  };
  for (const documentClass of Object.values(DOCUMENTS)) {
    const name = documentClass.documentName;
    const config = { documentClass, dataModels: {}, typeLabels: {}, ...extras[name] };
    Object.assign(CONFIG, { [name]: strict(`CONFIG.${name}`, config) });
  }
  CONFIG.ui = strict("CONFIG.ui", { combat: CombatTracker });
  Object.assign(CONFIG.Dice, { rolls: [Roll] }, session.core === 13 && { rollModes: modes() });

  DocumentSheetConfig.registerSheet(JournalEntry, "core", JournalEntrySheet);
  DocumentSheetConfig.registerSheet(RollTable, "core", RollTableSheet);
  DocumentSheetConfig.registerSheet(Macro, "core", MacroConfig);
  DocumentSheetConfig.registerSheet(Adventure, "core", AdventureImporter);

  const mode = new fields.StringField({ required: true, choices: modes() });
  game.settings.register("core", modeSetting(), {
    type: mode,
    default: Object.keys(modes())[0],
    onChange: () => ui.chat?.drawModes(),
  });
  game.settings.register("core", Combat.CONFIG_SETTING, { scope: "world", default: { skipDefeated: false } });
}

/** Puts Foundry's public names on the seat's window, as the chosen version has them. */
export function installApi(): void {
  configure();
  const names = { CONFIG, CONST, Handlebars, Hooks, Roll, canvas, game, ui, fromUuid, fromUuidSync, getDocumentClass };
  Object.assign(globalThis, DOCUMENTS, names, { foundry: foundryNamespace() });
}
