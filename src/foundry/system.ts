export const SYSTEM_ID = "time-puppets";

export function systemPath(path: string): string {
  return `systems/${SYSTEM_ID}/${path}`;
}

/** The shape of all that the system stores. `docs/stored-data.md` says when and how it changes. */
export const FORMAT = 2;

/** The id of a document that has been saved. */
export function idOf({ id }: { readonly id: string | null }): string {
  if (!id) throw new Error("The document has not been saved, so it has no id.");
  return id;
}
