import type {} from "vitest";
import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";

declare module "vitest" {
  interface ProvidedContext {
    /** The version of Foundry that the table stands in for. */
    core: 13 | 14;
    /** Where the shared browser listens. Tests that are given none play in Node. */
    browser: string;
  }
}

const PLAY = "test/**/*.{play,race}{,.full}.test.ts";
const BROWSER = "test/**/*.browser{,.full}.test.ts";
const TOURS = "test/tours/**/*.test.ts";

/** Tests that are too slow for the quick lane, in any folder. */
const FULL = "test/**/*.{full,race}.test.ts";

/** The browser's tests of the system, as opposed to those of the table and the tools. */
const SYSTEM_IN_BROWSER = ["test/{puppets,retra,features}/**/*.browser{,.full}.test.ts"];

/** Seats live for a second each, so V8 is told to optimise only what stays hot, and to collect less often. */
const V8_FLAGS = ["--interrupt-budget=1500000", "--max-semi-space-size=32"];

type Project = TestProjectInlineConfiguration;

/** Files share their worker, and with it the compiled scripts and the built samples. */
function inNode(name: string, core: 13 | 14, include: string[], exclude: string[] = []): Project {
  const patience = { testTimeout: 120_000, hookTimeout: 120_000, expect: { poll: { timeout: 15_000 } } };
  return { test: { name, include, exclude, provide: { core }, isolate: false, execArgv: V8_FLAGS, ...patience } };
}

function unit(include: string[], exclude: string[]): Project {
  return { test: { ...inNode("unit", 14, include, exclude).test, setupFiles: "test/harness/fresh-file.ts" } };
}

function inBrowser(...args: Parameters<typeof inNode>): Project {
  return { test: { ...inNode(...args).test, globalSetup: "tools/browser-setup.ts" } };
}

/** Each lane is a `--mode`. No file runs on the same version in both "test", which is the quick one, and "full". */
const LANES: Record<string, Project[]> = {
  test: [
    unit(["test/**/*.test.ts"], [PLAY, BROWSER, TOURS, FULL]),
    inNode("play", 14, [PLAY], [FULL]),
    inBrowser("browser", 14, [BROWSER], [FULL]),
  ],
  full: [
    inNode("play", 14, [FULL], [BROWSER, TOURS]),
    inNode("play-v13", 13, [PLAY]),
    inBrowser("browser", 14, ["test/**/*.browser.full.test.ts"]),
    inBrowser("tours", 14, [TOURS]),
    inBrowser("browser-v13", 13, [...SYSTEM_IN_BROWSER, "test/tours/access.test.ts"]),
  ],
  /** For a test that Node may be getting wrong. */
  browser: [inBrowser("play", 14, [PLAY])],
};

export default defineConfig(({ mode }) => {
  const projects = LANES[mode];
  if (!projects) throw new Error(`There is no lane "${mode}". Choose from: ${Object.keys(LANES).join(", ")}.`);
  return { test: { maxWorkers: 2, projects } };
});
