import { isNil, mapValues } from "es-toolkit";
import type { Data } from "../../protocol.ts";
import { deepClone, isData } from "../../shared/objects.ts";
import type { DataModel } from "./model.ts";

export interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  choices?: unknown[] | Data | (() => unknown[] | Data);
  validate?: (value: unknown) => boolean | void;
  min?: number;
  max?: number;
  integer?: boolean;
  positive?: boolean;
  blank?: boolean;
  trim?: boolean;
}

export type Schema = Record<string, DataField>;

/**
 * A value is first cleaned (given its default, cast and clamped), then validated, and at last initialised into what a
 * model shows. `siblings` is the object that holds the value.
 */
export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare choices: FieldOptions["choices"];
  declare label: string;
  declare hint: string;
  readonly options: FieldOptions;
  name = "";
  parent: DataField | undefined;

  constructor(options: FieldOptions = {}, defaults: FieldOptions = {}) {
    const { validate: _validate, ...shown } = options;
    Object.assign(this, { required: false, nullable: false, label: "", hint: "" }, defaults, shown);
    this.options = options;
  }

  getInitialValue(siblings: Data = {}): unknown {
    if (typeof this.initial === "function") return (this.initial as (data: Data) => unknown)(siblings);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this._empty();
  }

  clean(value: unknown, siblings: Data = {}): unknown {
    if (value === null && this.nullable) return null;
    const given = value ?? this.getInitialValue(siblings);
    return isNil(given) ? given : this._cast(given, siblings);
  }

  /** Throws, naming the path, if a cleaned value is not allowed. */
  validate(value: unknown, path: string, siblings: Data = {}): void {
    const problem =
      value === undefined
        ? this.required && "may not be undefined"
        : value === null
          ? !this.nullable && "may not be null"
          : this._problem(value, path, siblings) || (this.options.validate?.(value) === false && "is not valid");
    if (problem) throw new Error(`${path}: ${problem}`);
  }

  initialize(value: unknown, _model: DataModel): unknown {
    return deepClone(value);
  }

  /** Turns what a model shows back into plain data. */
  toObject(value: unknown): unknown {
    return (value as Partial<DataModel> | null)?.toObject?.(false) ?? deepClone(value);
  }

  protected _empty(): unknown {
    return undefined;
  }

  protected _cast(value: unknown, _siblings: Data): unknown {
    return value;
  }

  protected _problem(value: unknown, _path: string, _siblings: Data): string | false {
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    const allowed =
      !choices || (Array.isArray(choices) ? choices.includes(value) : Object.hasOwn(choices, String(value)));
    return !allowed && `${String(value)} is not a valid choice`;
  }
}

export class BooleanField extends DataField {
  constructor(options?: FieldOptions) {
    super(options, { required: true, initial: false });
  }

  protected override _cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  declare min?: number;
  declare max?: number;
  declare integer?: boolean;
  declare positive?: boolean;

  constructor(options: FieldOptions = {}) {
    super(options, { nullable: !options.choices });
  }

  protected override _cast(value: unknown): number | null {
    if (value === "" && this.nullable) return null;
    const number = this.integer ? Math.round(Number(value)) : Number(value);
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity) + 0;
  }

  protected override _problem(value: unknown, path: string, siblings: Data): string | false {
    if (!Number.isFinite(value)) return "must be a finite number";
    if (this.positive && Number(value) <= 0) return "must be a positive number";
    return super._problem(value, path, siblings);
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;

  constructor(options: FieldOptions = {}, defaults?: FieldOptions) {
    super(options, { blank: !options.choices, trim: true, ...defaults });
  }

  override clean(value: unknown, siblings?: Data): unknown {
    const text = super.clean(value, siblings);
    return text === "" && !this.blank && this.nullable ? null : text;
  }

  protected override _empty(): unknown {
    return this.blank ? "" : undefined;
  }

  protected override _cast(value: unknown): string {
    return this.trim ? String(value).trim() : String(value);
  }

  protected override _problem(value: unknown, path: string, siblings: Data): string | false {
    return value === "" ? !this.blank && "may not be a blank string" : super._problem(value, path, siblings);
  }
}

export class HTMLField extends StringField {
  constructor(options?: FieldOptions) {
    super(options, { required: true });
  }
}

export class ObjectField extends DataField {
  constructor(options?: FieldOptions) {
    super(options, { required: true });
  }

  protected override _empty(): Data {
    return {};
  }

  protected override _cast(value: unknown, _siblings: Data): Data {
    return isData(value) ? value : ((value as Partial<DataModel>).toObject?.() ?? {});
  }
}

export class SchemaField extends ObjectField {
  readonly fields: Schema;

  constructor(fields: Schema, options?: FieldOptions) {
    super(options);
    this.fields = fields;
    for (const [name, field] of Object.entries(fields)) {
      if (field.parent) throw new Error(`The field "${name}" already belongs to another schema.`);
      Object.assign(field, { name, parent: this });
    }
  }

  getField(path: string): DataField | undefined {
    const [name = "", ...rest] = path.split(".");
    const field = this.fields[name];
    if (rest.length === 0) return field;
    return field instanceof SchemaField ? field.getField(rest.join(".")) : undefined;
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return isData(value) ? mapValues(this.fields, (field, name) => field.initialize(value[name], model)) : value;
  }

  override toObject(value: unknown): unknown {
    return value && mapValues(this.fields, (field, name) => field.toObject((value as Data)[name]));
  }

  /** Cleans in place, so that a document and its parent go on sharing one source. */
  protected override _cast(value: unknown, siblings: Data): Data {
    const data = super._cast(value, siblings);
    for (const key of Object.keys(data)) if (!Object.hasOwn(this.fields, key)) delete data[key];
    for (const [name, field] of Object.entries(this.fields)) {
      data[name] = field.clean(data[name], data);
      if (data[name] === undefined) delete data[name];
    }
    return data;
  }

  protected override _problem(value: unknown, path: string): false {
    const data = value as Data;
    for (const [name, field] of Object.entries(this.fields)) field.validate(data[name], `${path}.${name}`, data);
    return false;
  }
}

export class ArrayField extends DataField {
  declare min?: number;
  declare max?: number;
  readonly element: DataField;

  constructor(element: DataField, options?: FieldOptions) {
    super(options, { required: true });
    this.element = element;
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return Array.isArray(value) ? value.map((entry) => this.element.initialize(entry, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return value && Array.from(value as Iterable<unknown>, (entry) => this.element.toObject(entry));
  }

  protected override _empty(): unknown[] {
    return [];
  }

  /** A form gives an array as an object with numbered keys. */
  protected override _cast(value: unknown): unknown[] {
    const entries = isData(value) ? Object.assign([], value) : value instanceof Set ? [...value] : [value].flat();
    return Array.from(entries, (entry) => this.element.clean(entry));
  }

  protected override _problem(value: unknown, path: string): string | false {
    const entries = value as unknown[];
    entries.forEach((entry, index) => this.element.validate(entry, `${path}.${index}`));
    return (entries.length < (this.min ?? 0) || entries.length > (this.max ?? Infinity)) && "has the wrong length";
  }
}
