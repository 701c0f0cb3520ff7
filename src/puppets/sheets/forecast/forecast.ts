import { WorkWindow, windowFor } from "../../../foundry/applications/work-window.ts";
import type { Pressed } from "../../../foundry/dom/press.ts";
import { templatePath } from "../../../foundry/dom/templates.ts";
import { requireActors, requireGM } from "../../../foundry/guards.ts";
import { localize, refuse } from "../../../foundry/i18n.ts";
import {
  type ForecastOptions,
  type Report,
  SOURCES,
  type Source,
  actorsFrom,
  likelySource,
  report,
} from "../../actions/forecast.ts";
import { venueName } from "../../chat/postcard.ts";
import { venue } from "../../models/settings.ts";
import { MAX_ROUNDS, TACTICS } from "../../rules/forecast/terms.ts";
import { reportView } from "./view.ts";

/** The most that a macro may ask for. */
const MAX_FIGHTS = 1_000_000;

/** A page of the brochure that shows the newest forecast. */
class ForecastWindow extends WorkWindow {
  static override DEFAULT_OPTIONS = {
    ...WorkWindow.DEFAULT_OPTIONS,
    classes: ["tp-puppets", "tp-forecast"],
    position: { width: 720, height: 760 },
  };

  static override PARTS = {
    outlook: { template: templatePath("puppets/forecast/outlook") },
    charts: { template: templatePath("puppets/forecast/charts") },
    tactics: { template: templatePath("puppets/forecast/tactics") },
  };

  /** The newest request. With `actors` of its own it has no source. */
  private asked: ForecastOptions & { source?: Source } = {};
  private shown: object = {};
  private progress: "running" | "fresh" | "stale" = "running";

  override get title(): string {
    return localize("PUPPETS.forecast.title");
  }

  /** Every caller gets their own answer, and the window shows that of the last. */
  async run(options: ForecastOptions, source?: Source): Promise<Report["result"]> {
    const asked = source ? { ...options, source, actors: actorsFrom(source) } : { ...options };
    [this.asked, this.progress] = [asked, "running"];
    const show = async (view: object): Promise<unknown> => {
      if (this.asked !== asked) return undefined;
      [this.shown, this.progress] = [view, "fresh"];
      return this.render();
    };
    try {
      const [answer] = await Promise.all([report(asked), this.render({ force: true })]);
      await show(reportView(answer));
      return answer.result;
    } catch (error) {
      await show({ refusal: localize("PUPPETS.forecast.failed") });
      throw error;
    }
  }

  protected view(): object {
    return {
      ...this.shown,
      [this.progress]: true,
      venue: venueName(venue()),
      sources: SOURCES.map((id) => ({ id, label: `PUPPETS.forecast.sources.${id}`, on: id === this.asked.source })),
      tactics: TACTICS.map((id) => localize(`PUPPETS.forecast.tactics.${id}`, { rounds: MAX_ROUNDS })),
    };
  }

  protected press({ action, data }: Pressed): unknown {
    const { source, ...options } = this.asked;
    return action === "run" && this.run(options, SOURCES.find((id) => id === data.key) ?? source);
  }

  protected override onWorldChange(): unknown {
    if (this.progress === "fresh") this.progress = "stale";
    return super.onWorldChange();
  }
}

/** Shows the Guide a forecast, and resolves to its numbers or its refusal. */
export async function openForecast(options: ForecastOptions = {}): Promise<Report["result"] | undefined> {
  if (!requireGM() || !requireActors(options.actors)) return undefined;
  const { actors, seed = 0, fights = 1 } = options;
  if (!Number.isSafeInteger(seed)) return refuse("PUPPETS.forecast.badSeed", { seed });
  if (!Number.isInteger(fights) || fights < 1 || fights > MAX_FIGHTS)
    return refuse("PUPPETS.forecast.badFights", { fights, most: MAX_FIGHTS.toLocaleString(game.i18n.lang) });
  return windowFor("forecast", () => new ForecastWindow()).run(options, actors ? undefined : likelySource());
}
