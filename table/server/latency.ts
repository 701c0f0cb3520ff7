import { delay } from "es-toolkit";

export type Lane = (deliver: () => void) => void;

/** One direction of one connection. Each message waits a seeded while, up to `longest` ms, and none overtakes. */
export function lane(longest: number, seed: number): Lane {
  if (!longest) return (deliver) => deliver();
  let state = Math.imul(seed, 2654435761) >>> 0;
  let queue = Promise.resolve();
  return (deliver) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    const due = performance.now() + (state / 2 ** 32) * longest;
    queue = queue.then(() => delay(Math.max(0, due - performance.now()))).then(deliver);
  };
}
