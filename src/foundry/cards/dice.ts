/** Rolling with Foundry's own dice, so that modules see every roll. */
import { rollsBlind } from "../version.ts";

export async function rollDice(formula: string): Promise<Roll> {
  return new Roll(formula).evaluate({ allowInteractive: !rollsBlind() });
}

export function facesOf(roll: Roll | undefined): number[] {
  return roll?.dice.flatMap(({ results }) => results.map(({ result }) => result)) ?? [];
}

/** `[[1d6]]` or `[[1d6[fire]]]`, but not a button such as `[[/r 1d6]]`. */
const INLINE_ROLL = /\[\[(?!\s*\/)((?:[^[\]]|\[[^[\]]*\])+)\]\]/g;

/** Puts the total in place of each inline roll's formula, for text on a card. Enriching would roll anew at each drawing. */
export async function rollInlineRolls(html: string): Promise<string> {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  const texts = body.ownerDocument.createTreeWalker(body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    for (const [source, formula = ""] of String(text.nodeValue).matchAll(INLINE_ROLL)) {
      // Text that is not a valid formula stays as it was typed.
      const roll = await rollDice(formula).catch(() => undefined);
      if (roll) text.nodeValue = String(text.nodeValue).replace(source, `[[${roll.total}]]`);
    }
  }
  return body.innerHTML;
}
