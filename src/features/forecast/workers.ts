/** Starts the forecast's Web Workers and sends them jobs. `serve.ts` runs inside them. */
import type { Entrant } from "../../dice/forecast/game.ts";
import type { Forecasting } from "./entrants.ts";
import type { Answers, Job } from "./serve.ts";

/** One worker is kept for each game, since its code is optimised by then. While it is busy, a job starts another. */
const idle = new Map<Forecasting, Worker>();

export async function inWorker<Task extends keyof Answers>(
  forecasting: Forecasting,
  job: Job<Entrant> & { readonly task: Task },
): Promise<Answers[Task]> {
  const worker = idle.get(forecasting) ?? new forecasting.Worker();
  idle.delete(forecasting);
  const answer = await new Promise<Answers[Task]>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => {
      worker.terminate();
      reject(new Error(message ?? "The worker did not load."));
    };
    worker.postMessage(job);
  });
  idle.get(forecasting)?.terminate();
  idle.set(forecasting, worker);
  return answer;
}
