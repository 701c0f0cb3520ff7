import type { Data, Source } from "../../protocol.ts";
import { EMBEDDED_IN } from "../../shared/embedding.ts";
import { applyChanges, deepClone, expandObject, getProperty, isData } from "../../shared/objects.ts";
import type { ApplicationV2 } from "../applications/application.ts";
import { sheetClassFor } from "../applications/sheet-registry.ts";
import type { Collection } from "../collection.ts";
import { getDocumentClass } from "../config.ts";
import { systemModel } from "../data/document-fields.ts";
import { TypeDataModel, type ModelContext, type UpdateOptions } from "../data/model.ts";
import { game } from "../game.ts";
import { unsupported } from "../strict.ts";
import { createDialog, deleteDialog, exportToJSON, importFromJSON, importFromJSONDialog } from "./dialogs.ts";
import { Owned } from "./owned.ts";
import type { User } from "./user.ts";
import { fromUuid } from "./uuid.ts";
import { createDocuments, deleteDocuments, updateDocuments, type WriteOptions } from "./writing.ts";

type DescendantEvent = [
  parent: Document,
  collection: string,
  documents: Document[],
  data: unknown[],
  options: Data,
  userId: string,
];
type OperationEvent = [documents: Document[], operation: WriteOptions, user: User];

export class Document extends Owned {
  declare img?: string;
  declare type: string;
  declare sort: number;
  declare system?: TypeDataModel | Data;
  declare flags: Data;
  /** The open applications that show this document. */
  declare readonly apps: Record<string, ApplicationV2>;
  declare _sheet: ApplicationV2 | null;

  static get implementation(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  static get TYPES(): string[] {
    return ["base", ...Object.keys(game.system.documentTypes[this.documentName] ?? {})];
  }

  static override migrateData(source: Data): Data {
    if (isData(source.system)) systemModel(this.documentName, source.type)?.migrateData(source.system);
    return source;
  }

  static async create(data: Data | Data[], options?: WriteOptions): Promise<Document | Document[] | undefined> {
    const created = await this.implementation.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }

  static createDocuments(data: Data[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return createDocuments(this.implementation, data, options);
  }

  static updateDocuments(updates: Data[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return updateDocuments(this.implementation, updates, options);
  }

  static deleteDocuments(ids: string[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return deleteDocuments(this.implementation, ids, options);
  }

  static createDialog(data: Data = {}, options: WriteOptions = {}, shown: { types?: string[] } = {}): Promise<unknown> {
    return createDialog(this.implementation, data, options, shown.types);
  }

  static async fromDropData({ uuid, data }: { uuid?: string; data?: Data }): Promise<Document> {
    const document = data ? new this.implementation(data) : await fromUuid(uuid);
    if (!document) throw new Error(`The dropped ${this.documentName} could not be found.`);
    return document;
  }

  static async _preCreateOperation(..._event: OperationEvent): Promise<boolean | void> {}
  static async _preUpdateOperation(..._event: OperationEvent): Promise<boolean | void> {}
  static async _preDeleteOperation(..._event: OperationEvent): Promise<boolean | void> {}
  static async _onCreateOperation(..._event: OperationEvent): Promise<void> {}
  static async _onUpdateOperation(..._event: OperationEvent): Promise<void> {}
  static async _onDeleteOperation(..._event: OperationEvent): Promise<void> {}

  get sheet(): ApplicationV2 | null {
    const Sheet = sheetClassFor(this);
    return (this._sheet ??= Sheet ? new Sheet({ document: this }) : null);
  }

  prepareData(): void {
    typeData(this)?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    typeData(this)?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const child of embeddedIn(this)) child.prepareData();
  }

  prepareDerivedData(): void {}

  /** Takes a new source, whole. */
  adopt(source: Data, context: ModelContext = {}): void {
    this._source = source;
    this._initialize(context);
  }

  /** Embedded documents named in an update are merged by id, unless the update is not recursive. */
  override updateSource(changes: Data = {}, options: UpdateOptions = {}): Data {
    const expanded = expandObject(changes);
    if (isData(expanded.system)) systemModel(this.documentName, this.type)?.migrateData(expanded.system);
    for (const field of options.recursive === false ? [] : Object.values(EMBEDDED_IN)) {
      if (!Array.isArray(expanded[field]) || !this._source[field]) continue;
      const merged = deepClone(this._source[field] as Source[]);
      for (const entry of expanded[field] as Source[]) {
        const known = merged.find(({ _id }) => _id && _id === entry._id);
        if (known) applyChanges(known, entry);
        else merged.push(entry);
      }
      expanded[field] = merged;
    }
    return super.updateSource(expanded, options);
  }

  clone(changes: Data = {}, { keepId = false, save = false } = {}): Document | Promise<unknown> {
    const Class = this.constructor as typeof Document;
    const copy = new Class({ ...this.toObject(), _id: keepId ? this.id : null }, { parent: this.parent });
    copy.updateSource(changes);
    return save ? Class.create(copy.toObject(), { parent: this.parent, keepId }) : copy;
  }

  async update(changes: Data = {}, options: WriteOptions = {}): Promise<Document | undefined> {
    const where = { ...options, parent: this.parent, pack: this.pack };
    return (await getDocumentClass(this.documentName).updateDocuments([{ ...changes, _id: this.id }], where))[0];
  }

  async delete(options: WriteOptions = {}): Promise<Document | undefined> {
    const where = { ...options, parent: this.parent, pack: this.pack };
    return (await getDocumentClass(this.documentName).deleteDocuments([this.id], where))[0];
  }

  getEmbeddedCollection(type: string): Collection<Document> {
    const collection = Reflect.get(this, EMBEDDED_IN[type] ?? type) as Collection<Document> | undefined;
    if (!collection) throw new Error(`${type} is not embedded in ${this.documentName}.`);
    return collection;
  }

  getEmbeddedDocument(type: string, id: string, options?: { strict?: boolean }): Document | undefined {
    return this.getEmbeddedCollection(type).get(id, options);
  }

  createEmbeddedDocuments(type: string, data: Data[], options?: WriteOptions): Promise<Document[]> {
    return getDocumentClass(type).createDocuments(data, { ...options, parent: this, pack: this.pack });
  }

  updateEmbeddedDocuments(type: string, updates: Data[], options?: WriteOptions): Promise<Document[]> {
    return getDocumentClass(type).updateDocuments(updates, { ...options, parent: this, pack: this.pack });
  }

  deleteEmbeddedDocuments(type: string, ids: string[], options?: WriteOptions): Promise<Document[]> {
    return getDocumentClass(type).deleteDocuments(ids, { ...options, parent: this, pack: this.pack });
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this.flags, flagPath(scope, key));
  }

  setFlag(scope: string, key: string, value: unknown): Promise<unknown> {
    return this.update({ [`flags.${flagPath(scope, key)}`]: value });
  }

  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }

  render(force = false, options: Data = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ ...options, force });
  }

  deleteDialog(options: Data = {}, operation: WriteOptions = {}): Promise<unknown> {
    return deleteDialog(this, options, operation);
  }

  exportToJSON(options: Data = {}): void {
    unsupported("exportToJSON", options);
    exportToJSON(this);
  }

  importFromJSON(json: string): Promise<Document> {
    return importFromJSON(this, json);
  }

  importFromJSONDialog(): Promise<void> {
    return importFromJSONDialog(this);
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    return typeData(this)?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    return typeData(this)?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: User): Promise<boolean | void> {
    return typeData(this)?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    typeData(this)?._onCreate(data, options, userId);
  }

  _onUpdate(changes: Data, options: Data, userId: string): void {
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changes });
    typeData(this)?._onUpdate(changes, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    for (const document of [this, ...embeddedIn(this)])
      for (const app of Object.values(document.apps)) void app.close();
    typeData(this)?._onDelete(options, userId);
  }

  _onCreateDescendantDocuments(...[, collection, , , options]: DescendantEvent): void {
    this.onDescendantChange(collection, options);
  }

  _onUpdateDescendantDocuments(...[, collection, , , options]: DescendantEvent): void {
    this.onDescendantChange(collection, options);
  }

  _onDeleteDescendantDocuments(...[, collection, , , options]: DescendantEvent): void {
    this.onDescendantChange(collection, options);
  }

  /** Told of each write to an embedded collection, however deep in this document it lies. */
  protected onDescendantChange(_collection: string, options: Data): void {
    if (options.render !== false) this.render();
  }

  protected override _configure({ pack, parent }: ModelContext): void {
    Object.defineProperties(this, {
      pack: { value: pack ?? parent?.pack ?? null },
      apps: { value: {} },
      _sheet: { value: null, writable: true },
    });
  }

  protected override _initialize(context: ModelContext): void {
    super._initialize(context);
    if (!context.owned) this.prepareData();
  }
}

function typeData({ system }: Document): TypeDataModel | undefined {
  return system instanceof TypeDataModel ? system : undefined;
}

function embeddedIn(document: Document): Document[] {
  const fields = Object.values(EMBEDDED_IN).filter((field) => field in document.schema.fields);
  return fields.flatMap((field) => document.getEmbeddedCollection(field).contents);
}

function flagPath(scope: string, key: string): string {
  if (!["core", "world", game.system.id].includes(scope)) throw new Error(`The flag scope "${scope}" is not valid.`);
  return `${scope}.${key}`;
}
