import DOMPurify from "dompurify";
import { escape, mapValues } from "es-toolkit";
import type { Data } from "../protocol.ts";
import { find, h, parseHtml } from "../shared/dom.ts";
import { i18n } from "./i18n.ts";

interface NotifyOptions {
  localize?: boolean;
  format?: Data;
  escape?: boolean;
  console?: boolean;
  permanent?: boolean;
}

const LIFETIME_MS = 5000;

/** As in Foundry, a message is HTML: it is cleaned, not escaped. Only the values of `format` are escaped. */
function notify(message: string | Error, type: "info" | "warning" | "error", options: NotifyOptions = {}): void {
  let html = typeof message === "string" ? message : message.message;
  const values = mapValues(options.format ?? {}, (value) => (options.escape === false ? value : escape(String(value))));
  if (options.format) html = i18n.format(html, values);
  else if (options.localize) html = i18n.localize(html);
  const notice = h("li", { class: `notification ${type}` }, parseHtml(DOMPurify.sanitize(html)));
  find("#notifications").append(notice);
  if (!options.permanent) setTimeout(() => notice.remove(), LIFETIME_MS);
  if (options.console !== false) console[type === "warning" ? "warn" : type](notice.textContent);
}

export const notifications = {
  info: (message: string, options?: NotifyOptions): void => notify(message, "info", options),
  success: (message: string, options?: NotifyOptions): void => notify(message, "info", options),
  warn: (message: string, options?: NotifyOptions): void => notify(message, "warning", options),
  error: (message: string | Error, options?: NotifyOptions): void => notify(message, "error", options),
};

/** Tells the user why something was refused, and passes the error on to the caller. */
export function refuse(error: unknown): never {
  notifications.error(escape(error instanceof Error ? error.message : String(error)));
  throw error;
}
