import type { Browser } from "playwright-core";
import type { Quirk, SeatName, World } from "../../../table/protocol.ts";
import { launchBrowser } from "../../../tools/browser.ts";
import { serveTable, type TableServer } from "../../../tools/serve.ts";
import { Table } from "./table.ts";

export interface TableOptions {
  core?: 13 | 14;
  /** A seat listed twice is one user in two tabs. */
  seats?: SeatName[];
  sample?: string;
  /** A dumped world to open instead of the sample. */
  world?: World;
  theme?: "light" | "dark";
  lang?: Partial<Record<SeatName, string>>;
  quirks?: Quirk[];
  clash?: boolean;
  /** Each message takes up to this many milliseconds, drawn from `seed`. */
  delay?: number;
  seed?: number;
  viewport?: { width: number; height: number };
  deviceScaleFactor?: number;
  /** Files to serve in place of the built ones, by the end of their path. */
  files?: Record<string, string>;
}

function queryOf({ core = 14, seats = ["guide", "player1"], sample = "fight", theme = "dark", ...rest }: TableOptions) {
  const lang = Object.entries(rest.lang ?? {}).map((pair) => pair.join(":"));
  const query = {
    core,
    seats,
    sample,
    theme,
    lang,
    quirks: rest.quirks ?? [],
    delay: rest.delay ?? 0,
    seed: rest.seed ?? 1,
  };
  return `?${Object.entries(query)
    .map(([key, value]) => `${key}=${String(value)}`)
    .join("&")}${rest.clash ? "&clash" : ""}`;
}

/** One browser and one server, on which each table gets a new profile. It needs no test runner. */
export class Rig {
  readonly #browser: Browser;
  readonly #server: TableServer;
  /** Each sample is built once for each version. */
  readonly #samples = new Map<string, World>();

  private constructor(browser: Browser, server: TableServer) {
    this.#browser = browser;
    this.#server = server;
  }

  static async start() {
    return new Rig(...(await Promise.all([launchBrowser(), serveTable({ port: 0 })])));
  }

  async open(options: TableOptions = {}) {
    const { viewport = { width: 1600, height: 900 }, deviceScaleFactor, files, core = 14, sample = "fight" } = options;
    const context = await this.#browser.newContext({ viewport, deviceScaleFactor, reducedMotion: "reduce" });
    context.setDefaultTimeout(20_000);
    for (const [path, body] of Object.entries(files ?? {})) {
      const contentType = path.endsWith(".js") ? "text/javascript" : "text/plain";
      await context.route(`**/${path}`, (route) => route.fulfill({ body, contentType }));
    }
    const key = JSON.stringify([sample, core, files]);
    const world = options.world ?? this.#samples.get(key);
    if (world) await context.addInitScript(`if (window === top) window.startingWorld = ${JSON.stringify(world)};`);
    // tsx names functions through a helper, which a function sent to the page would miss.
    await context.addInitScript("window.__name = (target) => target;");
    const table = new Table(await context.newPage());
    await table.page.goto(this.#server.url + queryOf(options));
    await table.ready();
    if (!world) this.#samples.set(key, await table.dump());
    return table;
  }

  async stop() {
    await this.#browser.close();
    await this.#server.close();
  }
}
