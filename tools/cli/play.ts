import { existsSync } from "node:fs";
import { join } from "node:path";
import { readBuiltSystem } from "../manifest.ts";
import { messageOf, Refusal } from "../refusal.ts";
import { serveTable, type TableServer } from "../serve.ts";

/** Starts the practice table of the package in a folder, or says why it cannot. */
export async function play(from: string, port: number): Promise<TableServer> {
  readBuiltSystem(join(from, "dist"));
  if (!existsSync(join(from, "build/table/index.html"))) {
    throw new Refusal(`The practice table in ${from} is not built. Run "npm run build".`);
  }
  return serveTable({ port, from }).catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === "EADDRINUSE" ? "is already in use" : `cannot be used (${messageOf(error)})`;
    throw new Refusal(`Port ${port} ${cause}. Choose another with --port N, or any free one with --port 0.`);
  });
}
