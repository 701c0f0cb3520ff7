export const SYSTEM_ID = "time-puppets";

export function systemPath(path: string): string {
  return `systems/${SYSTEM_ID}/${path}`;
}

/** The shape of all that the system stores. `docs/stored-data.md` says when and how it changes. */
export const FORMAT = 1;
