/** The worker's side. Fights are played there, so that thousands of them never hold up the page. */
import { type Balance, type BalanceRequest, balance } from "../../dice/forecast/balance.ts";
import { type Forecast, type ForecastRefusal, type ForecastRequest, forecast } from "../../dice/forecast/forecast.ts";
import type { Entrant, ForecastGame } from "../../dice/forecast/game.ts";

export interface Answers {
  forecast: Forecast | ForecastRefusal;
  balance: Balance | ForecastRefusal;
}

export type Job<Fighter> =
  | ({ readonly task: "forecast" } & ForecastRequest<Fighter>)
  | ({ readonly task: "balance" } & BalanceRequest<Fighter>);

export function serve<Fighter extends Entrant, Stance, Guard>(
  game: ForecastGame<Fighter, Stance, Guard, string>,
): void {
  addEventListener("message", ({ data }: MessageEvent<Job<Fighter>>) =>
    postMessage(data.task === "balance" ? balance(game, data) : forecast(game, data)),
  );
}
