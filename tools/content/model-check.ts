import { isPlainObject } from "es-toolkit";
import { messageOf } from "../refusal.ts";
import type { Place } from "./faults.ts";
import type { Field } from "./system.ts";

/** Foundry would quietly drop an unknown key and clamp or cast a bad value. Here each of those is a fault. */
export function checkValue(field: Field, value: unknown, place: Place): void {
  if (field.fields) {
    if (!isPlainObject(value)) return place.fault(`must hold the fields ${Object.keys(field.fields).join(", ")}`);
    for (const [key, inner] of Object.entries(value)) {
      const known = Object.hasOwn(field.fields, key) ? field.fields[key] : undefined;
      if (known) checkValue(known, inner, place.at(key));
      else place.at(key).fault(`is not a field. Use ${Object.keys(field.fields).join(", ")}`);
    }
  } else if (field.element) {
    if (!Array.isArray(value)) return place.fault("must be a list");
    for (const [index, inner] of value.entries()) checkValue(field.element, inner, place.at(index));
  } else {
    checkLeaf(field, value, place);
  }
  return undefined;
}

function checkLeaf(field: Field, value: unknown, place: Place): void {
  const cleaned = field.clean(structuredClone(value));
  try {
    field.validate(cleaned, "");
  } catch (error) {
    const choices = Array.isArray(field.choices) ? `. Use ${field.choices.join(", ")}` : "";
    return place.fault(messageOf(error).replace(/^: /, "") + choices);
  }
  const [given, kept] = [value, cleaned].map((shown) => JSON.stringify(shown));
  return given === kept ? undefined : place.fault(`${given} is not allowed, and would become ${kept}`);
}
