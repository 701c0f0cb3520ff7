import DOMPurify from "dompurify";
import { escape, mapValues } from "es-toolkit";
import type { Data } from "../protocol.ts";
import { find, h, parseHtml } from "../shared/dom.ts";
import { i18n } from "./i18n.ts";

interface NotifyOptions {
  format?: Data;
  permanent?: boolean;
}

const LIFETIME_MS = 5000;

/** As in Foundry, a message is HTML: it is cleaned, not escaped. Only the values of `format` are escaped. */
function notify(message: string, type: "info" | "warning" | "error", { format, permanent }: NotifyOptions = {}): void {
  const values = format && mapValues(format, (value) => escape(String(value)));
  const html = values ? i18n.format(message, values) : message;
  const notice = h("li", { class: `notification ${type}` }, parseHtml(DOMPurify.sanitize(html)));
  find("#notifications").append(notice);
  if (!permanent) setTimeout(() => notice.remove(), LIFETIME_MS);
  console[type === "warning" ? "warn" : type](notice.textContent);
}

export const notifications = {
  info: (message: string, options?: NotifyOptions): void => notify(message, "info", options),
  warn: (message: string, options?: NotifyOptions): void => notify(message, "warning", options),
  error: (message: string, options?: NotifyOptions): void => notify(message, "error", options),
};

/** Tells the user why something was refused, and passes the error on to the caller. */
export function refuse(error: unknown): never {
  notifications.error(escape(error instanceof Error ? error.message : String(error)));
  throw error;
}
