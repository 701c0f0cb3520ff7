// Lays the practice table out as its server does, for any host of static files.
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { root } from "../paths.ts";
import { mounts } from "../serve.ts";

const site = join(root, "build/site");
rmSync(site, { recursive: true, force: true });
for (const { prefix, folder } of mounts) cpSync(join(root, folder), join(site, prefix), { recursive: true });
console.log("Wrote the practice table to build/site");
