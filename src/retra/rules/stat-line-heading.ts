/** Finds a monster's name in what comes before its statistics, and where each monster of a list begins. */
import { type Conversion, leave } from "./stat-line-conversion.ts";
import { type Field, type FieldId, isVital, valueOf } from "./stat-line-fields.ts";
import { trimmed, unwrapped } from "./stat-line-text.ts";

const LONGEST_NAME = 80;

/** How many are met, as in "6 skeletons", "Skeletons (1d6)" or "Skeleton x4". */
const NUMBER_MET = /^(\d{1,3}(?:[d-]\d\d?)?)(?: ?x)? (?=\p{L})|\((\d[\dd+-]{0,6})\)$| x ?(\d{1,3})$/u;

/** Whether a line could be a name, and not part of a paragraph. */
function isTitle(line: string, next = ""): boolean {
  const isShort = line.length <= 50 && line.split(" ").length <= 6;
  return isShort && /\p{L}/u.test(line) && !/^[\p{Ll}•(]|[.,!?-]$|[.:] ./u.test(line) && !/^\p{Ll}/u.test(next);
}

/** Which line of a heading has the name: the one that runs into the statistics, or else the nearest that looks like one. */
function nameLine(lines: readonly string[]): number {
  if (trimmed(lines.at(-1) ?? "")) return lines.length - 1;
  const title = lines.findLastIndex((line, place) => isTitle(line, lines[place + 1]));
  return title >= 0 ? title : lines.findLastIndex((line) => trimmed(line));
}

export function readHeading(made: Conversion, heading: string): void {
  const lines = heading.split("\n");
  const titles = lines.flatMap((line, place) => (isTitle(line, lines[place + 1]) ? [place] : []));
  const nearest = nameLine(lines);
  // Of a name and a subtitle, the name is the upper.
  const place = titles.includes(nearest - 1) && nearest < lines.length - 1 ? nearest - 1 : nearest;
  const line = trimmed(lines[place] ?? "").replace(/^[#>-]{1,6} ?|^\d{1,3}[.)] |[ [-]{1,3}$/g, "");
  const [met = "", ...numbers] = NUMBER_MET.exec(line) ?? [];
  const name = trimmed(line.replace(met, ""));
  const isName = /\p{L}/u.test(name) && name.length <= LONGEST_NAME;
  if (isName) made.name = name;
  if (isName && met) made.appearing = numbers.join("");
  const others = lines.filter((_, at) => at !== place || !isName);
  const isPlain = name.split(" ").length <= 6 && !/[:;]|\p{L}{4}\. /u.test(name);
  const isClear = !others.some((each) => trimmed(each)) || (titles.length === 1 && titles[0] === place);
  if (isName && !(isPlain && isClear)) made.assumed.add("name");
  leave(made.prose, unwrapped(others.join("\n")));
}

/** Whether a field has more after its value, such as the next monster's name. */
function hasMore(field: Field): boolean {
  return trimmed(valueOf(field).after) !== "" || /\n./.test(field.text.trim());
}

/**
 * The first field of the monster whose AC or HD is at `place`: the one after its name, or the one with the label that opened
 * the monster before. `from` is that monster's AC or HD.
 */
function firstField(fields: readonly Field[], opening: number, from: number, place: number): number {
  const run = fields.slice(from, place + 1);
  const again = run.findLastIndex(
    ({ label }, at) => at > 0 && label.toLowerCase() === fields[opening]?.label.toLowerCase(),
  );
  const named = run.slice(0, -1).findLastIndex(hasMore);
  return from + Math.min(run.length - 1, ...[again, named + 1].filter((at) => at > 0));
}

/** Where the next monster's heading starts, in the text that follows the last label of the one before. */
function headingStart({ text, end }: Field): number {
  const own = text.length - text.trimStart().length;
  const lineEnd = text.indexOf("\n", own);
  if (lineEnd < 0) {
    const stop = [...text.matchAll(/[.;] (?=[\p{L}\d])/gu)].at(-1);
    return end + (stop ? stop.index + 1 : text.length);
  }
  const lines = text.slice(lineEnd + 1).split("\n");
  const place = nameLine(lines);
  const isName = place === lines.length - 1 || (place >= 0 && !/[.!?]$/.test(lines[place] ?? ""));
  return end + (isName ? lineEnd + lines.slice(0, place).join("\n").length + 1 : text.length);
}

/** Where each monster after the first starts. One has a single AC and a single HD, so the next is the one that repeats either. */
export function monsterStarts(text: string, fields: readonly Field[]): number[] {
  const starts: number[] = [];
  const seen = new Map<FieldId, number>();
  let opening = 0;
  for (const [place, field] of fields.entries()) {
    if (!isVital(field)) continue;
    // A description may mention one of the two, as in "their chief has AC 4".
    const near = fields.slice(place, place + 7);
    const other = near.findIndex((next, at) => at > 0 && isVital(next));
    const isWhole = other > 0 && near[other]?.id !== field.id && !near.slice(0, other).some(hasMore);
    const isListed =
      /(?:^|\n|[:;] ?)$/.test(text.slice(Math.max(0, field.start - 2), field.start)) && /^\s{0,2}-?\d/.test(field.text);
    const from = seen.get(field.id) ?? -1;
    if (from >= opening) {
      if (!isWhole && !isListed) continue;
      opening = firstField(fields, opening, from, place);
      const before = fields[opening - 1];
      if (before) starts.push(headingStart(before));
    }
    seen.set(field.id, place);
  }
  return starts;
}
