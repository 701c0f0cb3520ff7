import { readdirSync, existsSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

export const systemId = "time-puppets";

/** The package's folder. The bundled command is also one level down, in `build/`, so this holds there too. */
export const root = fileURLToPath(new URL("..", import.meta.url));

/** Every file below a folder, sorted, as relative paths with forward slashes. A missing folder has none. */
export function filesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
    .toSorted();
}
