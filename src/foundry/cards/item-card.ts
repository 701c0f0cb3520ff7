import { enrich } from "../enrich.ts";
import { type List, type Prose, type Text, list, prose, text } from "../fields.ts";
import { Card, type CardSchema } from "./card.ts";

type Schema = CardSchema & { game: Text; img: Text; facts: List<Text>; notes: Prose };

/** An item shown without being used. */
export class ItemCard extends Card<Schema> {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), game: text(), img: text(), facts: list(text()), notes: prose() };
  }

  get template(): string {
    return "shared/item-card";
  }

  override get skin(): string {
    return this.game;
  }

  async view(): Promise<object> {
    return { img: this.img, facts: this.facts, notes: await enrich(this.notes) };
  }
}
