/** The Guide names the time and place (P1). */
import { ask } from "../../foundry/applications/dialog.ts";
import { textField } from "../../foundry/applications/form-fields.ts";
import { requireGM } from "../../foundry/guards.ts";
import { localize } from "../../foundry/i18n.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { VENUES, venue } from "../models/settings.ts";
import { GAME_ID } from "./acting.ts";

export async function setVenue(name: string): Promise<void> {
  if (requireGM()) await game.settings.set(SYSTEM_ID, "venue", name.trim());
}

/** An adventure names the venue, unless the Guide has. */
export async function onImported(adventure: Adventure.Implementation): Promise<void> {
  const named = foundry.utils.getProperty(adventure, `flags.${SYSTEM_ID}.settings.venue`);
  if (typeof named === "string" && venue() === "") await setVenue(named);
}

export async function askVenue(): Promise<void> {
  const suggestions = VENUES.map((id) => localize(`PUPPETS.venues.${id}`));
  const answers = await ask({
    skin: GAME_ID,
    title: localize("PUPPETS.tools.venue"),
    submit: "PUPPETS.vacation.setVenue",
    fields: { venue: textField("PUPPETS.settings.venue.name", venue(), suggestions) },
  });
  if (answers) await setVenue(answers.venue);
}
