/** Runs the shared checks and each game's, one at a time, and clears up after each. */
import { games, keyIn } from "../../foundry/data/games.ts";
import { localize } from "../../foundry/i18n.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { adventureCheck } from "./adventure-check.ts";
import { beliefs } from "./beliefs.ts";
import { canvasChecks } from "./canvas-checks.ts";
import { combatChecks } from "./combat-checks.ts";
import { Skipped } from "./expect.ts";
import { gameChecks } from "./game-checks.ts";
import { habitChecks } from "./habit-checks.ts";
import { Scratch, sweep } from "./scratch.ts";

/** A check passes unless it throws. */
export type Check = (scratch: Scratch) => Promise<void>;

/** Checks by the key of their name, which is under `TP.selfCheck.checks`. */
export type Checks = Readonly<Record<string, Check>>;

export interface Result {
  readonly group: string;
  readonly name: string;
  readonly outcome: "passed" | "failed" | "skipped";
  readonly detail: string;
}

/**
 * A check's time limit, in case it waits for something that never comes, such as dice that the GM has chosen to enter
 * by hand.
 */
const LONGEST_MS = 60_000;

type Named = readonly [name: string, check: Check];

function named(checks: Checks): Named[] {
  return Object.entries(checks).map(([id, check]) => [localize(`TP.selfCheck.checks.${id}`), check]);
}

/** A check for each adventure that the system ships. */
function adventureChecks(): Named[] {
  return game.packs
    .filter(({ documentName, metadata }) => documentName === "Adventure" && metadata.packageName === SYSTEM_ID)
    .flatMap((pack) =>
      pack.index.map(({ _id, name }): Named => [
        localize("TP.selfCheck.checks.adventure", { name: String(name) }),
        adventureCheck(() => pack.getDocument(_id)),
      ]),
    );
}

export async function* runChecks(): AsyncGenerator<Result> {
  const shared = [...named({ ...beliefs, ...habitChecks, ...combatChecks, ...canvasChecks }), ...adventureChecks()];
  const groups: [string, Named[]][] = [["TP.selfCheck.foundry", shared]];
  for (const definition of games) {
    const { checks } = await definition.selfChecks();
    groups.push([keyIn(definition, "title"), named({ ...gameChecks(definition), ...checks })]);
  }
  for (const [group, checks] of groups) {
    for (const [name, check] of checks) yield { group: localize(group), name, ...(await outcomeOf(check)) };
  }
}

/** An error that is raised meanwhile, in a hook or a render that nothing waits for, fails the check too. */
async function outcomeOf(check: Check): Promise<Pick<Result, "outcome" | "detail">> {
  const errors: unknown[] = [];
  const note = (error: unknown): void => void errors.push(error);
  const listening = new AbortController();
  const { signal } = listening;
  window.addEventListener("error", ({ error }) => error && note(error), { signal });
  window.addEventListener("unhandledrejection", ({ reason }) => note(reason), { signal });
  const hook = Hooks.on("error", (...args) => note(args[1]));
  const late = new Promise((_resolve, reject) =>
    setTimeout(reject, LONGEST_MS, new Error(localize("TP.selfCheck.late"))),
  );

  const { randomUniform } = CONFIG.Dice;
  const scratch = new Scratch();
  const running = sweep().then(() => check(scratch));
  await Promise.race([running, late]).catch(note);
  CONFIG.Dice.randomUniform = randomUniform;
  await scratch.close(running).catch(note);
  Hooks.off("error", hook);
  listening.abort();

  const detail = errors.map((error) => (error instanceof Error ? error.message : String(error))).join(" ");
  if (errors.length === 0) return { outcome: "passed", detail };
  return { outcome: errors.every((error) => error instanceof Skipped) ? "skipped" : "failed", detail };
}

declare module "../../foundry/data/games.ts" {
  interface GameDefinition {
    /** Loads its scenarios for the self-check. */
    selfChecks(): Promise<{ readonly checks: Checks }>;
  }
}
