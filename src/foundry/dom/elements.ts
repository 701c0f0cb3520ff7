export type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** Recognises an element by its members, since V14 can move a window to a page where `instanceof` fails. */
export function isElement(target: unknown): target is HTMLElement {
  return typeof target === "object" && target !== null && "closest" in target;
}

export function isField(target: unknown): target is Field {
  return isElement(target) && target.matches("input, select, textarea, prose-mirror");
}

export function isInput(target: unknown): target is HTMLInputElement {
  return isElement(target) && target.matches("input");
}

/** The id of the item whose row holds this element, or blank. */
export function itemIdAt(element: HTMLElement): string {
  return element.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "";
}
