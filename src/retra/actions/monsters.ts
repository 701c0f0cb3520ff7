/** Makes a creature of a pasted stat line (R37). */
import { ask } from "../../foundry/applications/dialog.ts";
import { areaField } from "../../foundry/applications/form-fields.ts";
import { summaryLine } from "../../foundry/data/card.ts";
import { requireGM } from "../../foundry/guards.ts";
import { localize, localizeCount, refuse } from "../../foundry/i18n.ts";
import { lengthProblem } from "../../foundry/limits.ts";
import { RANGED_PICTURE } from "../models/weapon.ts";
import {
  CONVERTED_ROUNDS,
  type Conversion,
  type ConvertedAttack,
  MAX_STAT_LINE,
  readStatLine,
  splitStatLines,
} from "../rules/stat-line.ts";
import { ORDINARY } from "../rules/traits.ts";
import { GAME_ID } from "./acting.ts";
import { escape, upperFirst } from "es-toolkit";

function nameOf({ name }: ConvertedAttack): string {
  return upperFirst(name) || localize("RETRA.monster.attack");
}

function attackLine(attack: ConvertedAttack): string {
  const { attacks: count, hits, melee, condition } = attack;
  const given = condition && { condition: localize(`RETRA.conditions.${condition}`), rounds: CONVERTED_ROUNDS };
  return summaryLine(
    localize(melee ? "RETRA.monster.melee" : "RETRA.monster.ranged", { count, name: nameOf(attack) }),
    localizeCount("RETRA.hits", hits),
    given && localize("RETRA.monster.gives", given),
  );
}

/** All that was made of the line, and all that was not. */
function reportOf({ name, hitDice, armor, move, attacks, unused, unread, assumed }: Conversion): string[] {
  const values = { name, hitDice, armor: armor && localize(`RETRA.weights.${armor}`), move };
  return [
    ...Object.entries(values).map(([key, value]) =>
      value ? localize(`RETRA.monster.read.${key}`, { value }) : localize(`RETRA.monster.missing.${key}`),
    ),
    ...(attacks.length > 0 ? attacks.map(attackLine) : [localize("RETRA.monster.missing.attacks")]),
    ...[...assumed].map((id) => localize(`RETRA.monster.assumed.${id}`)),
    ...(unused.length > 0 ? [localize("RETRA.monster.unused", { text: summaryLine(...unused) })] : []),
    ...(unread.length > 0 ? [localize("RETRA.monster.unread", { text: summaryLine(...unread) })] : []),
  ];
}

function problemWith(line: string): string | undefined {
  if (line.length > MAX_STAT_LINE) return lengthProblem(line, MAX_STAT_LINE);
  const { hitDice, armor } = readStatLine(line);
  return hitDice || armor ? undefined : localize("RETRA.monster.nothing");
}

/** A bracket that could open an inline roll or a link gets an element of its own, where no enricher can match it. */
function paragraph(lines: readonly string[]): string {
  return `<p>${lines.map((line) => escape(line).replace(/(?<=[[\w])\[/g, "<span>[</span>")).join("<br>")}</p>`;
}

async function askStatLine(): Promise<string | undefined> {
  const answers = await ask({
    skin: GAME_ID,
    title: localize("RETRA.monster.title"),
    submit: "RETRA.monster.submit",
    fields: { line: areaField("RETRA.monster.line") },
    check: ({ line }) => problemWith(line),
    preview: ({ line }) =>
      splitStatLines(line)
        .map((each) => reportOf(readStatLine(each)).join("\n"))
        .join("\n\n"),
  });
  return answers?.line;
}

/** With no line, it asks for one and opens the new creature's sheet. Of several creatures, it resolves to the first. */
export async function pasteMonster(given?: string): Promise<Actor.Implementation | undefined> {
  const line = requireGM() ? (given ?? (await askStatLine())) : undefined;
  if (line === undefined) return undefined;
  const problem = problemWith(line);
  if (problem) return refuse("TP.problem", { problem });
  const creatures = splitStatLines(line).map(creatureOf);
  const renderSheet = given === undefined && creatures.length === 1;
  return (await Actor.createDocuments(creatures, { renderSheet }))[0];
}

function creatureOf(line: string): Actor.CreateData {
  const made = readStatLine(line);
  const { name = localize("TYPES.Actor.creature"), hitDice = 1, armor = "none", move = ORDINARY.rating } = made;
  const items = made.attacks.map((attack, sort) => {
    const { attacks, hits, melee, condition } = attack;
    const gives = { condition, ...(condition && { rounds: CONVERTED_ROUNDS }) };
    const picture = melee ? {} : { img: RANGED_PICTURE };
    return { type: "weapon" as const, name: nameOf(attack), ...picture, sort, system: { attacks, hits, melee, gives } };
  });
  const notes = paragraph(line.split(/\r\n?|\n/)) + paragraph(reportOf(made));
  const system = { hitDice, armor, traits: { move: { rating: move } }, notes };
  return { type: "creature", name: upperFirst(name), system, items };
}
