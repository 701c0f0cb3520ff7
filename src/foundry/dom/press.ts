import { isElement, isField } from "./elements.ts";
import { valueOf } from "./typed.ts";

export interface Pressed extends Press {
  readonly action: string;
  readonly element: HTMLElement;
}

/** The `data-action` that a click on a button, or a change to a field, asks for. A double click asks once. */
export function pressOf(event: Event): Pressed | undefined {
  const element = isElement(event.target) ? event.target.closest<HTMLElement>("[data-action]") : null;
  const action = element?.dataset.action;
  // Foundry hands a window its right clicks too.
  if (!action || event.type !== (isField(element) ? "change" : "click")) return undefined;
  if ("detail" in event && Number(event.detail) > 1 && !("repeats" in element.dataset)) return undefined;
  const ask = "shiftKey" in event && event.shiftKey === true;
  const value = isField(element) ? valueOf(element) : "";
  return value === undefined ? undefined : { action, element, ask, data: element.dataset, value: String(value) };
}

/** Enter or Space clicks what Foundry will not let be a real button, such as a picture. */
export function clickByKey(event: KeyboardEvent): void {
  const { key, target } = event;
  if (!["Enter", " "].includes(key) || !isElement(target) || target.role !== "button") return;
  // Foundry would also pause the game.
  event.preventDefault();
  event.stopPropagation();
  target.click();
}

/** A click on, or a change to, an element with a `data-action`. */
export interface Press {
  /** The element's other `data-` attributes. */
  readonly data: DOMStringMap;
  /** Shift was held: ask before rolling. */
  readonly ask: boolean;
  /** What was typed, where the element is a field and not a button. */
  readonly value: string;
}
