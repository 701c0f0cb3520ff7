/** Opens the windows that are not sheets. The builder is fetched when it is first used. */
import type { Tool } from "../../foundry/data/games.ts";
import { onDemand } from "../../foundry/on-demand.ts";
import { mayMake } from "../actions/acting.ts";
import { askHomecoming } from "./homecoming.ts";

export const rollUp = onDemand(async () => (await import("./builder.ts")).rollUp);

export const windowTools: Record<string, Tool> = {
  rollUp: { label: "RETRA.making.rollUp", icon: "build", offered: mayMake, betweenFights: true, run: rollUp },
  homecoming: { label: "RETRA.homecoming.open", icon: "homecoming", run: askHomecoming },
};
