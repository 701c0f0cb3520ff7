// Serves the practice table, and on each save rebuilds what has changed and reloads the page.
import { join } from "node:path";
import { watch } from "chokidar";
import { debounce } from "es-toolkit";
import { buildChanged, steps } from "./build-steps.ts";
import { parseRequest, usage } from "./cli/arguments.ts";
import { announce, play } from "./cli/play.ts";
import { LiveReload } from "./live-reload.ts";
import { root } from "./paths.ts";
import { runCommand } from "./refusal.ts";

await runCommand(async () => {
  const request = parseRequest(["play", ...process.argv.slice(2)]);
  if (request.command !== "play") return console.log(usage);
  const live = new LiveReload(join(root, "build/table/index.html"));
  const { url } = await play(root, request.port, live.handle);

  // The build holds up this process, so no page is served from half of one.
  const rebuild = (): void => {
    if (!buildChanged(root, steps)) return console.log("The build failed. Save a file to try again.");
    live.reload();
    console.log("Reloaded the table.");
  };
  const sources = steps.flatMap((step) => step.sources);
  watch([...new Set(sources)], { cwd: root, ignoreInitial: true }).on("all", debounce(rebuild, 100));
  await announce(url, request.open);
});
