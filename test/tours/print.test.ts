import { join } from "node:path";
import axe from "axe-core";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { root } from "../../tools/paths.ts";
import { openTable } from "../harness/index.ts";
import { Seat } from "../harness/seat.ts";
import { clipped, colliding, faint } from "./checks.ts";
import { GAMES } from "./games.ts";
import { faults } from "./in-page.ts";
import { tour } from "./screen.ts";

const margin = { top: "0.4in", right: "0.4in", bottom: "0.4in", left: "0.4in" };

/** The table's page as it is while the browser prints it from this seat. */
async function whilePrinting<Found>(seat: Seat, read: (page: Page) => Promise<Found>) {
  const { page } = seat.table;
  await seat.find("body").dispatchEvent("pointerdown");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  const found = await read(page);
  await page.emulateMedia({ media: null });
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  return found;
}

async function sheetsOfPaper({ table }: Seat, format: string, name: string) {
  const pdf = await table.page.pdf({ format, margin, path: join(root, `build/screenshots/${name}-${format}.pdf`) });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g)?.length;
}

test.each(GAMES)("a full character of $game prints on one page, dark on white", async ({ sample, character }) => {
  const table = await openTable({ sample, theme: "dark" });
  for await (const { seat } of tour(table, [character])) {
    await table.page.emulateMedia({ media: "print" });
    await seat.frame.evaluate(axe.source);
    // The paper is white, where the screen has the sheet's own colour.
    await seat.start(() => void (document.body.style.background = "white"));
    expect(await faults(seat, ".tp-sheet", [faint, clipped, colliding], [])).toEqual([]);

    const printed = await whilePrinting(seat, (page) =>
      page.evaluate(() => ({
        shown: [...document.body.children]
          .filter((child) => child.checkVisibility())
          .map((child) => child.matches(".tp-sheet")),
        schemes: [
          ...new Set([...document.querySelectorAll(".tp-sheet *")].map((each) => getComputedStyle(each).colorScheme)),
        ],
      })),
    );
    expect(printed).toEqual({ shown: [true], schemes: ["light"] });
    for (const format of ["A4", "Letter"]) expect(await sheetsOfPaper(seat, format, sample), format).toBe(1);
  }
});

test.each(GAMES)(
  "a scrapbook of $game is legible in both themes, and prints whole and alone on one sheet",
  async ({ sample, scrapbook }) => {
    const table = await openTable({ sample, theme: "dark", viewport: { width: 3000, height: 2000 } });
    for await (const { seat, root: book } of tour(table, [scrapbook])) {
      await seat.frame.evaluate(axe.source);
      await seat.start(() => game.journal.contents[0].sheet.setPosition({ top: 0, height: 1900 }));
      expect(await faults(seat, book, [faint, clipped, colliding], [])).toEqual([]);
      await seat.start(() => document.body.classList.replace("theme-dark", "theme-light"));
      expect(await faults(seat, book, [faint], [])).toEqual([]);
      await seat.start(() => document.body.classList.replace("theme-light", "theme-dark"));
      await seat.run(() => game.actors.contents[0].sheet.render({ force: true }));
      // The last seat has a window open too, and is not the one in use.
      await new Seat(table, "player1").run(() => game.user.character.sheet.render({ force: true }));

      const printed = await whilePrinting(seat, (page) =>
        page.locator(book).evaluate((shown) => ({
          alone: document.body.innerText.trim() === shown.innerText.trim(),
          whole: document.documentElement.scrollHeight >= Math.floor(shown.getBoundingClientRect().bottom),
          scheme: getComputedStyle(shown).colorScheme,
          strayHeadings: [...shown.querySelectorAll("h3")]
            .filter((title) => title.offsetHeight > 50 || title.nextElementSibling.offsetTop <= title.offsetTop)
            .map((title) => title.textContent),
        })),
      );
      expect(printed).toEqual({ alone: true, whole: true, scheme: "light", strayHeadings: [] });
      for (const format of ["A4", "Letter"])
        expect(await sheetsOfPaper(seat, format, `${sample}-scrapbook`), format).toBe(1);
      expect(
        await table.page.locator("body > *:visible").evaluateAll((all) => all.map(({ tagName }) => tagName)),
      ).toEqual(["HEADER", "MAIN"]);
    }
  },
);
