import { parseArgs, type ParseArgsConfig } from "node:util";
import { messageOf, Refusal } from "../refusal.ts";

/** The browser keeps the practice world by address, so the port stays the same from one run to the next. */
const defaultPort = 30600;

export const usage = `Usage:
  time-puppets play [--port N] [--no-open]
      Serve the practice table on this computer and open it in your browser.
      --port N     the port: ${defaultPort} by default, 0 for any free one
      --no-open    only print the address

  time-puppets install [--data DIR] [--link]
      Install the system into Foundry VTT, over an older copy. Your own files there are kept.
      --data DIR   Foundry's user data folder, the one that holds Data/
      --link       link to the built system instead of copying it

  time-puppets --help | --version`;

export type Request =
  | { readonly command: "help" | "version" }
  | { readonly command: "play"; readonly port: number; readonly open: boolean }
  | { readonly command: "install"; readonly data: string | undefined; readonly link: boolean };

function misuse(problem: string): Refusal {
  return new Refusal(`${problem}\n\n${usage}`);
}

function parseFlags<T extends ParseArgsConfig>(config: T): ReturnType<typeof parseArgs<T>>["values"] {
  try {
    return parseArgs(config).values;
  } catch (error) {
    throw misuse(messageOf(error));
  }
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text.trim()) && Number(text) <= 65535) return Number(text);
  throw new Refusal(`--port must be a whole number from 0 to 65535, not "${text}".`);
}

export function parseRequest(words: readonly string[]): Request {
  const [command = "help", ...args] = words;
  if (words.includes("--help") || words.includes("-h")) return { command: "help" };
  switch (command.trim().toLowerCase()) {
    case "help":
      return { command: "help" };
    case "--version":
      return { command: "version" };
    case "play": {
      const flags = parseFlags({ args, options: { port: { type: "string" }, "no-open": { type: "boolean" } } });
      return { command: "play", port: parsePort(flags.port ?? `${defaultPort}`), open: !flags["no-open"] };
    }
    case "install": {
      const { data, link = false } = parseFlags({
        args,
        options: { data: { type: "string" }, link: { type: "boolean" } },
      });
      if (data?.trim() === "") throw misuse("--data needs a folder.");
      return { command: "install", data, link };
    }
    default:
      throw misuse(`Unknown command "${command}".`);
  }
}
