import { readFileSync } from "node:fs";
import { Refusal } from "./refusal.ts";

export const NOT_UTF8 = "is not UTF-8. Save it again with that encoding";

/** The text without its byte-order mark, or undefined if the bytes are not UTF-8. No other encoding is guessed at. */
export function decodeUtf8(bytes: Uint8Array): string | undefined {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    // UTF-16 with no byte-order mark can decode, with a NUL beside each letter.
    return text.includes("\0") ? undefined : text;
  } catch {
    return undefined;
  }
}

export function readText(path: string): string {
  const text = decodeUtf8(readFileSync(path));
  if (text === undefined) throw new Refusal(`${path} ${NOT_UTF8}.`);
  return text;
}
