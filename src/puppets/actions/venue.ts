/** The Guide names the time and place (P1). */
import { requireGM } from "../../foundry/guards.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { venue } from "../models/settings.ts";

export async function setVenue(name: string): Promise<void> {
  if (requireGM()) await game.settings.set(SYSTEM_ID, "venue", name.trim());
}

/** An adventure names the venue, unless the Guide has. */
export async function onImported(adventure: Adventure.Implementation): Promise<void> {
  const named = foundry.utils.getProperty(adventure, `flags.${SYSTEM_ID}.settings.venue`);
  if (typeof named === "string" && venue() === "") await setVenue(named);
}
