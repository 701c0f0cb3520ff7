/** Runs in a worker, so that thousands of fights never hold up the page. */
import { type ForecastRequest, forecast } from "../rules/forecast/index.ts";

addEventListener("message", ({ data }: MessageEvent<ForecastRequest>) => postMessage(forecast(data)));
