import { gameOf } from "../../foundry/data/games.ts";
import { isElement } from "../../foundry/dom/elements.ts";
import { refuse } from "../../foundry/i18n.ts";
import { documentAt } from "../../foundry/uuid.ts";

/** Turns an actor's item that is dropped on the hotbar into a macro that uses it. False stops Foundry's own. */
export function dropOnHotbar(data: object, slot: number): boolean {
  const uuid = "uuid" in data && typeof data.uuid === "string" ? data.uuid : "";
  const item = documentAt(uuid);
  if (!(item instanceof CONFIG.Item.documentClass) || !item.actor || !gameOf(item)) return true;
  void assign(item, slot);
  return false;
}

async function assign({ uuid, name, img }: Item.Implementation, slot: number): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) return refuse("TP.hotbar.forbidden");
  // The command holds no name, so nothing that a user typed can become code.
  const command = `await game.system.api.use(${JSON.stringify(uuid)}, { ask: game.keyboard.isModifierActive("Shift") });`;
  const macro =
    game.macros.find((found) => found.isAuthor && found.command === command) ??
    (await Macro.create({ type: "script", name, img, command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** Drops the second click of a double click on a macro that calls this system, since Foundry would run it twice. */
export function ignoreDoubleClicks(hotbar: HTMLElement): void {
  hotbar.addEventListener("click", dropSecondClick, { capture: true });
}

function dropSecondClick(event: MouseEvent): void {
  const slot = isElement(event.target) ? event.target.closest<HTMLElement>("[data-slot]")?.dataset.slot : undefined;
  const macro = game.macros.get(game.user.hotbar[Number(slot)] ?? "");
  if (event.detail > 1 && macro?.command.includes("game.system.api")) event.stopImmediatePropagation();
}
