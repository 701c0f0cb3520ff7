import { mergeWith, uniq } from "es-toolkit";
import type { Data } from "../../protocol.ts";
import { deepClone } from "../../shared/objects.ts";
import type { FormDataExtended } from "./form-data.ts";
import type { Position } from "./window.ts";

type Action = (this: never, event: PointerEvent, target: HTMLElement) => unknown;

export interface FormConfig {
  handler?: (this: never, event: Event, form: HTMLFormElement, data: FormDataExtended) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface AppOptions extends Data {
  id: string;
  uniqueId: string;
  tag: "div" | "form" | "section" | "dialog";
  classes: string[];
  window: { frame?: boolean; title?: string; resizable?: boolean; contentClasses?: string[] };
  position: Position;
  actions: Record<string, Action>;
  form: FormConfig;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
}

let lastId = 0;

/** Lays each set of options over those before it. Arrays add up. */
export function mergeOptions(layers: Partial<AppOptions>[]): AppOptions {
  const options = { uniqueId: String(++lastId) } as AppOptions;
  const combine = (old: unknown, next: unknown): unknown =>
    Array.isArray(old) ? uniq(old.concat(next)) : old === undefined ? next : undefined;
  for (const layer of layers) mergeWith(options, deepClone(layer), combine);
  return options;
}
