import type { Data, Manifest } from "../protocol.ts";
import { fetchJson, SYSTEM_PATH } from "../shared/files.ts";
import { getProperty, mergeObject } from "../shared/objects.ts";

const translations: Data = {};

export const i18n = {
  lang: "en",
  has: (key: string): boolean => typeof getProperty(translations, key) === "string",
  localize: (key: string): string => (key && i18n.has(key) ? String(getProperty(translations, key)) : key),
  format: (key: string, data: Data = {}): string =>
    i18n.localize(key).replace(/{([^}]+)}/g, (_, name: string) => String(data[name])),
  getListFormatter: (options: Intl.ListFormatOptions = {}): Intl.ListFormat => new Intl.ListFormat(i18n.lang, options),
};

/** Loads English, and the seat's own language over it if the system has that. */
export async function loadLanguages({ languages }: Manifest): Promise<void> {
  for (const wanted of new Set(["en", i18n.lang])) {
    for (const { path } of languages.filter(({ lang }) => lang === wanted)) {
      mergeObject(translations, await fetchJson<Data>(`${SYSTEM_PATH}/${path}`));
    }
  }
}
