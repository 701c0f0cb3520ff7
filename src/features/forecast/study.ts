/** One fight that the GM is looking into: who is in it, what they have varied, and the answers so far. */
import { mapValues } from "es-toolkit";
import type { Balance, Lineup } from "../../dice/forecast/balance.ts";
import type { ForecastRefusal } from "../../dice/forecast/forecast.ts";
import type { Variation } from "../../dice/forecast/game.ts";
import type { Variations } from "../../dice/forecast/lineup.ts";
import { type Fire, type Level, MAX_FIGHTERS } from "../../dice/forecast/terms.ts";
import type { GameDefinition } from "../../foundry/data/games.ts";
import type { ForecastReport } from "../api-types.ts";
import { originalOf } from "../fights/index.ts";
import {
  type Forecasting,
  type Reading,
  type Source,
  castOf,
  likelySource,
  readAll,
  standingAmong,
} from "./entrants.ts";
import { inWorker } from "./workers.ts";

export interface StudyOptions {
  /** Left out, the selected tokens if both sides are among them, or else the tracker. */
  readonly actors?: readonly Actor.Implementation[] | undefined;
  /** The same fighters and seed give the same answer. */
  readonly seed?: number | undefined;
  readonly fights?: number | undefined;
  readonly deadliness?: Level | number | undefined;
  readonly fire?: Fire | undefined;
  /** Adds the party from the start, if none of it is among the fighters. */
  readonly withParty?: boolean;
}

/** A fixed seed makes a change in the forecast mean a change in the fight. */
export const SEED = 1;
const TOO_MANY: ForecastRefusal = { ok: false, error: "tooManyFighters" };

export class Study {
  /** Undefined where a macro has named the actors. */
  source: Source | undefined;
  fire: Fire;
  deadliness: Level | number;
  /** The actors that were dragged in. */
  added: readonly Actor.Implementation[] = [];
  variations: Variations = {};

  readings: readonly Reading[] = [];
  /** How many fighters could still fight. `missing` names those whose actor has been deleted. */
  standing = 0;
  missing: readonly string[] = [];
  /** The newest forecast, and what it was of. */
  played: { readings: readonly Reading[]; variations: Variations; report: ForecastReport } | undefined;
  balanced: Balance | ForecastRefusal | undefined;
  /** How many jobs are waiting or running. */
  jobs = 0;
  hasFailed = false;
  isStale = false;

  /** When the fighters were last read, by `performance.now()`. */
  readAt = 0;

  /** The variations with which Balance was asked. */
  private balancedWith: Variations = {};
  private needsParty: boolean;
  private readonly queue = new foundry.utils.Semaphore(1);

  constructor(
    readonly definition: GameDefinition,
    readonly forecasting: Forecasting,
    private readonly options: StudyOptions,
  ) {
    this.source = options.actors ? undefined : likelySource(definition);
    this.needsParty = options.withParty ?? false;
    this.fire = options.fire ?? "scattered";
    this.deadliness = options.deadliness ?? "fair";
  }

  /** Reads the fighters anew, and plays their fight. */
  run(): Promise<ForecastReport> {
    return this.inTurn(async () => {
      await this.read();
      return this.play();
    });
  }

  /** Changes some foes' numbers, and plays the fight again. Balance's line-ups are kept if only a count has changed. */
  vary(changes: Variations): Promise<ForecastReport> {
    const merged = mapValues(changes, (change, kind): Variation => ({ ...this.variations[kind], ...change }));
    this.variations = { ...this.variations, ...merged };
    const isCountAlone = Object.values(changes).every((change) => change.count !== undefined);
    return this.inTurn(() => {
      if (!isCountAlone) this.balanced = undefined;
      return this.play();
    });
  }

  /** Shows one of Balance's line-ups, which undoes any promotion that another one made. */
  adopt({ counts, ranks = {} }: Lineup): Promise<ForecastReport> {
    this.variations = mapValues(counts, (count, kind): Variation => {
      const rank = ranks[kind];
      return rank ? { count, rank } : { ...this.balancedWith[kind], count };
    });
    return this.inTurn(() => this.play());
  }

  /** Whether a line-up of Balance's has the ranks that are on show. */
  hasRanksOf({ counts, ranks = {} }: Lineup): boolean {
    return Object.keys(counts).every(
      (kind) => this.variations[kind]?.rank === (ranks[kind] ?? this.balancedWith[kind]?.rank),
    );
  }

  /** Adds a foe: one more of a kind that is there already, or else a new kind. */
  add(actor: Actor.Implementation): Promise<ForecastReport> {
    const kind = originalOf(actor);
    const copies = this.readings.filter(({ fighter, isFoe }) => isFoe && fighter.kind === kind).length;
    if (copies > 0)
      return this.vary({ [kind]: { count: Math.min(MAX_FIGHTERS, (this.variations[kind]?.count ?? copies) + 1) } });
    this.added = [...this.added, actor];
    return this.run();
  }

  balance(): Promise<Balance | ForecastRefusal> {
    this.needsParty = true;
    return this.inTurn(async () => {
      if (this.isStale || this.readings.every(({ isFoe }) => isFoe)) await this.read();
      await this.play();
      const { deadliness, fire, variations } = this;
      const job = { task: "balance", ...this.request, deadliness, fire, variations, promote: true } as const;
      this.balancedWith = variations;
      const balanced = this.standing > MAX_FIGHTERS ? TOO_MANY : await inWorker(this.forecasting, job);
      this.balanced = fire === this.fire ? balanced : undefined;
      return balanced;
    });
  }

  private get request(): { fighters: Reading["fighter"][]; seed: number } {
    return { fighters: this.readings.map(({ fighter }) => fighter), seed: this.options.seed ?? SEED };
  }

  private async inTurn<Answer>(job: () => Promise<Answer>): Promise<Answer> {
    this.jobs++;
    try {
      const answer = await this.queue.add(job);
      this.hasFailed = false;
      return answer;
    } catch (error) {
      this.hasFailed = true;
      throw error;
    } finally {
      this.jobs--;
    }
  }

  /**
   * Reads the fighters. Once foes are dragged in or balanced, the players' characters stand in for a party that is
   * missing.
   */
  private async read(): Promise<void> {
    const { definition, forecasting, source, added } = this;
    const { actors, missing } = source
      ? castOf(source, definition)
      : { actors: this.options.actors ?? [], missing: [] };
    let characters = standingAmong([...actors, ...added], definition);
    if ((added.length > 0 || this.needsParty) && characters.every(({ parent }) => forecasting.isFoe(parent)))
      characters = [...standingAmong(castOf("party", definition).actors, definition), ...characters];
    this.isStale = false;
    this.readAt = performance.now();
    // Skip reading too many fighters: the rules would refuse them anyway, but only after all had been read.
    this.readings = characters.length > MAX_FIGHTERS ? [] : await readAll(characters, forecasting);
    this.standing = characters.length;
    this.missing = missing;
    this.balanced = undefined;
  }

  /** Of several quick changes, the first job to run plays them all. */
  private async play(): Promise<ForecastReport> {
    const { readings, variations } = this;
    if (this.played?.readings !== readings || this.played.variations !== variations)
      this.played = { readings, variations, report: await this.underBothFires(variations) };
    return this.played.report;
  }

  private async underBothFires(variations: Variations): Promise<ForecastReport> {
    if (this.standing > MAX_FIGHTERS) return TOO_MANY;
    const job = { task: "forecast", ...this.request, fights: this.options.fights, variations } as const;
    const scattered = await inWorker(this.forecasting, job);
    if (!scattered.ok) return scattered;
    const gangingUp = await inWorker(this.forecasting, { ...job, fire: "gangingUp" });
    return gangingUp.ok ? { ...scattered, gangingUp } : gangingUp;
  }
}
