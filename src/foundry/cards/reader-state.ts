/**
 * What this user has unfolded or typed on a card, which is stored nowhere. We keep it apart from the HTML, because Foundry
 * replaces a message's whole element when the message is updated.
 */
import { isElement, isInput } from "../dom/elements.ts";
import { focusablePart, successorOf } from "../dom/focus.ts";

const FOLDS = "details";
const DRAFTS = "input[data-draft]";

const unfolded = new Map<string, boolean>();
const typed = new Map<string, string>();

/** A fold is known by the `data-key` of its summary, and a field by its own. */
function keyOf(element: HTMLElement): string {
  const { key } = (element.querySelector("summary") ?? element).dataset;
  return `${element.closest<HTMLElement>("[data-card]")?.dataset.card} ${key}`;
}

export function watchReader(content: Element): void {
  const note = ({ target }: Event): void => {
    if (isInput(target) && target.matches(DRAFTS)) typed.set(keyOf(target), target.value);
    else if (isElement(target) && target.matches(FOLDS)) unfolded.set(keyOf(target), target.hasAttribute("open"));
  };
  content.addEventListener("input", note);
  // A toggle does not bubble.
  content.addEventListener("toggle", note, { capture: true });
}

export function restoreReader(content: Element): void {
  for (const fold of content.querySelectorAll(FOLDS)) fold.open = unfolded.get(keyOf(fold)) ?? fold.open;
  for (const field of content.querySelectorAll<HTMLInputElement>(DRAFTS)) field.value = typed.get(keyOf(field)) ?? "";
}

/** Moves the focus to a new copy of a card, if that copy takes the place of the one that has it. */
export function inheritFocus(content: Element, id: string): void {
  const old = document.activeElement;
  if (!isElement(old) || !old.closest(`[data-card="${id}"]`)) return;
  const watcher = new MutationObserver(() => {
    if (old.isConnected) return;
    watcher.disconnect();
    if (document.activeElement !== document.body) return;
    const successor = successorOf(old, content) ?? focusablePart(content);
    successor?.focus({ preventScroll: true });
    if (isInput(old) && isInput(successor)) successor.setSelectionRange(old.selectionStart, old.selectionEnd);
  });
  watcher.observe(old.closest("[data-message-id]")?.parentNode ?? old, { childList: true });
}
