import type { IncomingMessage, ServerResponse } from "node:http";
import { readText } from "./text-file.ts";

const EVENTS = "/rebuilds";
const LISTENER = `<script>new EventSource("${EVENTS}").onmessage = () => location.reload();</script>`;

/** Serves the table's outer page with a script that reloads it when told. */
export class LiveReload {
  readonly #page: string;
  readonly #listeners = new Set<ServerResponse>();

  /** `page` is the path of the built page. */
  constructor(page: string) {
    this.#page = page;
  }

  /** Answers the requests for the page and for its events, and passes on the others. */
  readonly handle = (request: IncomingMessage, response: ServerResponse, next: () => void): void => {
    const [path] = (request.url ?? "/").split("?");
    if (path === "/") {
      response.writeHead(200, { "content-type": "text/html; charset=utf-8", "cache-control": "no-store" });
      response.end(readText(this.#page).replace("</head>", `${LISTENER}</head>`));
    } else if (path === EVENTS) {
      response.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
      this.#listeners.add(response.on("close", () => this.#listeners.delete(response)));
    } else next();
  };

  reload(): void {
    for (const listener of this.#listeners) listener.write("data: rebuilt\n\n");
  }
}
