import { mapValues } from "es-toolkit";
import { button, formGroup, h, select } from "../../shared/dom.ts";
import { say } from "../../shared/words.ts";
import { collections, game } from "../game.ts";
import { i18n } from "../i18n.ts";
import { splitSettingId, type SettingConfig } from "../settings.ts";
import { SidebarTab } from "./tab.ts";

function control(id: string, { choices, requiresReload }: SettingConfig): HTMLElement {
  const value = game.settings.get(...splitSettingId(id));
  const onchange = async ({ target }: { target: HTMLInputElement }): Promise<void> => {
    await game.settings.set(...splitSettingId(id), target.type === "checkbox" ? target.checked : target.value);
    if (requiresReload) location.reload();
  };
  if (choices) return select({ name: id, onchange }, mapValues(choices, i18n.localize), value);
  if (typeof value === "boolean") return h("input", { name: id, type: "checkbox", checked: value, onchange });
  const type = typeof value === "number" ? "number" : "text";
  return h("input", { name: id, type, value: value as string, onchange });
}

/** Every setting that this user may change. A change is saved at once. */
export class SettingsTab extends SidebarTab {
  protected override async _renderHTML(): Promise<HTMLElement> {
    const { isGM } = game.user;
    const menus = [...game.settings.menus.values()]
      .filter(({ restricted }) => isGM || !restricted)
      .map(({ label, icon = "gears", type: Menu }) =>
        button(i18n.localize(label), icon, () => new Menu().render({ force: true })),
      );
    const fields = [...game.settings.settings]
      .filter(([, { config, scope }]) => config && (isGM || scope !== "world"))
      .map(([id, setting]) =>
        formGroup(i18n.localize(setting.name ?? id), control(id, setting), i18n.localize(setting.hint ?? "")),
      );
    const about = h(
      "small",
      say("{system}, on a stand-in for Foundry V{core}.", {
        system: `${game.system.title} ${game.system.version}`,
        core: game.release.generation,
      }),
    );
    return h("div.settings.standard-form", ...menus, ...fields, about);
  }

  protected override async _onFirstRender(): Promise<void> {
    collections.Setting.apps.push(this);
  }
}
