import type { HelperOptions } from "handlebars";
import { h } from "../../shared/dom.ts";
import { BooleanField, DataField, NumberField, StringField } from "../data/fields.ts";
import { unsupported } from "../strict.ts";

interface InputConfig {
  name: string;
  value?: unknown;
  dataset?: Record<string, string>;
  options?: { value: string; label: string }[];
  input?: (field: DataField, config: InputConfig) => HTMLElement | HTMLCollection;
}

interface GroupConfig {
  label?: string;
  hint?: string;
  rootId?: string;
  classes?: string;
}

export function createTextInput({ name, value = "", dataset }: InputConfig): HTMLElement {
  const input = h("input", { type: "text", name });
  input.setAttribute("value", String(value));
  Object.assign(input.dataset, dataset);
  return input;
}

/** A select for a field that may be blank starts with an empty option. */
function createSelectInput({ name, value, options = [] }: InputConfig, blank: boolean): HTMLElement {
  const all = blank ? [{ value: "", label: "" }, ...options] : options;
  return h("select", { name }, ...all.map((each) => new Option(each.label, each.value, each.value === value)));
}

function toInput(field: DataField, config: InputConfig): HTMLElement | HTMLCollection {
  if (config.input) return config.input(field, config);
  if (field instanceof BooleanField) {
    const box = h("input", { type: "checkbox", name: config.name });
    box.toggleAttribute("checked", Boolean(config.value));
    return box;
  }
  if (field instanceof StringField && config.options) return createSelectInput(config, field.blank || !field.required);
  if (field instanceof StringField && !field.choices) return createTextInput(config);
  const what = field instanceof NumberField ? "a slider or a number input" : "this kind of field";
  throw new Error(`${config.name}: the practice table does not draw ${what}.`);
}

/** The `{{formGroup}}` helper. Only markup comes out of it, so a value that is no attribute is lost. */
export function formGroup(field: unknown, { hash }: HelperOptions): string {
  if (!(field instanceof DataField)) throw new Error("formGroup was given no field.");
  const { label, hint, rootId, classes, name, value, options, input, ...others } = hash as GroupConfig & InputConfig;
  unsupported("formGroup", others);
  const made = toInput(field, { name, value, options, input });
  const controls = made instanceof HTMLElement ? [made] : [...made];
  const id = rootId && `${rootId}-${name}`;
  if (id) controls[0]?.setAttribute("id", id);
  const note = hint ?? field.hint;
  return h(
    "div",
    { class: ["form-group", classes].join(" ") },
    h("label", { for: id }, label ?? field.label),
    h("div.form-fields", ...controls),
    note && h("p.hint", note),
  ).outerHTML;
}
