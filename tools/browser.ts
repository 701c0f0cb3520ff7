import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { type Browser, type BrowserServer, chromium, type LaunchOptions } from "playwright-core";
import { root } from "./paths.ts";

// The headless shell comes first, since it is the quickest.
const commands = [
  "chromium-headless-shell",
  "google-chrome",
  "google-chrome-stable",
  "microsoft-edge",
  "chromium",
  "chromium-browser",
];
const macApps = ["Google Chrome", "Microsoft Edge", "Chromium"];
const windowsApps = [
  "Google/Chrome/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
  "Chromium/Application/chrome.exe",
];

/** Where this platform's Chrome, Edge or Chromium would be. */
function usualPaths(): string[] {
  const { PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;
  const within = (folders: (string | undefined)[], names: string[]): string[] =>
    names.flatMap((name) => folders.flatMap((folder) => (folder ? [join(folder, name)] : [])));
  switch (process.platform) {
    case "win32":
      return within([PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA], windowsApps);
    case "darwin":
      return within(
        ["/Applications", join(homedir(), "Applications")],
        macApps.map((app) => `${app}.app/Contents/MacOS/${app}`),
      );
    default:
      return within(PATH.split(delimiter), commands);
  }
}

function findBrowser(): string | undefined {
  return [...usualPaths(), chromium.executablePath()].find((path) => existsSync(path));
}

function run(command: string, ...args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(command, args, { stdio: ["ignore", "inherit", "inherit"], env }).status === 0;
}

function installDebianChromium(): string | undefined {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) return undefined;
  console.log("No browser found: installing Debian's chromium-headless-shell.");
  run("apt-get", "update", "-qq");
  run("apt-get", "install", "-qq", "--yes", "--no-install-recommends", "chromium-headless-shell");
  return findBrowser();
}

function installPlaywrightChromium(): string | undefined {
  console.log("No browser found: downloading Playwright's Chromium.");
  run(process.execPath, join(root, "node_modules/playwright-core/cli.js"), "install", "--no-shell", "chromium");
  return findBrowser();
}

/** The path of the browser named in `BROWSER_PATH`, or of an installed one, or of one that it installs. */
export function ensureBrowser(): string {
  const chosen = process.env["BROWSER_PATH"];
  if (chosen && !existsSync(chosen)) throw new Error(`BROWSER_PATH names ${chosen}, which does not exist.`);
  const path = chosen || (findBrowser() ?? installDebianChromium() ?? installPlaywrightChromium());
  if (path) return path;
  throw new Error(
    "The browser tests need Chrome, Edge or Chromium, and none could be found or downloaded. " +
      "Install one (on Debian: sudo apt-get install chromium), or set BROWSER_PATH to its executable.",
  );
}

/** A headless browser with an empty profile and no background traffic. */
function launchOptions(): LaunchOptions {
  return {
    executablePath: ensureBrowser(),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--disable-quic",
      "--disable-gpu",
    ],
  };
}

/** Starts a browser that several processes on this machine can share. */
export function shareBrowser(): Promise<BrowserServer> {
  return chromium.launchServer({ ...launchOptions(), host: "127.0.0.1" });
}

/** Connects to the shared browser at `endpoint`, or starts one. */
export function openBrowser(endpoint?: string): Promise<Browser> {
  return endpoint ? chromium.connect(endpoint) : chromium.launch(launchOptions());
}
