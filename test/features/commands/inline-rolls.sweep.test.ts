/** Whatever is typed between double brackets, the enricher neither throws, hangs, nor lets markup through. */
import { escape } from "es-toolkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { sit } from "../../harness/sitting.ts";
import { CASTS } from "../../foundry/settlement/model/casts.ts";

const MARKUP = ["<img src=x onerror=alert(1)>", '"><b>', "' onclick='", "&lt;b&gt;", "{{name}}", "{name}", "$&", "\\"];
const NUMBERS = [
  "0",
  "2",
  "14",
  "-3",
  "−1",
  "2.5",
  "2,0",
  "1e2",
  "1e999",
  "0x10",
  "NaN",
  "Infinity",
  "３",
  "999",
  "31",
];
const WORDS = ["crafting", "ROUTINE", "poison", "physical", "talent", "Clever", "cursed", "constructor", "__proto__"];
const MARKS = ['"', "“", "”", "[", "]", "[[", "]]", "{", "}", "/", "\n", "\u00a0", "\u0301"];

const word = fc.oneof(
  { arbitrary: fc.constantFrom(...NUMBERS, ...WORDS), weight: 6 },
  fc.constantFrom(...MARKUP),
  fc.constantFrom(...MARKS),
  fc.string({ unit: "binary", maxLength: 6 }),
);
const opening = fc.constantFrom("task", "hazard", "contest", " TASK", "hazard 1 physical", "contest quick");
const inlineRoll = fc
  .tuple(opening, fc.array(word, { maxLength: 3 }), fc.option(fc.constantFrom(...MARKUP, "Jump"), { freq: 2 }))
  .map(([command, words, label]) => `[[/${[command, ...words].join(" ")}]]${label ? `{${label}}` : ""}`);

/** Runs in a seat: what the enricher makes of each text, and any element or attribute that its template lacks. */
async function enriched(texts: string[]) {
  const allowed =
    /^(P|ENRICHED-CONTENT|SPAN|BUTTON|I|CODE|enricher|class|type|aria-label|data-(action|command|icon|title|tooltip-text))$/;
  const made = [];
  for (const text of texts) {
    const holder = document.createElement("div");
    const html = `<p>${foundry.utils.escapeHTML(text)}</p>`;
    holder.innerHTML = await foundry.applications.ux.TextEditor.implementation.enrichHTML(html, { rolls: false });
    const names = [...holder.querySelectorAll("*")].flatMap((each) => [each.tagName, ...each.getAttributeNames()]);
    const [buttons, problems] = ['[data-action="perform"]', ".tp-problem"].map((kind) => holder.querySelectorAll(kind));
    const strays = names.filter((name) => !allowed.test(name));
    made.push({ text, strays, buttons: buttons.length, problems: problems.length, shown: holder.textContent });
  }
  return made;
}

test("any inline roll becomes a button, a problem or plain text, and nothing else", async () => {
  const { guide } = await sit({ seats: ["guide"] });
  const made = await guide.frame.evaluate(enriched, fc.sample(inlineRoll, { seed: 1, numRuns: 2000, unbiased: true }));
  expect(made.filter(({ strays }) => strays.length > 0)).toEqual([]);
  const invented = ({ text, shown }) =>
    ["undefined", "NaN", "[object"].some((odd) => shown.includes(odd) && !text.includes(odd));
  expect(made.filter(invented)).toEqual([]);
  for (const command of ["task", "hazard", "contest"]) {
    const own = made.filter(({ text }) => text.startsWith(`[[/${command}`));
    expect(own.filter(({ buttons }) => buttons > 0).length).toBeGreaterThan(50);
    expect(own.filter(({ problems }) => problems > 0).length).toBeGreaterThan(50);
  }
});

test("any inline roll that became a button can be pressed, and asked for, with no error and no markup", async () => {
  const { table, guide } = await sit({ seats: ["guide"] });
  await guide.run((_, data) => Actor.create(data), CASTS.retra[0]);
  await guide.run(async ({ actor }) => {
    const placed = await actor("Hale").getTokenDocument();
    await canvas.scene.createEmbeddedDocuments("Token", [placed.toObject()]);
  });
  await guide.select("Hale", "Knuckles");
  const made = await guide.frame.evaluate(enriched, fc.sample(inlineRoll, { seed: 2, numRuns: 60, unbiased: true }));
  const texts = made.filter(({ buttons }) => buttons === 1).map(({ text }) => `<p>${escape(text)}</p>`);
  await guide.run(async (_, html) => {
    const holder = document.body.appendChild(document.createElement("div"));
    holder.innerHTML = await foundry.applications.ux.TextEditor.implementation.enrichHTML(html, { rolls: false });
    for (const button of holder.querySelectorAll("button")) button.click();
  }, texts.join(""));
  await expect.poll(() => guide.cards.count()).toBeGreaterThan(texts.length);
  await table.idle();
  expect(await guide.find("#chat :is([onerror], [onclick], [src=x])").count()).toBe(0);
  expect((await guide.cards.allTextContents()).filter((text) => /undefined|\[object/.test(text))).toEqual([]);
});

/** Each is some million characters long, which a pattern that backtracks would never finish. */
test("text that nearly matches, over and over, is read in one pass", async () => {
  const { guide } = await sit({ seats: ["guide"] });
  const near = [
    ["", "[", ""],
    ["", "[[ ", ""],
    ["[[", " ", "/task]]"],
    ["", "[[/task ", ""],
    ["[[/contest", " ", "]"],
    ["[[/task ", '"', "]]"],
    ["[[/hazard 1]]{", "a", ""],
    ["[[/hazard 1]]", "{", ""],
  ];
  const counts = await guide.read(async (_, texts) => {
    const { pattern, enricher } = CONFIG.TextEditor.enrichers.find(({ id }) => id === "time-puppets-roll");
    const matches = texts.map(([start, unit, end]) => [...(start + unit.repeat(2e6) + end).matchAll(pattern)]);
    const drawn = await Promise.all(matches.flat().map((match) => enricher(match)));
    return [matches.map(({ length }) => length), drawn.map((each) => each.querySelectorAll(".tp-problem").length)];
  }, near);
  expect(counts).toEqual([
    [0, 0, 0, 0, 0, 1, 1, 1],
    [1, 0, 0],
  ]);
});
