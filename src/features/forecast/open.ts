/** The functions that open the forecast, which is not downloaded until it is first used. */
import type { Tool } from "../../foundry/data/games.ts";
import { onDemand } from "../../foundry/on-demand.ts";

export const forecast = onDemand(async () => (await import("./window.ts")).openForecast);
export const balance = onDemand(async () => (await import("./window.ts")).openBalance);

export function forecastTool(gameId: string): Tool {
  return { label: `${gameId.toUpperCase()}.forecast.title`, icon: "forecast", run: () => forecast({}, gameId) };
}
