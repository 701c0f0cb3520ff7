import { existsSync } from "node:fs";
import { join } from "node:path";
import open from "open";
import { readBuiltSystem } from "../manifest.ts";
import { messageOf, Refusal } from "../refusal.ts";
import { type Middleware, serveTable, type TableServer } from "../serve.ts";

/** Starts the practice table of the package in a folder, or says why it cannot. */
export async function play(from: string, port: number, middleware?: Middleware): Promise<TableServer> {
  readBuiltSystem(join(from, "dist"));
  if (!existsSync(join(from, "build/table/index.html"))) {
    throw new Refusal(`The practice table in ${from} is not built. Run "npm run build".`);
  }
  return serveTable({ port, from, middleware }).catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === "EADDRINUSE" ? "is already in use" : `cannot be used (${messageOf(error)})`;
    throw new Refusal(`Port ${port} ${cause}. Choose another with --port N, or any free one with --port 0.`);
  });
}

/** Says where the table is, and opens it in the user's browser if asked to. */
export async function announce(url: string, opening: boolean): Promise<void> {
  console.log(`The practice table is at ${url}\nPress Ctrl+C to stop.`);
  if (opening) await open(url).catch(() => console.log("No browser opened: visit that address yourself."));
}
