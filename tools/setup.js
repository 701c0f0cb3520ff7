// Installs the dependencies when they are missing or out of date. It is plain JavaScript because it runs before them.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

/**
 * @param {string} path
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {};
}

// npm writes this file last, so an interrupted install is tried again.
const installed = packagesIn("node_modules/.package-lock.json");
const upToDate = Object.entries(packagesIn("package-lock.json")).every(
  ([path, { version, optional }]) =>
    path === "" || optional || (installed[path]?.version === version && existsSync(path)),
);

if (!upToDate || !existsSync("node_modules")) {
  console.error("Installing dependencies…");
  // npm hands its own flags down to scripts, so `npm install --global` or `npm pack --dry-run` must be undone here.
  const flags =
    "--include=dev --ignore-scripts --no-save --no-audit --no-fund --no-global --no-dry-run --loglevel=error";
  process.exitCode = spawnSync(`npm install ${flags}`, { shell: true, stdio: ["ignore", 2, 2] }).status ?? 1;
}
