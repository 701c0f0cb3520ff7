import { adventuresIn, isImported } from "./imported.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";

/** Our adventures share their ready-made characters, and some foes and tables. Foundry would overwrite those at each import. */
export class SystemAdventure extends Adventure {
  /** A first import only adds. A second starts the adventure over, apart from what another in this world also uses. */
  override async prepareImport(options?: Adventure.PrepareImportOptions): Promise<Adventure.ImportData> {
    const data = await super.prepareImport(options);
    if (!this.pack?.startsWith(`${SYSTEM_ID}.`)) return data;
    if (!isImported(this)) return counted({ ...data, toUpdate: {} });
    const others = (await adventuresIn(this.pack)).filter((other) => other.id !== this.id && isImported(other));
    const shared = new Set(others.flatMap(({ actors, tables }) => [...actors, ...tables].map(({ id }) => id)));
    const isOwn = (source: object): boolean => !("_id" in source && shared.has(String(source._id)));
    if (data.toUpdate.Actor) data.toUpdate.Actor = data.toUpdate.Actor.filter(isOwn);
    if (data.toUpdate.RollTable) data.toUpdate.RollTable = data.toUpdate.RollTable.filter(isOwn);
    return counted(data);
  }
}

/** Foundry measures the import's progress against this count. */
function counted({ toCreate, toUpdate }: Adventure.ImportData): Adventure.ImportData {
  const documentCount = [...Object.values(toCreate), ...Object.values(toUpdate)].flat().length;
  return { toCreate, toUpdate, documentCount };
}
