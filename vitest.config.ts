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

const tests = (folder: string): string => `test/${folder}/**/*.test.ts`;

/** The tests of what differs between Foundry's versions. The quick lane runs these on both. */
const VERSIONED = ["test/play/table/*.test.ts", "test/play/**/{secrets,format}.test.ts"];

/** Long runs of random play, which choose their own versions. */
const LONG = ["test/**/*.long.test.ts"];

/** Seats live for a second each, so V8 is told to optimise only what stays hot, and to collect less often. */
const V8_FLAGS = ["--interrupt-budget=1500000", "--max-semi-space-size=32"];

/** Files share their worker, and with it the compiled scripts and the built samples. */
function inNode(name: string, core: 13 | 14, include: string[], exclude: string[]): TestProjectInlineConfiguration {
  const patience = { testTimeout: 60_000, hookTimeout: 60_000, expect: { poll: { timeout: 15_000 } } };
  return { test: { name, include, exclude, provide: { core }, isolate: false, execArgv: V8_FLAGS, ...patience } };
}

function inBrowser(name: string, core: 13 | 14, include: string[]): TestProjectInlineConfiguration {
  const { test } = inNode(name, core, include, LONG);
  return { test: { ...test, globalSetup: "tools/browser-setup.ts", testTimeout: 180_000 } };
}

/** Each lane is a `--mode`. No test runs on the same version in both "test" and "full". */
const LANES: Record<string, TestProjectInlineConfiguration[]> = {
  test: [
    inNode("unit", 14, ["test/**/*.test.ts"], [...["play", "browser", "tours"].map(tests), ...LONG]),
    inNode("play", 14, [tests("play")], LONG),
    inNode("play-v13", 13, VERSIONED, LONG),
    inBrowser("browser", 14, [tests("browser")]),
  ],
  full: [
    inNode("long", 14, LONG, []),
    inNode("play-v13", 13, [tests("play")], [...VERSIONED, ...LONG]),
    inBrowser("tours", 14, [tests("tours")]),
    inBrowser("browser-v13", 13, [tests("browser"), "test/tours/access.test.ts"]),
  ],
  /** For a test that Node may be getting wrong. */
  browser: [inBrowser("play", 14, [tests("play")])],
};

export default defineConfig(({ mode }) => ({ test: { maxWorkers: 2, projects: LANES[mode] } }));
