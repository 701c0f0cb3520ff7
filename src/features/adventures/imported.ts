/** An import keeps the ids that documents have in the adventure. */
export function isImported({ scenes, journal }: Adventure.Implementation): boolean {
  return (
    [...scenes].some(({ id }) => game.scenes.has(id ?? "")) || [...journal].some(({ id }) => game.journal.has(id ?? ""))
  );
}

/** In the order in which they are meant to be played. */
export async function adventuresIn(pack: string): Promise<Adventure.Implementation[]> {
  const documents: unknown[] = (await game.packs.get(pack)?.getDocuments()) ?? [];
  return documents.filter((document) => document instanceof Adventure).toSorted((a, b) => a.sort - b.sort);
}
