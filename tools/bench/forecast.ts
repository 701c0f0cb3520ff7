/** The forecast against a dice library that only rolls, and how long it holds up the page. */
import { once } from "node:events";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { puppets } from "../../src/rules.ts";
import type { Rig } from "../../test/harness/rig.ts";
import { root } from "../paths.ts";
import { type Random, localOf, many, seeded } from "./casts.ts";
import { type Row, goal, inTurn, median, ms, timeOf, times } from "./figures.ts";
import { closeWindows, time } from "./stopwatch.ts";
import { VIEWPORT } from "./worlds.ts";

const LINE_UPS = 5;
const WARM_RUNS = 3;

function attackWith(item: puppets.Equipment, skill: number): puppets.ForecastAttack[] {
  const numbers = puppets.numbersOf(item);
  const weapon = puppets.weaponOf(numbers);
  return weapon
    ? [{ weapon, bonuses: { skill, bonus: weapon.bonus }, harm: "physical", charges: numbers.charges }]
    : [];
}

function fighterOf(index: number, random: Random): puppets.ForecastFighter {
  const named = { id: String(index), name: `Fighter ${index}`, immunities: [] };
  const armed = (attacks: puppets.ForecastAttack[]): Pick<puppets.ForecastFighter, "attacks" | "initiative"> => ({
    attacks,
    initiative: { weapon: attacks[0]!.weapon.initiative, modifier: 0 },
  });
  if (index >= 4) {
    const { armor, capacity, points, weapon } = localOf(random);
    return {
      ...named,
      ...armed(attackWith(weapon, points)),
      side: "local",
      armor,
      wounds: { value: 0, max: capacity },
    };
  }
  const build = puppets.surprise(random);
  const skill = Math.max(build.skills.rangedWeapon ?? 0, build.skills.meleeWeapon ?? 0);
  return {
    ...named,
    ...armed(build.equipment.flatMap((item) => attackWith(item, skill))),
    side: "vacationer",
    armor: puppets.profile(build).armor,
    wounds: { value: 0, max: 5 },
    retry: build.talent === "dumbLuck",
  };
}

/** A new thread that has loaded a module, and times one piece of work each time that it is asked. */
async function runner(address: string, work: string): Promise<Worker> {
  const script = `const { parentPort } = require("node:worker_threads");
    import(${JSON.stringify(address)}).then((library) => {
      parentPort.on("message", (given) => parentPort.postMessage((${String(timeOf)})(() => { ${work} })));
      parentPort.postMessage("loaded");
    });`;
  const worker = new Worker(script, { eval: true, execArgv: [] });
  await once(worker, "message");
  return worker;
}

/** The first run of each side is cold, as a Guide's first forecast is. The system keeps its worker for later ones. */
async function race(request: puppets.ForecastRequest): Promise<Record<"cold" | "warm", [number, number]>> {
  const result = puppets.forecast(request);
  if (!result.ok) throw new Error(result.error);
  const ours = await runner(pathToFileURL(join(root, "build/rules/rules.js")).href, "library.puppets.forecast(given)");
  const theirs = await runner(
    import.meta.resolve("@dice-roller/rpg-dice-roller"),
    `const dice = new library.DiceRoll("2d6"); for (let roll = 0; roll < given; roll++) dice.roll()`,
  );
  const ask = async (worker: Worker, given: unknown): Promise<number> => {
    worker.postMessage(given);
    return (await once(worker, "message"))[0];
  };
  const cold: [number, number] = [await ask(ours, request), await ask(theirs, result.rolls)];
  const [a, b] = await inTurn(
    WARM_RUNS,
    () => ask(ours, request),
    () => ask(theirs, result.rolls),
  );
  await Promise.all([ours.terminate(), theirs.terminate()]);
  return { cold, warm: [median(a), median(b)] };
}

export async function forecastSpeed(seed: number): Promise<Row[]> {
  const random = seeded(seed);
  const races: Awaited<ReturnType<typeof race>>[] = [];
  for (const fighters of many(LINE_UPS, () => many(10, (index) => fighterOf(index, random))))
    races.push(await race({ fighters, seed }));
  return (["warm", "cold"] as const).map((state) => {
    const sorted = races.map((each) => each[state]).toSorted(([a, b], [c, d]) => b / a - d / c);
    const [ours, theirs] = sorted[LINE_UPS >> 1]!;
    const figure = `Forecast of 10,000 fights, 4 against 6, ${state === "cold" ? "the first" : "later ones"}`;
    return goal(figure, "≥ 10× faster", `${times(theirs / ours)} (${ms(ours)} to ${ms(theirs)})`, theirs / ours >= 10);
  });
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** The thread's processor time, in microseconds. */
  tdur?: number;
  args: { name?: string };
}

/** The longest task on the page's main thread, from the click until the charts are drawn. */
export async function forecastBlocking(rig: Rig): Promise<Row[]> {
  const table = await rig.open({ seats: ["guide"], viewport: VIEWPORT });
  await table.guide.evaluate(`(async () => {
    const [puppet, local] = ["Dot Matrix", "Lefty"].map((name) => canvas.scene.tokens.getName(name).toObject());
    const twin = await Actor.create(game.actors.get(puppet.actorId).toObject());
    const other = await Actor.create(twin.toObject());
    const more = [{ ...puppet, actorId: twin.id }, { ...puppet, actorId: other.id }, local, local];
    await CONFIG.Token.documentClass.createCombatants(await canvas.scene.createEmbeddedDocuments("Token", more));
  })()`);
  await table.idle();
  const browser = table.page.context().browser()!;
  const longestTask = async (): Promise<number> => {
    const click = '#combat [data-action="tool"][data-key="forecast"]';
    await table.guide.hover(click);
    await browser.startTracing(table.page, { categories: ["disabled-by-default-devtools.timeline"] });
    await time(table, { seat: "guide", click, shows: ".tp-fates" });
    const { traceEvents }: { traceEvents: TraceEvent[] } = JSON.parse(String(await browser.stopTracing()));
    await closeWindows(table, "guide");
    const threads = traceEvents.filter(({ args }) => args.name === "CrRendererMain");
    const tasks = traceEvents.filter(
      ({ name, pid, tid }) => name === "RunTask" && threads.some((main) => main.pid === pid && main.tid === tid),
    );
    if (tasks.length === 0) throw new Error("The trace holds no task of the main thread.");
    return Math.max(...tasks.map(({ tdur = 0 }) => tdur)) / 1000;
  };
  const longest = { "the first": await longestTask(), "a later": await longestTask() };
  await table.close();
  return Object.entries(longest).map(([which, task]) =>
    goal(`Longest task of the page in ${which} forecast`, "< 50 ms", ms(task), task < 50),
  );
}
