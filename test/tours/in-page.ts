import type { Seat } from "../harness/seat.ts";

/** A run of text that is on show, and the element that it is in. */
export interface Text {
  element: HTMLElement;
  words: string;
  /** One for each line. A field's value has none. */
  boxes: DOMRect[];
}

/** Runs in the page, so it can use nothing from outside itself. It returns the faults that it finds. */
export type Check<Given = undefined> = (root: HTMLElement, texts: Text[], given: Given) => string[];

function textsIn(root: HTMLElement): Text[] {
  // What is inside `content-visibility: hidden`, as a closed squad's members are, has boxes but is never painted.
  const isPainted = (element) =>
    !element ||
    (getComputedStyle(element).contentVisibility !== "hidden" &&
      (element === root || isPainted(element.parentElement)));
  const texts = [root, ...root.querySelectorAll("*")].filter(isPainted).flatMap((element) => {
    if (element.matches("select")) return { element, words: element.selectedOptions[0]?.text ?? "", boxes: [] };
    if (element.matches("textarea")) return [];
    if (element.matches("input:not([type=checkbox])")) return { element, words: element.value, boxes: [] };
    return [...element.childNodes]
      .filter(({ nodeType }) => nodeType === Node.TEXT_NODE)
      .map((node) => ({ node, words: node.data.trim() }))
      .filter(({ words }) => words)
      .map(({ node, words }) => {
        const range = new Range();
        range.selectNode(node);
        return { element, words, boxes: [...range.getClientRects()].filter(({ width }) => width > 1) };
      });
  });
  // An element that is `display: contents` has no box of its own, but its text has.
  return texts.filter(({ element, words, boxes }) => words && (boxes.length > 0 || element.checkVisibility()));
}

/** The faults that checks find in everything that matches `root`. */
export function faults<Given>(seat: Seat, root: string, checks: Check<Given>[], given?: Given) {
  return seat.frame.evaluate<string[]>(`[...document.querySelectorAll(${JSON.stringify(root)})].flatMap((root) => {
    const texts = (${String(textsIn)})(root);
    return [${checks.join()}].flatMap((check) => check(root, texts, ${JSON.stringify(given)}));
  })`);
}

/** Gives every window a width, or its own again, and all the height that it wants with its small print unfolded, as every card is. */
export function resize(seat: Seat, width?: number) {
  return seat.start((_, wanted) => {
    for (const details of document.querySelectorAll(":is(.tp-window, .tp-card) details")) details.open = true;
    for (const { style, dataset } of document.querySelectorAll(".tp-window")) {
      dataset.ownWidth ??= style.width;
      Object.assign(style, { width: wanted ? `${wanted}px` : dataset.ownWidth, height: "auto", maxHeight: "none" });
    }
  }, width);
}
