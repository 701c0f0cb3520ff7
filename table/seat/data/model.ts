import { mapValues, pick } from "es-toolkit";
import type { Data } from "../../protocol.ts";
import { applyChanges, deepClone, diffObject, expandObject } from "../../shared/objects.ts";
import type { Document } from "../documents/document.ts";
import { SchemaField, type Schema } from "./fields.ts";

export interface ModelContext {
  parent?: Document | null;
  pack?: string | null;
  /** The data is part of a parent's source, which has cleaned and validated it and will prepare the result. */
  owned?: boolean;
}

export interface UpdateOptions {
  dryRun?: boolean;
  recursive?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

/**
 * Stored data with a schema. As in Foundry, this constructor fills in the fields, so a subclass's instance fields
 * overwrite them and its private members do not exist yet. The table's own subclasses use `declare`.
 */
export class DataModel {
  static LOCALIZATION_PREFIXES: string[] = [];
  declare _source: Data;
  declare readonly parent: Document | null;

  constructor(data: Data = {}, context: ModelContext = {}) {
    const source = context.owned ? data : new.target.cleanData(new.target.migrated(expandObject(data)));
    Object.defineProperties(this, {
      _source: { value: source, writable: true },
      parent: { value: context.parent ?? null },
    });
    if (!context.owned) this.validate();
    this._configure(context);
    this._initialize(context);
  }

  static defineSchema(): Schema {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  /** A migration counts only through what it changes in place. */
  static migrated(source: Data): Data {
    this.migrateData(source);
    return source;
  }

  static cleanData(source: Data = {}): Data {
    return this.schema.clean(source) as Data;
  }

  get schema(): SchemaField {
    return (this.constructor as typeof DataModel).schema;
  }

  validate(): void {
    this.schema.validate(this._source, this.constructor.name);
  }

  reset(): void {
    this._initialize({});
  }

  /** Cleans and validates changes, applies them to the source, and returns those that made a difference. */
  updateSource(changes: Data = {}, { dryRun = false, recursive = true }: UpdateOptions = {}): Data {
    const expanded = (this.constructor as typeof DataModel).migrated(expandObject(changes));
    const fields = pick(this.schema.fields, Object.keys(expanded));
    const before = pick(this._source, Object.keys(fields));
    const merged = { ...this._source, ...applyChanges(recursive ? deepClone(before) : {}, expanded) };
    const after = mapValues(fields, (field, name) => field.clean(merged[name], merged));
    for (const [name, field] of Object.entries(fields)) field.validate(after[name], name, merged);
    const diff = diffObject(before, after);
    if (dryRun) return diff;
    applyChanges(this._source, diff);
    this.reset();
    return diff;
  }

  toObject(source = true): Data {
    return source ? deepClone(this._source) : (this.schema.toObject(this) as Data);
  }

  toJSON(): Data {
    return this.toObject();
  }

  protected _configure(_context: ModelContext): void {}

  protected _initialize(_context: ModelContext): void {
    for (const [name, field] of Object.entries(this.schema.fields)) {
      const value = field.initialize(this._source[name], this);
      // A field that names another document gives a function, to be looked up each time it is read.
      if (typeof value === "function")
        Object.defineProperty(this, name, { get: value as () => unknown, configurable: true });
      else (this as unknown as Data)[name] = value;
    }
  }
}

/** The `system` of a document. */
export class TypeDataModel extends DataModel {
  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(_data: Data, _options: Data, _user: Document): Promise<boolean | void> {}
  async _preUpdate(_changes: Data, _options: Data, _user: Document): Promise<boolean | void> {}
  async _preDelete(_options: Data, _user: Document): Promise<boolean | void> {}
  _onCreate(_data: Data, _options: Data, _userId: string): void {}
  _onUpdate(_changes: Data, _options: Data, _userId: string): void {}
  _onDelete(_options: Data, _userId: string): void {}
}
