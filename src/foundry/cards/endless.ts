/** Stops a `preAction` listener that starts an action for every action, its own included, which would freeze the tab. */
import { refuse } from "../i18n.ts";

/** One call of the hook. `subject` is the same each time that one actor begins one kind of action. */
type HookCall = { readonly subject: string };

/** How many hook calls about one subject may each have an action under way, before the listener is taken to be looping. */
const MAX_REPEATS = 3;

let listening: HookCall | undefined;
const underWay: HookCall[] = [];

/** Calls the hook, and notes meanwhile that any action which begins was started by one of its listeners. */
export function whileListening(subject: string, callHook: () => boolean): boolean {
  const outer = listening;
  listening = { subject };
  try {
    return callHook();
  } finally {
    listening = outer;
  }
}

/** Runs a function of `game.system.api`, unless a listener is calling it in a loop. */
export async function unlessEndless<Result>(act: () => Promise<Result>): Promise<Result | undefined> {
  const call = listening;
  if (!call) return act();
  const repeats = new Set(underWay.filter((each) => each !== call && each.subject === call.subject));
  if (repeats.size >= MAX_REPEATS) return refuse("TP.macro.endless");
  underWay.push(call);
  return act().finally(() => underWay.splice(underWay.indexOf(call), 1));
}
