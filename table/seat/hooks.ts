import { remove } from "es-toolkit";

type Listener = (...args: unknown[]) => unknown;

const listeners: { id: number; hook: string; listener: Listener; once: boolean }[] = [];
let lastId = 0;

/** Listeners are not awaited, and one that throws is logged in the console, and neither cancels nor stops the rest. */
function dispatch(hook: string, args: unknown[], stoppable: boolean): boolean {
  for (const { id, listener, once } of listeners.filter((entry) => entry.hook === hook)) {
    if (once) Hooks.off(hook, id);
    try {
      if (listener(...args) === false && stoppable) return false;
    } catch (error) {
      const why = error instanceof Error ? error.message : String(error);
      console.error(new Error(`A listener of the hook "${hook}" threw: ${why}`, { cause: error }));
    }
  }
  return true;
}

export const Hooks = {
  on(hook: string, listener: Listener, { once = false } = {}): number {
    listeners.push({ id: ++lastId, hook, listener, once });
    return lastId;
  },
  once: (hook: string, listener: Listener): number => Hooks.on(hook, listener, { once: true }),
  off(hook: string, which: number | Listener): void {
    remove(listeners, (entry) => entry.hook === hook && (entry.id === which || entry.listener === which));
  },
  call: (hook: string, ...args: unknown[]): boolean => dispatch(hook, args, true),
  callAll: (hook: string, ...args: unknown[]): boolean => dispatch(hook, args, false),
};
