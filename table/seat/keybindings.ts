/** Foundry's keybindings, with their default keys. The table has no window in which to change them. */
import { isTyping } from "./keyboard.ts";

interface Binding {
  key: string;
  modifiers?: string[];
}

interface Action {
  name: string;
  editable?: Binding[];
  onDown?(context: { event: KeyboardEvent }): boolean | void;
}

/** A binding may name these in capitals too. */
const MODIFIERS = ["Control", "Shift", "Alt"];

function modifiersOf({ modifiers = [] }: Binding): string[] {
  return MODIFIERS.filter((each) => modifiers.includes(each) || modifiers.includes(each.toUpperCase()));
}

/** As in Foundry, a field keeps its keys to itself, and so does a button in a form. */
function hasFocus(event: KeyboardEvent): boolean {
  return isTyping(event) || (event.target instanceof HTMLButtonElement && event.target.form !== null);
}

function matches(binding: Binding, event: KeyboardEvent): boolean {
  const modifiers = modifiersOf(binding);
  return (
    binding.key === event.code && MODIFIERS.every((each) => modifiers.includes(each) === event.getModifierState(each))
  );
}

export class Keybindings {
  readonly actions = new Map<string, Action>();
  #isInitialized = false;

  register(namespace: string, action: string, data: Action): void {
    if (this.#isInitialized) throw new Error("A keybinding cannot be registered after the hook setup.");
    this.actions.set(`${namespace}.${action}`, data);
  }

  get(namespace: string, action: string): Required<Binding>[] {
    const found = this.actions.get(`${namespace}.${action}`);
    if (!found || !this.#isInitialized) throw new Error(`${namespace}.${action} is not a registered keybinding.`);
    return found.editable?.map((binding) => ({ key: binding.key, modifiers: modifiersOf(binding) })) ?? [];
  }

  initialize(): void {
    this.#isInitialized = true;
    addEventListener("keydown", (event) => {
      if (event.repeat || hasFocus(event)) return;
      const bound = [...this.actions.values()].filter(({ editable }) => editable?.some((each) => matches(each, event)));
      if (bound.some((action) => action.onDown?.({ event }))) event.preventDefault();
    });
  }
}

export const KeyboardManager = { getKeycodeDisplayString: (code: string): string => code.replace(/^(Key|Digit)/, "") };
