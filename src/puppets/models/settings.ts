import { localize, normalizeName } from "../../foundry/i18n.ts";
import { worldSetting } from "../../foundry/setup/settings.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";

/** The venues that the compendia furnish. */
export const VENUES = ["chicago", "cretaceous", "war", "montana"] as const;

export function registerSettings(): void {
  game.settings.register(SYSTEM_ID, "venue", { ...worldSetting("PUPPETS.settings.venue"), type: String, default: "" });
  game.settings.register(SYSTEM_ID, "venueIds", { scope: "world", config: false, type: Array, default: [] });
  game.settings.register(SYSTEM_ID, "magic", {
    ...worldSetting("PUPPETS.settings.magic"),
    type: Boolean,
    default: true,
  });
  game.settings.register(SYSTEM_ID, "attacksAddSkill", {
    ...worldSetting("PUPPETS.settings.attacksAddSkill"),
    type: Boolean,
    default: true,
  });
}

/** The time and place of this vacation, or blank (P1). */
export function venue(): string {
  return game.settings.get(SYSTEM_ID, "venue");
}

/** The furnished venue that a name means: by a word of it, in this user's language, or in that of the Guide who chose it. */
export function furnishedVenue(name: string): (typeof VENUES)[number] | undefined {
  const words = name.split(/\P{L}+/u).map(normalizeName);
  const noted = game.settings.get(SYSTEM_ID, "venueIds").find((each) => each.name === name)?.id;
  return VENUES.find(
    (id) =>
      id === noted || words.includes(id) || normalizeName(localize(`PUPPETS.venues.${id}`)) === normalizeName(name),
  );
}

/** Tells clients in other languages which venue a name means, where it has no word that does. */
export async function noteVenueId(name: string): Promise<void> {
  const [id, noted] = [furnishedVenue(name), game.settings.get(SYSTEM_ID, "venueIds")];
  if (
    id &&
    !name
      .toLowerCase()
      .split(/\P{L}+/u)
      .includes(id) &&
    !noted.some((each) => each.name === name)
  )
    await game.settings.set(SYSTEM_ID, "venueIds", [...noted, { name, id }]);
}

/** P6 */
export function magicAllowed(): boolean {
  return game.settings.get(SYSTEM_ID, "magic");
}

/** P31 */
export function attacksAddSkill(): boolean {
  return game.settings.get(SYSTEM_ID, "attacksAddSkill");
}
