import { range } from "es-toolkit";
import type { Data } from "../../protocol.ts";
import { h, iconButton } from "../../shared/dom.ts";
import { say } from "../../shared/words.ts";
import { ApplicationV2 } from "../applications/application.ts";
import type { AppOptions } from "../applications/options.ts";
import { acceptDrops } from "../applications/drag.ts";
import { showMenu, type MenuEntry } from "../applications/popups.ts";
import { Macro } from "../documents/macro.ts";
import { fromUuid } from "../documents/uuid.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { isTyping } from "../keyboard.ts";

const SLOTS = 5;

function slotButton(slot: number): HTMLElement {
  const macro = game.macros.get(game.user.hotbar[slot]);
  const label = macro?.name ?? say("Empty slot {slot}: drop an item here", { slot });
  const menu: MenuEntry[] = [
    [say("Edit macro"), "pen", () => macro?.sheet?.render({ force: true })],
    [say("Remove"), "xmark", () => game.user.assignHotbarMacro(null, slot)],
  ];
  const attributes = {
    "data-slot": slot,
    "aria-label": label,
    "data-tooltip-text": label,
    onclick: () => macro?.execute(),
    oncontextmenu: (event: MouseEvent) => showMenu(event, macro ? menu : []),
  };
  return h("button.slot", attributes, macro && h("img", { src: macro.img, alt: "" }));
}

export class Hotbar extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Partial<AppOptions> = { id: "hotbar", window: { frame: false } };

  #locked = false;

  get locked(): boolean {
    return this.#locked;
  }

  protected override async _renderHTML(): Promise<HTMLElement[]> {
    const toggle = (): void => {
      this.#locked = !this.#locked;
      lock.ariaPressed = String(this.#locked);
    };
    const lock = iconButton(say("Lock the hotbar"), "lock", toggle, this.#locked);
    lock.dataset.action = "lock";
    return [
      ...range(1, SLOTS + 1).map((slot) => acceptDrops(slotButton(slot), (data) => this.#drop(data, slot))),
      lock,
    ];
  }

  protected override async _onFirstRender(): Promise<void> {
    for (const collection of [game.users, game.macros]) collection.apps.push(this);
    addEventListener("keydown", (event) => {
      const slot = /^Digit(\d)$/.exec(event.code)?.[1];
      if (slot && !isTyping(event)) void game.macros.get(game.user.hotbar[slot])?.execute();
    });
  }

  /** Unless a hook takes the drop, a document becomes a macro that opens its sheet. The hook hears of a locked bar's too. */
  async #drop(data: Data, slot: number): Promise<void> {
    if (!Hooks.call("hotbarDrop", this, data, slot) || this.locked) return;
    const dropped = await fromUuid(data.uuid as string | undefined);
    if (!dropped) return;
    const command = `(await fromUuid(${JSON.stringify(dropped.uuid)}))?.sheet.render({ force: true });`;
    const macro =
      dropped instanceof Macro
        ? dropped
        : await Macro.create({ type: "script", name: dropped.name, img: dropped.img, command });
    await game.user.assignHotbarMacro(macro as Macro, slot);
  }
}
