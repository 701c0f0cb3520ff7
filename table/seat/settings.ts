import { isEqual, isNil } from "es-toolkit";
import { say } from "../shared/words.ts";
import type { ApplicationV2 } from "./applications/application.ts";
import { getDocumentClass } from "./config.ts";
import { DataField } from "./data/fields.ts";
import type { Setting } from "./documents/user.ts";
import { collections, game } from "./game.ts";
import { refuse } from "./notifications.ts";
import { session } from "./session.ts";

export interface SettingConfig {
  name?: string;
  hint?: string;
  scope?: "world" | "client";
  config?: boolean;
  type?: DataField | ((value: unknown) => unknown);
  choices?: Record<string, string>;
  default?: unknown;
  requiresReload?: boolean;
  onChange?(value: unknown): unknown;
}

export interface MenuConfig {
  label: string;
  icon?: string;
  type: typeof ApplicationV2;
  restricted?: boolean;
}

/** World settings are Setting documents. The others stay in this browser, apart for each seat. */
export class Settings {
  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, MenuConfig>();

  register(namespace: string, key: string, config: SettingConfig): void {
    this.settings.set(`${namespace}.${key}`, config);
  }

  registerMenu(namespace: string, key: string, config: MenuConfig): void {
    this.menus.set(`${namespace}.${key}`, config);
  }

  get(namespace: string, key: string): unknown {
    const id = `${namespace}.${key}`;
    const config = this.#config(id);
    const stored = config.scope === "world" ? this.#document(id)?.value : localStorage.getItem(`${session.seat}.${id}`);
    return cast(config, stored ? JSON.parse(stored) : config.default);
  }

  async set(namespace: string, key: string, given: unknown): Promise<unknown> {
    const id = `${namespace}.${key}`;
    const config = this.#config(id);
    const value = cast(config, given);
    if (config.type instanceof DataField) config.type.validate(value, id);
    const json = JSON.stringify(value);
    if (config.scope === "world") {
      if (!game.ready) throw new Error(`The world setting ${id} cannot be set before the game is ready.`);
      await (this.#document(id)?.update({ value: json }) ??
        getDocumentClass("Setting").create({ key: id, value: json }));
    } else if (!isEqual(value, this.get(namespace, key))) {
      try {
        localStorage.setItem(`${session.seat}.${id}`, json);
      } catch (cause) {
        refuse(new Error(say("This browser's storage is full, so the setting was not changed."), { cause }));
      }
      config.onChange?.(value);
    }
    return value;
  }

  /** Tells a world setting's owner of its new value, in every seat. */
  announce({ key, value }: Setting): void {
    const config = this.settings.get(key);
    config?.onChange?.(cast(config, JSON.parse(value)));
  }

  #config(id: string): SettingConfig {
    const config = this.settings.get(id);
    if (!config) throw new Error(`"${id}" is not a registered game setting.`);
    return config;
  }

  #document(id: string): Setting | undefined {
    return collections.Setting.find(({ key }) => key === id);
  }
}

export function splitSettingId(id: string): [namespace: string, key: string] {
  return [id.slice(0, id.indexOf(".")), id.slice(id.indexOf(".") + 1)];
}

function cast({ type }: SettingConfig, value: unknown): unknown {
  if (type instanceof DataField) return type.clean(value);
  return !isNil(value) && [String, Number, Boolean].some((primitive) => primitive === type) ? type?.(value) : value;
}
