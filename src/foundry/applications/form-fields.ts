/** Labelled fields as data, for dialogs and item sheets. `templates/shared/fields.hbs` draws them. */
import { MAX_INTEGER } from "../limits.ts";

export interface Option {
  readonly value: string;
  readonly label: string;
}

export interface FormField {
  readonly name: string;
  /** The key of a string. */
  readonly label: string;
  readonly kind: "number" | "text" | "select" | "checkbox";
  readonly value: string | number | boolean;
  readonly min?: number;
  readonly max?: number;
  readonly options?: readonly (Option & { readonly selected?: boolean })[];
  /** Text to show as it is, in place of the label: a user's name for something. */
  readonly caption?: string;
  readonly hint?: string;
}

export function numberField(
  name: string,
  label: string,
  value: number,
  min = -MAX_INTEGER,
  max = MAX_INTEGER,
): FormField {
  return { kind: "number", name, label, value, min, max };
}

/** `suggestions` are offered, and anything else may be typed. */
export function textField(name: string, label: string, value = "", suggestions?: readonly string[]): FormField {
  return { kind: "text", name, label, value, options: suggestions?.map((text) => ({ value: text, label: text })) };
}

export function checkField(name: string, label: string, value: boolean): FormField {
  return { kind: "checkbox", name, label, value };
}

export function selectField(name: string, label: string, value: string, options: readonly Option[]): FormField {
  return {
    kind: "select",
    name,
    label,
    value,
    options: options.map((option) => ({ ...option, selected: option.value === value })),
  };
}

/** Options for a closed set whose names are the strings under `key`. */
export function optionsFor(key: string, ids: readonly string[]): Option[] {
  return ids.map((value) => ({ value, label: game.i18n.localize(`${key}.${value}`) }));
}
