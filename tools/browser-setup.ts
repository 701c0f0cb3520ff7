import type { TestProject } from "vitest/node";
import { shareBrowser } from "./browser.ts";

/** Starts the one browser that all of a lane's test files share, and returns what stops it. */
export async function setup(project: TestProject): Promise<() => Promise<void>> {
  const browser = await shareBrowser();
  project.provide("browser", browser.wsEndpoint());
  return () => browser.close();
}
