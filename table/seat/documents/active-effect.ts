import type { Data } from "../../protocol.ts";
import { getProperty, setProperty } from "../../shared/objects.ts";
import { baseFields, flag, image, number, optionalText, SetField, text } from "../data/document-fields.ts";
import { ArrayField, ObjectField, SchemaField, StringField, type Schema } from "../data/fields.ts";
import { game } from "../game.ts";
import { Document } from "./document.ts";

/** V14's names for V13's modes, in the order of their numbers. Ten times the number is the usual priority. */
const TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

const OPERATIONS: Readonly<Record<string, (current: number, value: number) => number>> = {
  multiply: (current, value) => current * value,
  add: (current, value) => current + value,
  subtract: (current, value) => current - value,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_current, value) => value,
};

interface Change {
  key: string;
  type: string;
  value: unknown;
  priority: number;
}

function isV14(): boolean {
  return game.release.generation >= 14;
}

/** An effect has statuses, and changes numbers. Here it has no duration, and changes nothing but numbers. */
export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";
  declare statuses: Set<string>;
  declare disabled: boolean;
  declare transfer: boolean;

  /** V14 moved `changes` into `system`, and names a change's `type` where V13 numbers its `mode`. */
  static override defineSchema(): Schema {
    const change = { key: text(), value: text(), priority: number(null) };
    const changes = new ArrayField(
      new SchemaField(
        isV14() ? { ...change, type: text("add"), phase: text("initial") } : { ...change, mode: number(2) },
      ),
    );
    return {
      ...baseFields(),
      name: new StringField({ required: true, blank: false }),
      img: image(),
      description: text(),
      origin: optionalText(),
      disabled: flag(),
      transfer: flag(true),
      statuses: new SetField(new StringField()),
      ...(isV14()
        ? { system: new SchemaField({ changes }), showIcon: number(1) }
        : { system: new ObjectField(), changes }),
    };
  }

  static override migrateData(source: Data): Data {
    if (isV14() && Array.isArray(source.changes)) {
      const changes = source.changes.map(({ mode, ...change }: Data) => ({
        type: TYPES[Number(mode ?? 2)],
        ...change,
      }));
      setProperty(source, "system.changes", changes);
      delete source.changes;
    }
    return super.migrateData(source);
  }

  /** A system overrides this for an effect that should not count. */
  get isSuppressed(): boolean {
    return false;
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }
}

function changesOf(effect: ActiveEffect): Change[] {
  const changes = getProperty(effect, isV14() ? "system.changes" : "changes") as Data[];
  return changes.map(({ key, mode, type = TYPES[Number(mode)], value, priority }) => ({
    key: String(key),
    type: String(type),
    value,
    priority: Number(priority ?? 10 * TYPES.indexOf(type === "subtract" ? "add" : String(type))),
  }));
}

/** Changes an actor's prepared data, and never its source. */
export function applyEffects(actor: Data, effects: readonly ActiveEffect[]): void {
  for (const { key, type, value } of effects.flatMap(changesOf).toSorted((a, b) => a.priority - b.priority)) {
    const [current, operation] = [getProperty(actor, key), OPERATIONS[type]];
    if (typeof current === "number" && operation) setProperty(actor, key, operation(current, Number(value) || 0));
  }
}

/** V13 draws an effect that has a status. V14 draws one with no duration only if its `showIcon` says "always". */
export function isDrawn(effect: ActiveEffect): boolean {
  return isV14() ? getProperty(effect, "showIcon") === 2 : effect.statuses.size > 0;
}
