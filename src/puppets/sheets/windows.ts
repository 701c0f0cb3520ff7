/** The doors to the builder and the forecast. Neither is downloaded until it is first used. */
import type { Control, Tool } from "../../foundry/games.ts";
import type { openBuilder, surpriseMe } from "./builder/builder.ts";
import type { openForecast } from "./forecast/forecast.ts";

const build: typeof openBuilder = async (actor) => (await import("./builder/builder.ts")).openBuilder(actor);
const surprise: typeof surpriseMe = async (actor) => (await import("./builder/builder.ts")).surpriseMe(actor);
const forecast: typeof openForecast = async (options) => (await import("./forecast/forecast.ts")).openForecast(options);

export const windowControls: Record<string, Control> = { build, surprise };

export const windowTools: Record<string, Tool> = {
  build: { label: "PUPPETS.builder.title", icon: "build", offered: () => game.user.can("ACTOR_CREATE"), run: build },
  forecast: { label: "PUPPETS.forecast.title", icon: "forecast", run: forecast },
};

export const windowApi = { build, surprise, forecast };
