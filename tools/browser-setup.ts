import { ensureBrowser } from "./browser.ts";

/** Gets a browser once, before the test files start, so that two of them never install one at the same time. */
export function setup(): void {
  ensureBrowser();
}
