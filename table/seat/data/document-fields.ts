import type { Data, Source } from "../../protocol.ts";
import { randomID } from "../../shared/objects.ts";
import { Collection } from "../collection.ts";
import { documentConfig, getDocumentClass } from "../config.ts";
import type { Document } from "../documents/document.ts";
import { worldCollection } from "../game.ts";
import { ArrayField, BooleanField, NumberField, ObjectField } from "./fields.ts";
import { SchemaField, StringField, type FieldOptions, type Schema } from "./fields.ts";
import type { DataModel, TypeDataModel } from "./model.ts";

export function systemModel(documentName: string, type: unknown): typeof TypeDataModel | undefined {
  return documentConfig(documentName).dataModels[String(type)];
}

/** `system`, whose schema depends on the document's `type`. */
class SystemField extends ObjectField {
  readonly documentName: string;

  constructor(documentName: string) {
    super();
    this.documentName = documentName;
  }

  override initialize(value: unknown, parent: DataModel): unknown {
    const Model = systemModel(this.documentName, parent._source.type);
    return Model
      ? new Model(value as Data, { parent: parent as Document, owned: true })
      : super.initialize(value, parent);
  }

  protected override _cast(value: unknown, siblings: Data): Data {
    const data = super._cast(value, siblings);
    return systemModel(this.documentName, siblings.type)?.cleanData(data) ?? data;
  }

  protected override _problem(value: unknown, path: string, siblings: Data): false {
    systemModel(this.documentName, siblings.type)?.schema.validate(value, path);
    return false;
  }
}

/** A whole document inside another's data. */
export class DocumentField extends ObjectField {
  readonly documentName: string;

  constructor(documentName: string) {
    super();
    this.documentName = documentName;
  }

  override initialize(value: unknown, holder: DataModel): Document {
    return new (getDocumentClass(this.documentName))(value as Data, { owned: true, pack: (holder as Document).pack });
  }

  protected override _cast(value: unknown, siblings: Data): Data {
    const Class = getDocumentClass(this.documentName);
    const source = Class.cleanData(Class.migrated(super._cast(value, siblings)));
    source._id ??= randomID();
    return source;
  }

  protected override _problem(value: unknown, path: string): false {
    getDocumentClass(this.documentName).schema.validate(value, path);
    return false;
  }
}

/** Embedded documents. They keep their identity while their parent is prepared again. */
export class EmbeddedField extends ArrayField {
  readonly documentName: string;

  constructor(documentName: string) {
    super(new DocumentField(documentName));
    this.documentName = documentName;
  }

  override initialize(value: unknown, model: DataModel): Collection<Document> {
    const collection = (Reflect.get(model, this.name) as Collection<Document> | undefined) ?? new Collection();
    const known = new Map(collection.map((child) => [child.id, child]));
    for (const id of known.keys()) collection.delete(id);
    const context = { parent: model as Document, owned: true };
    for (const source of value as Source[]) {
      const child = known.get(source._id);
      child?.adopt(source, context);
      collection.set(source._id, child ?? new (getDocumentClass(this.documentName))(source, context));
    }
    return collection;
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model: DataModel): unknown {
    return value && new Set(super.initialize(value, model) as unknown[]);
  }
}

export class DocumentIdField extends StringField {
  constructor(options?: FieldOptions) {
    super(options, { required: true, blank: false, nullable: true, initial: null });
  }

  protected override _cast(value: unknown): string {
    return String(typeof value === "object" ? (value as Data)._id : value);
  }

  protected override _problem(value: unknown): string | false {
    return !/^[a-zA-Z0-9]{16}$/.test(String(value)) && "must be an id of 16 letters and digits";
  }
}

/** Stores the id of a world document, and reads as that document. */
export class ForeignField extends DocumentIdField {
  readonly documentName: string;

  constructor(documentName: string, options?: FieldOptions) {
    super(options);
    this.documentName = documentName;
  }

  override initialize(id: unknown): () => Document | null {
    return () => worldCollection(this.documentName)?.get(id as string) ?? null;
  }

  override toObject(value: unknown): string | null {
    return (value as Document | null)?.id ?? null;
  }
}

export function isStillPicture(address: unknown): boolean {
  return /^data:image\/|\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i.test(String(address));
}

/** The address of a still picture. A video is refused. */
class ImageField extends StringField {
  protected override _problem(value: unknown): string | false {
    return !isStillPicture(value) && "does not have a valid file extension";
  }
}

export const image = (initial: unknown = null): StringField =>
  new ImageField({ required: true, nullable: true, blank: false, initial });
export const text = (initial: unknown = ""): StringField => new StringField({ required: true, initial });
export const optionalText = (): StringField => new StringField({ required: true, nullable: true, initial: null });
export const oneOf = (...choices: string[]): StringField =>
  new StringField({ required: true, choices, initial: choices[0] });
export const flag = (initial = false): BooleanField => new BooleanField({ initial });
export const number = (initial: unknown, options?: FieldOptions): NumberField =>
  new NumberField({ required: true, nullable: initial === null, initial, ...options });

/** What every document has. */
export function baseFields(): Schema {
  const stats = new SchemaField({
    coreVersion: optionalText(),
    systemId: optionalText(),
    systemVersion: optionalText(),
    createdTime: number(null),
    modifiedTime: number(null),
    lastModifiedBy: optionalText(),
    compendiumSource: optionalText(),
  });
  return { _id: new DocumentIdField(), flags: new ObjectField(), _stats: stats };
}

/** What a document has that is listed in a directory. */
export function listedFields(): Schema {
  return {
    ...baseFields(),
    name: new StringField({ required: true, blank: false }),
    folder: new ForeignField("Folder"),
    sort: number(0, { integer: true }),
    ownership: new ObjectField({ initial: { default: 0 } }),
  };
}

/** A subtype, which the manifest must declare, and its data. */
export function typedFields(documentName: string, initial?: string): Schema {
  const choices = (): string[] => getDocumentClass(documentName).TYPES;
  return { type: new StringField({ required: true, choices, initial }), system: new SystemField(documentName) };
}
