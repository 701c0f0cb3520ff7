import { isElement, isInput } from "./elements.ts";

const FOCUSABLE = "input, select, textarea, button, summary, [tabindex]";

/** What identifies a control after its surroundings have been drawn again. */
function signatureOf(element: HTMLElement): string {
  const { itemId, combatantId, card } =
    element.closest<HTMLElement>("[data-item-id], [data-combatant-id], [data-card]")?.dataset ?? {};
  const { action, change, key } = element.dataset;
  return [element.tagName, element.getAttribute("name"), action, change, key, itemId, combatantId, card].join();
}

/** Runs `replace`, which swaps out HTML under `root`, and keeps the focus and any text that is typed but not yet saved. */
export function keepingFocus(root: Element, replace: () => void): void {
  const active = root.ownerDocument.activeElement;
  const focused = isElement(active) && root.contains(active) ? active : undefined;
  const refused = root.querySelectorAll<HTMLElement>("input[aria-invalid]");
  const partId = focused?.closest<HTMLElement>("[data-application-part]")?.dataset.applicationPart;
  // Chrome raises a change when an edited field is removed, which would save half a word.
  const ignore = (event: Event): void => event.stopImmediatePropagation();
  focused?.addEventListener("change", ignore);
  replace();
  focused?.removeEventListener("change", ignore);

  for (const old of new Set([...refused, focused])) {
    if (!old || old.isConnected) continue;
    const successor = successorOf(old, root);
    if (old === focused) (successor ?? focusablePart(root, partId))?.focus({ preventScroll: true });
    if (isInput(old) && isInput(successor) && old.type === "text") resumeTyping(old, successor);
  }
}

/** The control under `root` that stands for one that has been drawn again. */
export function successorOf(old: HTMLElement, root: Element): HTMLElement | undefined {
  const signature = signatureOf(old);
  return [...root.querySelectorAll<HTMLElement>(FOCUSABLE)].find((each) => signatureOf(each) === signature);
}

/**
 * Notes the control that is opening a window from the keyboard, and returns the function that gives it the focus back.
 * Undefined after a click, since a focused control takes Foundry's keys away from the map.
 */
export function noteOpener(): (() => void) | undefined {
  const opener = document.activeElement;
  if (!isElement(opener) || !opener.matches(":focus-visible") || opener === document.body) return undefined;
  const home = opener.closest(".application, [data-message-id]") ?? document.body;
  return () => {
    // The user may have moved on to something else while the window was open.
    if (document.activeElement !== document.body) return;
    (opener.isConnected ? opener : (successorOf(opener, home) ?? firstControlIn(home)))?.focus({ preventScroll: true });
  };
}

/**
 * The control to focus in a new window. A button is preferred to a field, so that a stray key types over nothing. The
 * first is taken and not the main one, with which a second Enter would save a blank build.
 */
export function firstControlIn(root: Element): HTMLElement | undefined {
  const controls = ["[autofocus]", ".tp-use", "button:enabled", FOCUSABLE];
  return controls.map((selector) => root.querySelector<HTMLElement>(selector)).find((control) => control !== null);
}

/** Where the focused control is gone, the keyboard carries on from the part or the card that held it. */
export function focusablePart(root: Element, id?: string): HTMLElement | null {
  const part = root.querySelector<HTMLElement>(id ? `[data-application-part="${id}"]` : "[data-card]");
  if (part && !part.hasAttribute("tabindex")) part.tabIndex = -1;
  return part;
}

function resumeTyping(old: HTMLInputElement, input: HTMLInputElement): void {
  if (old.value !== old.defaultValue && old.value !== input.value) {
    input.value = old.value;
    input.ariaInvalid = old.ariaInvalid;
    // A value set by script raises no change of its own when the user leaves the field.
    const save = (): void => void input.dispatchEvent(new Event("change", { bubbles: true }));
    input.addEventListener("blur", save, { once: true });
    input.addEventListener("change", () => input.removeEventListener("blur", save), { once: true });
  }
  input.setSelectionRange(old.selectionStart, old.selectionEnd);
}
