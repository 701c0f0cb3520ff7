import { SystemWindow, windowFor } from "../../foundry/applications/window.ts";
import { shownGames } from "../../foundry/data/games.ts";
import { templatePath } from "../../foundry/dom/templates.ts";
import { requireGM } from "../../foundry/guards.ts";
import { localize } from "../../foundry/i18n.ts";
import { reportOf, summaryOf } from "./report.ts";
import { type Result, runChecks } from "./run.ts";

const ICONS = { passed: "check", failed: "warning", skipped: "hidden" };

/** A run outlasts its window, so that closing it leaves nothing behind and opening it again starts no second one. */
let results: Result[] = [];
let running = false;

interface SelfCheckView {
  running: boolean;
  summary: string | false;
  report: string | false;
  groups: { name: string; checks: (Result & { icon: string; label: string })[] }[];
}

class SelfCheckWindow extends SystemWindow<SelfCheckView> {
  static override DEFAULT_OPTIONS = {
    classes: ["tp-self-check"],
    position: { width: 560, height: 640 },
    window: { title: "TP.selfCheck.title" },
    actions: { run, copy },
  };

  static override PARTS = {
    start: { template: templatePath("features/self-check/start") },
    results: { template: templatePath("features/self-check/results") },
  };

  protected view(): SelfCheckView {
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
}

async function run(): Promise<void> {
  if (running) return;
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
async function copy(): Promise<void> {
  await game.clipboard.copyPlainText(reportOf(results));
  ui.notifications?.info(localize("TP.selfCheck.copied"));
}

function selfCheckWindow(): SelfCheckWindow {
  return windowFor("self-check", () => new SelfCheckWindow({ classes: [`tp-${shownGames()[0]?.id}`] }));
}

export async function openSelfCheck(): Promise<void> {
  if (requireGM()) await selfCheckWindow().render({ force: true });
}
