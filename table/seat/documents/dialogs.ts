import { kebabCase, mapValues, omit, pick } from "es-toolkit";
import type { Data } from "../../protocol.ts";
import { formGroup, h, select } from "../../shared/dom.ts";
import { readTextFromFile, saveDataToFile } from "../../shared/files.ts";
import { applyChanges } from "../../shared/objects.ts";
import { askFor, DialogV2 } from "../applications/dialog.ts";
import { documentConfig } from "../config.ts";
import { game } from "../game.ts";
import { i18n } from "../i18n.ts";
import { notifications } from "../notifications.ts";
import type { Document } from "./document.ts";
import type { WriteOptions } from "./writing.ts";

export function typeLabel(documentName: string, type: string): string {
  return i18n.localize(documentConfig(documentName).typeLabels[type] ?? `TYPES.${documentName}.${type}`);
}

export async function createDialog(
  Class: typeof Document,
  data: Data,
  options: WriteOptions,
  allowed?: string[],
): Promise<unknown> {
  const { documentName } = Class;
  const types = Class.TYPES.filter((type) => type !== "base" && (!allowed || allowed.includes(type)));
  const labels = Object.fromEntries(types.map((type) => [type, typeLabel(documentName, type)]));
  const title = `Create ${documentName}`;
  const fields = [
    formGroup("Name", h("input", { name: "name", type: "text", value: data.name as string, autofocus: true })),
    types.length > 0 && formGroup("Type", select({ name: "type" }, labels, data.type)),
  ];
  const answer = await askFor(title, fields, title);
  if (!answer) return null;
  const chosen = Object.fromEntries(answer) as { name: string; type?: string };
  const name = chosen.name.trim() || (labels[chosen.type ?? ""] ?? documentName);
  return Class.create({ ...data, ...chosen, name }, { renderSheet: true, ...options });
}

export async function deleteDialog(document: Document, options: Data, operation: WriteOptions): Promise<unknown> {
  const content = h("div", h("p", `Delete ${document.name || "it"}? This cannot be undone.`));
  const yes = { callback: (): unknown => document.delete(operation) };
  return DialogV2.confirm({ window: { title: `Delete ${document.documentName}` }, content, yes, ...options });
}

export async function renameDialog(document: Document): Promise<void> {
  const field = h("input", { name: "name", type: "text", value: document.name, required: true, autofocus: true });
  const answer = await askFor(`Rename ${document.name}`, [formGroup("Name", field)], "Rename");
  if (answer) await document.update({ name: answer.get("name") });
}

/** What belongs to a document's place in this world, and so neither leaves with it nor comes with an import. */
const LOCAL_FIELDS = ["_id", "folder", "sort", "ownership"];

export function exportToJSON(document: Document): void {
  const { id: systemId, version: systemVersion } = game.system;
  const exportSource = { worldId: "practice", uuid: document.uuid, coreVersion: game.version, systemId, systemVersion };
  const data = applyChanges(omit(document.toObject(), LOCAL_FIELDS), { _stats: { exportSource } });
  const filename = `fvtt-${document.documentName}-${kebabCase(document.name)}.json`;
  saveDataToFile(JSON.stringify(data, null, 2), "application/json", filename);
}

export async function importFromJSON(document: Document, json: string): Promise<Document> {
  const imported = new (document.constructor as typeof Document)(JSON.parse(json) as Data).toObject();
  await document.update({ ...imported, ...pick(document._source, LOCAL_FIELDS) }, { diff: false, recursive: false });
  return document;
}

export async function importFromJSONDialog(document: Document): Promise<void> {
  const field = formGroup("Exported file", h("input", { type: "file", name: "data", accept: ".json" }));
  const file = (await askFor(`Import ${document.name}`, [field], "Import"))?.get("data");
  if (!(file instanceof File) || !file.name) return;
  await document.importFromJSON(await readTextFromFile(file)).catch((error: Error) => {
    notifications.error("{file} could not be imported: {why}", { format: { file: file.name, why: error.message } });
  });
}

export async function ownershipDialog(document: Document): Promise<void> {
  const current = document._source.ownership as Record<string, number>;
  const levels = { 0: "None", 1: "Limited", 2: "Observer", 3: "Owner" };
  const rows = game.users.players.map(({ id, name }) =>
    formGroup(name, select({ name: id }, levels, current[id] ?? current.default)),
  );
  const answer = await askFor(`Who may use ${document.name}`, rows);
  if (answer) await document.update({ ownership: mapValues(Object.fromEntries(answer), Number) });
}
