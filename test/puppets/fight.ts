/**
 * Help with the sample fight, whose numbers follow from the rules:
 *
 * | Fighter                    | Armor | Capacity | Stage | Attacks, skill included                          |
 * | Dot Matrix (player 1)      | 12    | 5        | 2     | Tommy gun +7, Hatpin +3, unarmed −2              |
 * | Scoop Tomorrow (player 2)  | 12    | 5        | 5     | Sawn-off shotgun +8, Flash powder +9; Dumb luck  |
 * | Knuckles, Lefty, Two-Step  | 12    | 4        | 2     | Revolver +3                                      |
 * | Big Sal                    | 14    | 5        | 4     | Violin case +8                                   |
 */
import type { Locator } from "playwright-core";
import type { SeatName } from "../../table/protocol.ts";
import { type Seat, text, texts } from "../harness/seat.ts";

export const THREE: SeatName[] = ["guide", "player1", "player2"];
export const ORDER = ["Dot Matrix", "Knuckles", "Lefty", "Two-Step", "Big Sal", "Scoop Tomorrow"];

export function wounds(seat: Seat, ...names: string[]) {
  return seat.read(({ actor }, all) => all.map((name) => actor(name).system.wounds.value), names);
}

export function wound(guide: Seat, name: string, value: number) {
  return guide.update(name, { "system.wounds.value": value });
}

/** An attack as a macro makes it, for tests of what comes after. Left out, the weapon is the readied one. */
export async function strike(seat: Seat, who: string, target: string, faces: number[], weapon?: string) {
  await seat.dice(...faces);
  await seat.run(
    ({ api, actor }, given) => api.attack(actor(given.who), { weapon: given.weapon, targets: [actor(given.target)] }),
    { who, target, weapon },
  );
}

export function hazard(guide: Seat, target: string, count: number, more = {}) {
  return guide.run(({ api, actor }, { target: name, ...rest }) => api.hazard({ ...rest, targets: [actor(name)] }), {
    target,
    wounds: count,
    ...more,
  });
}

/** The first row of a sheet that has this name. An attack's row comes before its skill's. */
export function rowOf(sheet: Locator, name: string) {
  return sheet.locator(".tp-row", { hasText: name }).first();
}

export function skillRow(sheet: Locator, name: string) {
  return sheet.locator(".tp-skill", { hasText: name }).first();
}

/** Clicks a row's roll button, with these dice to come. */
export async function use(seat: Seat, row: Locator, ...faces: number[]) {
  await seat.dice(...faces);
  await seat.click(row.locator(".tp-use"));
}

/** The button of a request that rolls with no tool. */
export function plainAnswer(seat: Seat) {
  return seat.card.locator("[data-action=answer]:not([data-tool])");
}

export function odds(row: Locator) {
  return text(row.locator(".tp-odds"));
}

/** The limits that a row warns of, or that a card went over. */
export function marks(holder: Locator) {
  return texts(holder.locator(".tp-mark"));
}

export async function total(card: Locator) {
  return Number(await text(card.locator(".tp-total b")));
}

export function parts(card: Locator) {
  return texts(card.locator(".tp-parts li"));
}

/** Each target's line on a card, without its dice and working, such as "Lefty 2 wounds". */
export function results(card: Locator) {
  return card.locator(".tp-targets > li").evaluateAll((rows) =>
    rows.map((row) => {
      const copy = row.cloneNode(true);
      for (const part of copy.querySelectorAll(".tp-throw, .tp-working")) part.remove();
      return copy.textContent.replace(/\s+/g, " ").trim();
    }),
  );
}

export function notice(card: Locator) {
  return text(card.locator(".tp-notice"));
}

/** The armor and the initiative at the top of a sheet. */
export async function stub(sheet: Locator) {
  // A local's armor is a field, with the total after it where that differs.
  const read = (figures) => figures.map((dd) => Number(dd.textContent.trim() || dd.querySelector("input")?.value));
  const [armor, initiative] = await sheet.locator(".tp-stub dd").evaluateAll(read);
  return { armor, initiative };
}

export async function stage(seat: Seat, name: string) {
  const shown = seat.row(name).locator(".tp-initiative");
  return Number(await shown.evaluate((element) => element.value ?? element.textContent));
}

export function nextRound(guide: Seat) {
  return guide.click("#combat [data-action=nextRound]");
}

export function nextTurn(guide: Seat) {
  return guide.click("#combat [data-action=nextTurn]");
}

/** Puts a token on a square, with no movement left on its record. */
export function place(guide: Seat, name: string, column: number, row: number, more = {}) {
  return guide.run(
    async ({ token, combatant }, { name: who, ...data }) => {
      await token(who).update(data);
      await game.combat.clearMovementHistories([combatant(who)]);
    },
    { name, x: column * 100, y: row * 100, ...more },
  );
}

/** Types each name in its field of the venue's window, and presses Enter. */
export async function enterNames(guide: Seat, names: Record<string, string>) {
  for (const [field, name] of Object.entries(names)) {
    await guide.find(`.tp-venues [name="${field}"]`).fill(name);
    await guide.table.page.keyboard.press("Enter");
    await guide.table.idle();
  }
}
