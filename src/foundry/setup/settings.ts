import { BOTH, games, keyIn } from "../data/games.ts";
import { SYSTEM_ID } from "../system.ts";

/** What every world setting of ours has in common. Its strings are under `key`, and it works with no reload. */
export function worldSetting(key: string): {
  name: string;
  hint: string;
  scope: "world";
  config: true;
  onChange(): void;
} {
  return {
    name: `${key}.name`,
    hint: `${key}.hint`,
    scope: "world",
    config: true,
    onChange: () => void Hooks.callAll("timePuppets.settingChanged"),
  };
}

export function registerSettings(): void {
  const choices = Object.fromEntries(games.map((definition) => [definition.id, keyIn(definition, "title")]));
  game.settings.register(SYSTEM_ID, "game", {
    ...worldSetting("TP.settings.game"),
    type: String,
    choices: { ...choices, [BOTH]: "TP.settings.game.both" },
    default: games[0]?.id ?? BOTH,
  });
  game.settings.register(SYSTEM_ID, "format", { scope: "world", config: false, type: Number, default: 0 });

  game.settings.register(SYSTEM_ID, "confirm", {
    ...worldSetting("TP.settings.confirm"),
    type: Boolean,
    default: false,
  });

  game.settings.register(SYSTEM_ID, "reveal", { ...worldSetting("TP.settings.reveal"), type: Boolean, default: false });
}
