/** The Guide names the time and place (P1). */
import { isGuide } from "../../foundry/guards.ts";
import { ask } from "../../foundry/sheets/dialog.ts";
import { textField } from "../../foundry/sheets/form-fields.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { refuse, say } from "../../foundry/text.ts";
import { VENUES, venue } from "../models/settings.ts";
import { SKIN } from "./acting.ts";

export async function setVenue(name: string): Promise<void> {
  if (typeof name !== "string") return refuse("PUPPETS.vacation.noVenue");
  if (isGuide()) await game.settings.set(SYSTEM_ID, "venue", name.trim());
}

/** An adventure names the venue, unless the Guide has. */
export async function onImported(adventure: Adventure.Implementation): Promise<void> {
  const named = foundry.utils.getProperty(adventure, `flags.${SYSTEM_ID}.settings.venue`);
  if (typeof named === "string" && venue() === "") await setVenue(named);
}

export async function askVenue(): Promise<void> {
  const suggestions = VENUES.map((id) => say(`PUPPETS.venues.${id}`));
  const answers = await ask({
    skin: SKIN,
    title: say("PUPPETS.tools.venue"),
    submit: "PUPPETS.vacation.setVenue",
    fields: [textField("venue", "PUPPETS.settings.venue.name", venue(), suggestions)],
  });
  if (answers) await setVenue(String(answers.venue));
}
