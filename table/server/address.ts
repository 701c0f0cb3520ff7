import { QUIRKS, SEATS, type Quirk, type SeatName, type Setup } from "../protocol.ts";
import { SAMPLES } from "../shared/samples.ts";

/** What the page's address asks for. */
export interface Address extends Pick<Setup, "core" | "theme" | "clash" | "quirks"> {
  seats: SeatName[];
  sample: string;
  languages: Partial<Record<SeatName, string>>;
  /** The longest that a message may take, in milliseconds. */
  delay: number;
  seed: number;
}

function oneOf<T extends string>(what: string, value: string, choices: readonly T[]): T {
  const choice = choices.find((candidate) => candidate === value.trim().toLowerCase());
  if (!choice) throw new Error(`The address asks for the ${what} "${value}". Choose from: ${choices.join(", ")}.`);
  return choice;
}

export function seatName(value: string): SeatName {
  return oneOf("seat", value, Object.keys(SEATS) as SeatName[]);
}

/** An address with no parameters is the solo fight's. */
function queryOf(search: string): URLSearchParams {
  return new URLSearchParams(search || "sample=solo");
}

export function readAddress(search: string): Address {
  const query = queryOf(search);
  const list = (key: string, fallback = ""): string[] =>
    (query.get(key) ?? fallback).split(",").filter((s) => s.trim());
  const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  // A language with no seat before it is for all of them.
  const languages = list("lang").flatMap((entry) =>
    entry.includes(":") ? [entry.split(":")] : Object.keys(SEATS).map((seat) => [seat, entry]),
  );
  const sample = oneOf("sample", query.get("sample") ?? "fight", Object.keys(SAMPLES));
  return {
    core: oneOf("core", query.get("core") ?? "14", ["13", "14"]) === "13" ? 13 : 14,
    seats: list("seats", SAMPLES[sample]?.solo ? "player1" : "guide,player1").map(seatName),
    sample,
    theme: oneOf("theme", query.get("theme") ?? preferred, ["light", "dark"]),
    languages: Object.fromEntries(languages.map(([seat = "", lang = "en"]) => [seatName(seat), lang.trim()])),
    quirks: list("quirks").map((quirk): Quirk => oneOf("quirk", quirk, QUIRKS)),
    clash: query.has("clash"),
    delay: Number(query.get("delay")),
    seed: Number(query.get("seed") ?? 1),
  };
}

/** The page's address with some parameters changed. One that is undefined is left out. */
export function addressWith(changes: Record<string, string | undefined>): string {
  const query = queryOf(location.search);
  for (const [key, value] of Object.entries(changes)) {
    if (value === undefined) query.delete(key);
    else query.set(key, value);
  }
  return `?${query.toString().replaceAll("%2C", ",")}`;
}
