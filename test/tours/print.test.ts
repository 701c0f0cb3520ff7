import { join } from "node:path";
import axe from "axe-core";
import { expect, test } from "vitest";
import { root } from "../../tools/paths.ts";
import { openTable } from "../harness/index.ts";
import { clipped, colliding, faint } from "./checks.ts";
import { GAMES } from "./games.ts";
import { faults } from "./in-page.ts";
import { tour } from "./screen.ts";

const margin = { top: "0.4in", right: "0.4in", bottom: "0.4in", left: "0.4in" };

test.each(GAMES)("a full character of $game prints on one page, dark on white", async ({ sample, character }) => {
  const table = await openTable({ sample, theme: "dark" });
  for await (const { seat } of tour(table, [character])) {
    await table.page.emulateMedia({ media: "print" });
    await seat.frame.evaluate(axe.source);
    // The paper is white, where the screen has the sheet's own colour.
    await seat.start(() => void (document.body.style.background = "white"));
    expect(await faults(seat, ".tp-sheet", [faint, clipped, colliding], [])).toEqual([]);

    // Only a whole page makes a PDF, and in Foundry a seat is the whole page.
    const html = (await seat.frame.content()).replace(/<script.*?<\/script>/gs, "");
    const page = await table.page.context().newPage();
    await page.route(seat.frame.url(), (route) => route.fulfill({ body: html, contentType: "text/html" }));
    await page.goto(seat.frame.url());
    await page.emulateMedia({ media: "print" });
    await page.evaluate(() => document.fonts.ready.then(() => {}));

    const printed = await page.evaluate(() => ({
      shown: [...document.body.children]
        .filter((child) => child.checkVisibility())
        .map((child) => child.matches(".tp-sheet")),
      schemes: [
        ...new Set([...document.querySelectorAll(".tp-sheet *")].map((each) => getComputedStyle(each).colorScheme)),
      ],
    }));
    expect(printed).toEqual({ shown: [true], schemes: ["light"] });
    for (const format of ["A4", "Letter"]) {
      const pdf = await page.pdf({ format, margin, path: join(root, `build/screenshots/${sample}-${format}.pdf`) });
      expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(1);
    }
  }
});
