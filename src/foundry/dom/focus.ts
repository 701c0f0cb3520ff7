import { isElement, isInput } from "./elements.ts";

const FOCUSABLE = "input, select, textarea, button, [tabindex]";

/** What makes a control the same one after its surroundings have been drawn again. */
function signatureOf(element: HTMLElement): string {
  const row = element.closest<HTMLElement>("[data-item-id], [data-combatant-id], [data-card]")?.dataset;
  const { action, key } = element.dataset;
  return [element.tagName, element.getAttribute("name"), action, key, row?.itemId, row?.combatantId, row?.card].join();
}

/** Runs `replace`, which swaps out HTML under `root`, and keeps the focus and any text that is typed but not yet saved. */
export function keepingFocus(root: Element, replace: () => void): void {
  const focused = root.ownerDocument.activeElement;
  if (!isElement(focused) || !root.contains(focused)) return replace();
  const signature = signatureOf(focused);
  const input = isInput(focused) && focused.type !== "checkbox" && focused.type !== "radio" ? focused : undefined;
  const typed = input && input.value !== input.defaultValue ? input.value : undefined;
  const [start, end] = [input?.selectionStart ?? null, input?.selectionEnd ?? null];
  // Chrome reports a change when an edited field is removed, which would save half a word.
  const hush = (event: Event): void => event.stopImmediatePropagation();
  focused.addEventListener("change", hush);
  replace();
  focused.removeEventListener("change", hush);
  if (focused.isConnected) return;

  const heir = [...root.querySelectorAll<HTMLElement>(FOCUSABLE)].find((element) => signatureOf(element) === signature);
  heir?.focus({ preventScroll: true });
  if (!isInput(heir)) return;
  if (typed !== undefined && typed !== heir.value) resumeTyping(heir, typed);
  if (start !== null) heir.setSelectionRange(start, end);
}

/** A value set by script raises no change of its own when the user leaves the field. */
function resumeTyping(input: HTMLInputElement, typed: string): void {
  input.value = typed;
  const save = (): void => void input.dispatchEvent(new Event("change", { bubbles: true }));
  input.addEventListener("blur", save, { once: true });
  input.addEventListener("change", () => input.removeEventListener("blur", save), { once: true });
}
