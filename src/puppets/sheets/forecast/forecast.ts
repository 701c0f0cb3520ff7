import type { ApplicationOptions } from "../../../foundry/applications/application-mixin.ts";
import type { Choice } from "../../../foundry/applications/views.ts";
import { SystemWindow, windowFor } from "../../../foundry/applications/window.ts";
import { templatePath } from "../../../foundry/dom/templates.ts";
import { requireGM } from "../../../foundry/guards.ts";
import { formatList, localize } from "../../../foundry/i18n.ts";
import {
  type ForecastOptions,
  type Report,
  SOURCES,
  type Source,
  likelySource,
  lineupOf,
  report,
} from "../../actions/forecast.ts";
import { venueName } from "../../chat/postcard.ts";
import { venue } from "../../models/settings.ts";
import { MAX_ROUNDS, TACTICS } from "../../rules/forecast/terms.ts";
import { type ReportView, reportView } from "./view.ts";

/** The result of the newest forecast, or why there is none. */
type Shown = Partial<ReportView> & { refusal?: string; missing?: string | false };

interface ForecastView extends Shown {
  running: boolean;
  stale: boolean;
  venue: string;
  sources: Choice[];
  tactics: string[];
}

/** A page of the brochure that shows the newest forecast. */
class ForecastWindow extends SystemWindow<ForecastView> {
  static override DEFAULT_OPTIONS: ApplicationOptions = {
    classes: ["tp-puppets", "tp-forecast"],
    position: { width: 720, height: 760 },
    window: { title: "PUPPETS.forecast.title" },
    actions: {
      async run(this: ForecastWindow, _event: Event, { dataset }: HTMLElement): Promise<void> {
        const { source, ...options } = this.asked;
        await this.run(options, SOURCES.find((id) => id === dataset.key) ?? source);
      },
    },
  };

  static override PARTS = {
    outlook: { template: templatePath("puppets/forecast/outlook") },
    charts: { template: templatePath("puppets/forecast/charts") },
    tactics: { template: templatePath("puppets/forecast/tactics") },
  };

  /** The newest request. With `actors` of its own it has no source. */
  private asked: ForecastOptions & { source?: Source } = {};
  private shown: Shown = {};
  private progress: "running" | "fresh" | "stale" = "running";

  /** Every caller gets their own answer, and the window shows that of the last. */
  async run(options: ForecastOptions, source?: Source): Promise<Report["result"]> {
    const { actors, missing } = source ? lineupOf(source) : { actors: options.actors, missing: [] };
    const asked = { ...options, source, actors };
    [this.asked, this.progress] = [asked, "running"];
    const show = async (view: Shown): Promise<unknown> => {
      if (this.asked !== asked) return undefined;
      [this.shown, this.progress] = [view, "fresh"];
      return this.render();
    };
    try {
      const [answer] = await Promise.all([report(asked), this.render({ force: true })]);
      const left = missing.length > 0 && localize("PUPPETS.forecast.missing", { names: formatList(missing) });
      await show({ ...reportView(answer), missing: left });
      return answer.result;
    } catch (error) {
      await show({ refusal: localize("PUPPETS.forecast.failed") });
      throw error;
    }
  }

  protected view(): ForecastView {
    return {
      ...this.shown,
      running: this.progress === "running",
      stale: this.progress === "stale",
      venue: venueName(venue()),
      sources: SOURCES.map((id) => ({
        id,
        label: localize(`PUPPETS.forecast.sources.${id}`),
        on: id === this.asked.source,
      })),
      tactics: TACTICS.map((id) => localize(`PUPPETS.forecast.tactics.${id}`, { rounds: MAX_ROUNDS })),
    };
  }

  protected override onWorldChange(): unknown {
    if (this.progress === "fresh") this.progress = "stale";
    return super.onWorldChange();
  }
}

/** Shows the Guide a forecast, and resolves to its numbers or its refusal. */
export async function openForecast(options: ForecastOptions = {}): Promise<Report["result"] | undefined> {
  if (!requireGM()) return undefined;
  return windowFor("forecast", () => new ForecastWindow()).run(options, options.actors ? undefined : likelySource());
}
