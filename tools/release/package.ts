import { join } from "node:path";
import { root, systemId } from "../paths.ts";
import { runCommand } from "../refusal.ts";
import { writeRelease } from "./release.ts";

await runCommand(() => {
  const sizes = writeRelease(join(root, "dist"), join(root, "release"), process.env);
  console.log([`Wrote release/${systemId}.zip and release/system.json`, ...sizes].join("\n  "));
});
