/**
 * The documents of a compendium, or those of some types. Foundry's `getDocuments` asks the server each time, so this asks
 * only for what is not loaded.
 */
export async function documentsIn(packId: string, types?: readonly string[]): Promise<unknown[]> {
  const pack = game.packs.get(packId);
  if (!pack) return [];
  const isWanted = (entry: object): boolean => !types || ("type" in entry && types.includes(String(entry.type)));
  const ids = pack.index.contents.filter(isWanted).map(({ _id }) => _id);
  const missing = ids.filter((id) => !pack.get(id));
  if (missing.length > 0) await pack.getDocuments({ _id__in: missing });
  return ids.flatMap<unknown>((id) => pack.get(id) ?? []);
}
