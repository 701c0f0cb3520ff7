import type { Data } from "../../protocol.ts";

type Control = HTMLElement & { value: string; type?: string; checked?: boolean };

function read(control: Control): unknown {
  if (control.type === "checkbox") return control.checked;
  const kind = control.dataset.dtype ?? (["number", "range"].includes(control.type ?? "") ? "Number" : "String");
  if (kind === "Number") return control.value.trim() === "" ? null : Number(control.value);
  return kind === "Boolean" ? control.value === "true" : control.value;
}

/** A form's enabled controls and editable pictures by name, with their values cast. Controls that share a name give an array. */
export class FormDataExtended {
  readonly object: Data = {};

  constructor(form: HTMLFormElement) {
    const controls = form.querySelectorAll<Control>(":is(input, select, textarea, prose-mirror)[name]:not(:disabled)");
    const counted = [...controls].filter(({ type, checked }) => type !== "radio" || checked);
    for (const [name, group] of Map.groupBy(counted, (control) => control.getAttribute("name") ?? "")) {
      const values = group.map(read);
      this.object[name] = values.length > 1 ? values : values[0];
    }
    for (const picture of form.querySelectorAll<HTMLElement>("img[data-edit]"))
      this.object[picture.dataset.edit ?? ""] = picture.getAttribute("src");
  }
}
