/** The table's own words. Each file in `table/lang/` gives them in one language, by their English. */
const files = import.meta.glob<Record<string, string>>("../lang/*.json", { eager: true, import: "default" });

/** The text in the page's language, with its `{placeholders}` filled in. */
export function say(english: string, data: Record<string, string | number> = {}): string {
  const text = files[`../lang/${document.documentElement.lang}.json`]?.[english] ?? english;
  return text.replace(/{(\w+)}/g, (_, name: string) => String(data[name]));
}
