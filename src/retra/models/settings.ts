import { worldSetting } from "../../foundry/setup/settings.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";

export function registerSettings(): void {
  const config = { ...worldSetting("RETRA.settings.sixPasses"), type: Boolean, default: false };
  game.settings.register(SYSTEM_ID, "sixPasses", config);
}

/** The house rule that a 6 always passes a check (R28). */
export function sixPasses(): boolean {
  return game.settings.get(SYSTEM_ID, "sixPasses");
}
