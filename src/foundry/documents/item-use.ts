import type { CardDataOf } from "../data/card.ts";
import { gameOf } from "../data/games.ts";
import { itemModelOf } from "../data/item.ts";
import { refuse } from "../i18n.ts";
import { type Posted, postCard, rollInlineRolls } from "./post-card.ts";

export async function showItem(item: Item.Implementation): Promise<Posted> {
  const system = item instanceof Item && itemModelOf(item);
  if (!system) return refuse("TP.notItem");
  const text = new DOMParser().parseFromString(system.notes, "text/html").body;
  for (const secret of text.querySelectorAll(".secret:not(.revealed)")) secret.remove();
  const shown: CardDataOf<"item"> = {
    game: gameOf(item)?.id,
    img: item.img ?? "",
    facts: system.facts,
    notes: await rollInlineRolls(text.innerHTML),
  };
  return postCard({ type: "item", actor: item.actor ?? undefined, title: item.name, system: shown });
}

/** Uses an item, by its UUID, as its button on the sheet would. */
export async function useItem(uuid: string, options: { ask?: boolean } = {}): Promise<unknown> {
  const item: unknown = await foundry.utils.fromUuid(String(uuid));
  return item instanceof CONFIG.Item.documentClass
    ? gameOf(item)?.useItem(item, options.ask ?? false)
    : refuse("TP.hotbar.gone");
}
