import { buildChanged, steps } from "./build-steps.ts";
import { root } from "./paths.ts";

if (!buildChanged(root, steps)) process.exitCode = 1;
