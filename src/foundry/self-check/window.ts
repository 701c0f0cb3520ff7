import { WorkWindow, windowFor } from "../applications/work-window.ts";
import { shownGames } from "../data/games.ts";
import type { Pressed } from "../dom/press.ts";
import { templatePath } from "../dom/templates.ts";
import { requireGM } from "../guards.ts";
import { localize } from "../i18n.ts";
import { reportOf, summaryOf } from "./report.ts";
import { type Result, runChecks } from "./run.ts";

const ICONS = { passed: "check", failed: "warning", skipped: "hidden" };

/** A run outlasts its window, so that closing it leaves nothing behind and opening it again starts no second one. */
let results: Result[] = [];
let running = false;

class SelfCheckWindow extends WorkWindow {
  static override DEFAULT_OPTIONS = {
    ...WorkWindow.DEFAULT_OPTIONS,
    classes: ["tp-self-check"],
    position: { width: 560, height: 640 },
  };

  static override PARTS = {
    start: { template: templatePath("shared/self-check/start") },
    results: { template: templatePath("shared/self-check/results") },
  };

  override get title(): string {
    return localize("TP.selfCheck.title");
  }

  protected view(): object {
    const rows = results.map((result) => ({
      ...result,
      icon: ICONS[result.outcome],
      label: localize(`TP.selfCheck.outcomes.${result.outcome}`),
    }));
    return {
      running,
      summary: results.length > 0 && summaryOf(results),
      report: !running && results.length > 0 && reportOf(results),
      groups: [...new Set(rows.map(({ group }) => group))].map((name) => ({
        name,
        checks: rows.filter(({ group }) => group === name),
      })),
    };
  }

  protected async press({ action }: Pressed): Promise<void> {
    if (action === "copy") this.copy();
    if (action !== "run" || running) return;
    [results, running] = [[], true];
    try {
      for await (const result of runChecks()) {
        results.push(result);
        await selfCheckWindow().render();
      }
    } finally {
      running = false;
      await selfCheckWindow().render({ force: true });
    }
  }

  /** The browser's own clipboard API is missing on a server that is reached without HTTPS, as many are. */
  private copy(): void {
    void game.clipboard
      .copyPlainText(reportOf(results))
      .then(() => ui.notifications?.info(localize("TP.selfCheck.copied")));
  }
}

function selfCheckWindow(): SelfCheckWindow {
  return windowFor("self-check", () => new SelfCheckWindow({ classes: [`tp-${shownGames()[0]?.id}`] }));
}

export async function openSelfCheck(): Promise<void> {
  if (requireGM()) await selfCheckWindow().render({ force: true });
}
