import { expect, test } from "vitest";
import english from "../../lang/en.json" with { type: "json" };
import { openTable } from "../harness/index.ts";
import { clipped, colliding, untranslated } from "./checks.ts";
import { GAMES, namesIn, viewport } from "./games.ts";
import { faults } from "./in-page.ts";
import { tour } from "./screen.ts";
import { wordingFaults } from "./wording.ts";

/** Makes each word, with its space, 40% longer, and gives it an accent. Placeholders stay. */
function stretched(text: string) {
  return text.replace(/{\w+}|[a-z]+/gi, (word) => {
    if (word.startsWith("{")) return word;
    const more = Math.round((word.length + 1) * 0.4);
    return `${word}é${word.slice(0, more - 1).toLowerCase()}`;
  });
}

const pseudo = JSON.stringify(english, (_key, value) => (typeof value === "string" ? stretched(value) : value));

test.each(GAMES)(
  "in a language 40% longer, no string of $game is missing, hard-coded or clipped",
  async ({ sample, screens }) => {
    const table = await openTable({ sample, viewport, files: { "lang/en.json": pseudo } });
    expect(await wordingFaults(table, screens, { alsoCheck: [untranslated] })).toEqual([]);
  },
  900_000,
);

const MISFORTUNE = "Dragged along: The nearest friend shares your trouble, unless they win a contest";

test.each(GAMES)("nor is any string of a scrapbook of $game", async ({ sample, scrapbook }) => {
  const table = await openTable({ sample, viewport, seats: ["guide"], files: { "lang/en.json": pseudo } });
  for await (const { seat, root } of tour(table, [scrapbook])) {
    await seat.start(() => game.journal.contents[0].sheet.setPosition({ top: 0 }));
    // The browser names the month, and the misfortune is a result of the referee's table.
    const month = new Date().toLocaleString("en", { month: "long" });
    const names = [MISFORTUNE, month, ...(await namesIn(seat))];
    expect(await faults(seat, root, [untranslated, clipped, colliding], names)).toEqual([]);
  }
});
