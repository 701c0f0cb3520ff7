/** What Foundry's "Import Data" may put in place of an actor or an item. */
import type { AnyObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { localize, refuse } from "../i18n.ts";
import { isInteger } from "../limits.ts";
import { SYSTEM_ID } from "../system.ts";
import { gameOf } from "./games.ts";
import { freshHistory } from "./history.ts";

const MAX_MEGABYTES = 5;

/** Where Foundry notes the system that a file came from: since V13, and before it. */
const ORIGINS = ["_stats.exportSource.systemId", "flags.exportSource.system", "_stats.systemId"];
const RELEASES = ["_stats.exportSource.systemVersion", "_stats.systemVersion"];

type Target = Actor.Implementation | Item.Implementation;

function isRecord(value: unknown): value is AnyObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The text to hand to Foundry, or undefined where the file is wrong and the user has been told why. */
export function checkedImport(target: Target, text: string): string | undefined {
  const refusal = (why: string, values: Record<string, string | number> = {}): undefined =>
    refuse("TP.import.refused", { name: target.name, why: localize(`TP.import.${why}`, values) });
  if (new Blob([text]).size > MAX_MEGABYTES * 2 ** 20) return refusal("tooLarge", { most: MAX_MEGABYTES });
  // Foundry has already read the file as UTF-8. That turns other encodings' letters into U+FFFD, and leaves UTF-16's zeros.
  if (text.includes("\uFFFD") || text.includes("\0")) return refusal("notUTF8");
  let data: unknown;
  try {
    // A byte-order mark counts as white space here, though not in JSON.
    data = JSON.parse(text.trim());
  } catch {
    return refusal("notJSON");
  }

  const { documentName } = target;
  if (!isRecord(data) || !isExportOf(documentName, data)) return refusal(`not${documentName}`);
  const origin = ORIGINS.map((path) => foundry.utils.getProperty(data, path)).find(Boolean);
  if (typeof origin === "string" && origin !== SYSTEM_ID) return refusal("otherSystem", { system: origin });
  // Refuse a newer release's file, since our schemas would drop the fields that they do not know.
  const release = RELEASES.map((path) => foundry.utils.getProperty(data, path)).find(Boolean);
  if (typeof release === "string" && foundry.utils.isNewerVersion(release, game.system.version)) {
    return refusal("newer", { found: release, known: game.system.version });
  }
  if (data.type !== target.type) {
    return refusal("otherType", {
      found: typeName(documentName, data.type),
      wanted: typeName(documentName, target.type),
    });
  }
  if (!gameOf(target)) return JSON.stringify(data);
  const items: unknown[] = Array.isArray(data.items) ? data.items : [];
  const problem = problemIn(target, data, items) ?? readEffects(data.system);
  if (problem) return refusal("damaged", { problem });
  const fresh = withOwnIds(items.map(withFreshHistory));
  return JSON.stringify({ ...withFreshHistory(data), ...(items.length > 0 && { items: fresh }) });
}

/**
 * Gives each item an id of its own. Foundry would keep only one of two that share an id, as after copying in a text
 * editor.
 */
function withOwnIds(items: readonly AnyObject[]): AnyObject[] {
  const taken = new Set<unknown>();
  return items.map((item) => {
    const _id = !item._id || taken.has(item._id) ? foundry.utils.randomID() : item._id;
    taken.add(_id);
    return { ...item, _id };
  });
}

function isExportOf(documentName: string, { name, type, system, items }: AnyObject): boolean {
  const isTyped = typeof name === "string" && typeof type === "string" && isRecord(system);
  return isTyped && Array.isArray(items) === (documentName === "Actor");
}

function typeName(documentName: string, type: unknown): string {
  const key = `TYPES.${documentName}.${String(type)}`;
  return game.i18n.has(key) ? localize(key) : String(type);
}

/**
 * The first thing that is wrong in a file's data. Each item is tried on its own, since Foundry would set an invalid one
 * aside and import the rest. Only our own part is tried: the rest may be in an older Foundry's form until the import
 * migrates it.
 */
function problemIn(target: Target, data: AnyObject, items: readonly unknown[]): string | undefined {
  const ours = (source: unknown): AnyObject => {
    const { name, type, system } = isRecord(source) ? source : {};
    return foundry.utils.deepClone({ name, type, system });
  };
  try {
    const made = [
      [data, Reflect.construct(target.constructor, [ours(data), { strict: true }])],
      ...items.map((item) => [item, Reflect.construct(CONFIG.Item.documentClass, [ours(item)])]),
    ];
    const { getProperty } = foundry.utils;
    return made.flatMap(([given, read]) =>
      misreadIn(given.system, getProperty(read, "_source.system"), `${given.name}: system`),
    )[0];
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
}

function badValue(field: string, value: unknown): string {
  return `${field} = ${JSON.stringify(value).slice(0, 40)}`;
}

/** Each number or box that Foundry would silently make something else of, such as a level that is null or below 0. */
function misreadIn(given: unknown, read: unknown, path: string): string[] {
  if (given instanceof Object && read instanceof Object) {
    const fields = new Map(Object.entries(read));
    return Object.entries(given).flatMap(([key, value]) => misreadIn(value, fields.get(key), `${path}.${key}`));
  }
  if (typeof read === "number") return numberOf(given) === read ? [] : [badValue(path, given)];
  return typeof read === "boolean" && ![read, String(read), Number(read)].includes(Object(given).valueOf())
    ? [badValue(path, given)]
    : [];
}

function numberOf(value: unknown): number {
  return typeof value === "number" || (typeof value === "string" && value.trim()) ? Number(value) : NaN;
}

/** Foundry does not look into a condition's effects, so this makes numbers of them in place. It returns any problem. */
function readEffects(data: unknown): string | undefined {
  if (!(data instanceof Object)) return undefined;
  const effects = isRecord(data) && isRecord(data.effects) ? data.effects : {};
  for (const [key, value] of Object.entries(effects)) {
    if (!isInteger(numberOf(value))) return badValue(`effects.${key}`, value);
    Object.assign(effects, { [key]: numberOf(value) });
  }
  return Object.values(data).map(readEffects).find(Boolean);
}

/**
 * Clears the imported history, which is of another document or time, and resets `voidUntil`, which may be by another
 * server's clock. No card posted so far may change what is imported, and format 1's `receipts` must not become a
 * history. Item ids stay, since `readied` and `worn` hold them.
 */
function withFreshHistory(data: unknown): AnyObject {
  const source = isRecord(data) ? data : {};
  return { ...source, system: { ...(isRecord(source.system) && source.system), ...freshHistory(), receipts: [] } };
}
