import { isElement, isField } from "./elements.ts";
import { commitField, readField } from "./input.ts";

/** A click on, or a change to, a control that names an action. */
export interface ActionEvent {
  readonly action: string;
  readonly element: HTMLElement;
  /** The element's `data-` attributes. */
  readonly data: DOMStringMap;
  /** Shift was held: ask before rolling. */
  readonly ask: boolean;
  /** What was typed or ticked, where the element is a field and not a button. */
  readonly value: string;
}

/** Makes an `ActionEvent` of the two arguments that Foundry gives the handler of an action. */
export function actionEvent(event: Event, element: HTMLElement): ActionEvent {
  return {
    action: element.dataset.action ?? element.dataset.change ?? "",
    element,
    data: element.dataset,
    ask: "shiftKey" in event && event.shiftKey === true,
    value: isField(element) ? String(readField(element).value) : "",
  };
}

/** The second click of a double click, which acts only on a button that has `data-repeats`. */
export function isRepeat(event: Event, element: HTMLElement): boolean {
  return "detail" in event && Number(event.detail) > 1 && !("repeats" in element.dataset);
}

/**
 * A double click that begins on one of our buttons is one click, even if something else is under the pointer by the
 * second. That may be a window which the first click has only just opened.
 */
export function ignoreDoubleClicks(root: HTMLElement): void {
  const ours = ":is(.window-content, .tp-tracker) button[data-action]:not(.combatant-control)";
  /** The button of the last first click: null if it missed ours, and undefined until there has been one under `root`. */
  let first: HTMLElement | null | undefined;
  const onClick = (event: MouseEvent): void => {
    const button = isElement(event.target) ? event.target.closest<HTMLElement>(ours) : null;
    if (event.type === "click" && event.detail <= 1) first = button;
    else if (first === undefined || [first, button].some((each) => each && isRepeat(event, each))) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  for (const type of ["click", "dblclick"] as const) root.addEventListener(type, onClick, { capture: true });
}

/** Finds the action in HTML that belongs to no application of ours: a card, an inline roll, the sidebar's tools. */
export function actionEventOf(event: Event): ActionEvent | undefined {
  const element = isElement(event.target) ? event.target.closest<HTMLElement>("[data-action]") : null;
  if (!element || event.type !== (isField(element) ? "change" : "click") || isRepeat(event, element)) return undefined;
  if (isField(element) && commitField(element) === undefined) return undefined;
  return actionEvent(event, element);
}
