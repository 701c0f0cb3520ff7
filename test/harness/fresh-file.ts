/** Runs before each file of unit tests, which share a process: none sees another's stubbed globals or loaded modules. */
import { vi } from "vitest";

vi.unstubAllGlobals();
vi.resetModules();
