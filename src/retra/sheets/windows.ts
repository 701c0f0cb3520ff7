/** The windows that are seldom opened, and so are fetched only then. */
import type { Tool } from "../../foundry/data/games.ts";
import { onDemand } from "../../foundry/on-demand.ts";
import { mayMake } from "../actions/acting.ts";

export const rollUp = onDemand(async () => (await import("./builder.ts")).rollUp);

export const windowTools: Record<string, Tool> = {
  rollUp: { label: "RETRA.making.rollUp", icon: "build", offered: mayMake, run: rollUp },
  homecoming: {
    label: "RETRA.homecoming.open",
    icon: "homecoming",
    run: onDemand(async () => (await import("./homecoming.ts")).askHomecoming),
  },
};
