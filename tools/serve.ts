import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";
import { root, systemId } from "./paths.ts";

export interface TableServer {
  /** The table's address, ending in a slash. */
  readonly url: string;
  close(): Promise<void>;
}

/** Answers a request itself, or leaves it to `next`. */
export type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

const passOn: Middleware = (_request, _response, next) => next();

/** Which folder is served at which address. The first match wins. */
export const mounts = [
  { prefix: `/systems/${systemId}/`, folder: "dist" },
  { prefix: "/packs/", folder: "build/packs" },
  { prefix: "/", folder: "build/table" },
];

/** Serves the practice table and the built system on loopback. Port 0 takes any free port. */
export async function serveTable({ port = 0, from = root, middleware = passOn } = {}): Promise<TableServer> {
  // In `dev` mode sirv looks at the disk for each request and has browsers revalidate, so a rebuild shows at once.
  const routes = mounts.map(({ prefix, folder }) => ({
    prefix,
    serve: sirv(join(from, folder), { dev: true, etag: true }),
  }));
  const serveFile = (request: IncomingMessage, response: ServerResponse): void => {
    const address = request.url ?? "/";
    const route = routes.find(({ prefix }) => address.startsWith(prefix));
    if (!route) return void response.writeHead(400).end();
    request.url = address.slice(route.prefix.length - 1);
    route.serve(request, response);
  };
  const server = createServer((request, response) => middleware(request, response, () => serveFile(request, response)));
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    async close(): Promise<void> {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
