import { kebabCase, omit, pick } from "es-toolkit";
import type { Data } from "../../protocol.ts";
import { formGroup, h, select } from "../../shared/dom.ts";
import { isData } from "../../shared/objects.ts";
import { DialogV2 } from "../applications/dialog.ts";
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
  const content = h(
    "div",
    {},
    formGroup("Name", h("input", { name: "name", type: "text", value: data.name as string, autofocus: true })),
    types.length > 0 && formGroup("Type", select({ name: "type" }, labels, data.type)),
  );
  const title = `Create ${documentName}`;
  const answer = await DialogV2.input({ window: { title }, content, ok: { label: title } });
  if (!isData(answer)) return null;
  const name = String(answer.name).trim() || (labels[String(answer.type)] ?? documentName);
  return Class.create({ ...data, ...answer, name }, { renderSheet: true, ...options });
}

export async function deleteDialog(document: Document): Promise<unknown> {
  const content = h("div", {}, h("p", {}, `Delete ${document.name}? This cannot be undone.`));
  return (
    (await DialogV2.confirm({ window: { title: `Delete ${document.documentName}` }, content })) && document.delete()
  );
}

export function saveDataToFile(data: string, type: string, filename: string): void {
  h("a", { href: URL.createObjectURL(new Blob([data], { type })), download: filename }).click();
}

/** What belongs to a document's place in this world, and so neither leaves with it nor comes with an import. */
const LOCAL_FIELDS = ["_id", "folder", "sort", "ownership"];

export function exportToJSON(document: Document): void {
  const json = JSON.stringify(omit(document.toObject(), LOCAL_FIELDS), null, 2);
  saveDataToFile(json, "application/json", `fvtt-${document.documentName}-${kebabCase(document.name)}.json`);
}

export async function importFromJSON(document: Document, json: string): Promise<Document> {
  const imported = new (document.constructor as typeof Document)(JSON.parse(json) as Data).toObject();
  await document.update({ ...imported, ...pick(document._source, LOCAL_FIELDS) }, { diff: false, recursive: false });
  return document;
}

export async function importFromJSONDialog(document: Document): Promise<void> {
  const file = await DialogV2.prompt({
    window: { title: `Import ${document.name}` },
    content: h("div", {}, formGroup("Exported file", h("input", { type: "file", name: "data", accept: ".json" }))),
    ok: { label: "Import", callback: (_event, { form }) => form?.querySelector("input")?.files?.[0] ?? null },
  });
  if (!(file instanceof File)) return;
  await document.importFromJSON(await file.text()).catch((error: Error) => {
    notifications.error("{file} could not be imported: {why}", { format: { file: file.name, why: error.message } });
  });
}

export async function ownershipDialog(document: Document): Promise<void> {
  const current = document._source.ownership as Record<string, number>;
  const levels = { 0: "None", 1: "Limited", 2: "Observer", 3: "Owner" };
  const rows = game.users.players.map(({ id, name }) =>
    formGroup(name, select({ name: id, "data-dtype": "Number" }, levels, current[id] ?? current.default)),
  );
  const ownership = await DialogV2.input({
    window: { title: `Who may use ${document.name}` },
    content: h("div", {}, ...rows),
  });
  if (ownership) await document.update({ ownership });
}
