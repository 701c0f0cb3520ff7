import { clamp } from "../../dice/d6.ts";
import { refuse } from "../i18n.ts";
import { MAX_INTEGER } from "../limits.ts";
import { type Field, isInput } from "./elements.ts";

/** The number in some typed text, with spaces and any kind of minus sign allowed. A comma could mean two things, so it is not. */
export function numberIn(typed: string): number | undefined {
  const clean = typed.normalize("NFKC").replace(/\s/g, "").replace(/[−–]/, "-");
  return clean !== "" && Number.isFinite(Number(clean)) ? Number(clean) : undefined;
}

/**
 * What a field holds, made fit to store, and shown so. A field with a `min` holds a whole number.
 * Where nothing fits, the field goes back to what it showed, the user is told why, and the result is undefined.
 */
export function valueOf(field: Field): string | number | boolean | undefined {
  if (!isInput(field)) return field.value;
  if (field.type === "checkbox") return field.checked;
  const typed = field.value;
  if (field.min === "") {
    if (!field.required || typed.trim() !== "") return typed;
    field.value = field.defaultValue;
    return refuse("TP.sheet.blank");
  }
  const [least, most] = [Number(field.min), Number(field.max || MAX_INTEGER)];
  const number = numberIn(typed);
  const value = number === undefined ? undefined : clamp(Math.round(number), least, most);
  field.value = value === undefined ? field.defaultValue : String(value);
  if (value !== number || value === undefined) refuse("TP.sheet.wholeNumber", { least, most, value: field.value });
  return value;
}

/** Saves the one field that changed. Foundry would save the whole form, and so overwrite what others have just changed. */
export async function saveField(
  document: Actor.Implementation | Item.Implementation | undefined,
  path: string,
  field: Field,
): Promise<void> {
  const value = valueOf(field);
  if (value === undefined || (await document?.update({ [path]: value }))) return;
  // A refused change draws nothing, so the field would go on showing it.
  if (isInput(field)) Object.assign(field, { value: field.defaultValue, checked: field.defaultChecked });
  else for (const option of field.querySelectorAll("option")) option.selected = option.defaultSelected;
}
