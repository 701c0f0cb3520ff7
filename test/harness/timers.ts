/** Runs first in each window. Timers go off as ever, and `runTimersDueWithin` can also run them early, in their order. */
export function trackTimers() {
  const [start, stop] = [window.setTimeout.bind(window), window.clearTimeout.bind(window)];
  const pending = new Map<number | undefined, { due: number; run: () => void }>();
  const clear = (id?: number) => {
    pending.delete(id);
    stop(id);
  };
  const set = (then: (...values: unknown[]) => void, ms = 0, ...values: unknown[]) => {
    const run = () => {
      clear(id);
      then(...values);
    };
    const id = start(run, ms);
    pending.set(id, { due: performance.now() + ms, run });
    return id;
  };
  const runTimersDueWithin = (ms: number) => {
    const end = performance.now() + ms;
    const due = [...pending].filter(([, timer]) => timer.due <= end).toSorted(([, a], [, b]) => a.due - b.due);
    for (const [id, timer] of due) if (pending.has(id)) timer.run();
  };
  Object.assign(window, { setTimeout: set, clearTimeout: clear, runTimersDueWithin });
}
