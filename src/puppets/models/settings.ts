import { worldSetting } from "../../foundry/setup/settings.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";

/** The venues that the compendia furnish. */
export const VENUES = ["chicago", "cretaceous", "war", "montana"] as const;

export function registerSettings(): void {
  game.settings.register(SYSTEM_ID, "venue", { ...worldSetting("PUPPETS.settings.venue"), type: String, default: "" });
  game.settings.register(SYSTEM_ID, "venueId", {
    scope: "world",
    config: false,
    type: Object,
    default: { id: "", name: "" },
  });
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

/** P6 */
export function magicAllowed(): boolean {
  return game.settings.get(SYSTEM_ID, "magic");
}

/** P31 */
export function attacksAddSkill(): boolean {
  return game.settings.get(SYSTEM_ID, "attacksAddSkill");
}
