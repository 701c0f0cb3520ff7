import { enrich, plainText } from "../../foundry/dom/enrich.ts";
import { Card, cardSchema, summaryLine } from "../../foundry/data/card.ts";
import { arrayField, extendSchema, htmlField, stringField } from "../../foundry/data/fields.ts";

const schema = extendSchema(cardSchema, () => ({
  game: stringField(),
  img: stringField(),
  facts: arrayField(stringField()),
  notes: htmlField(),
}));

/** An item shown without being used. */
export class ItemCard extends Card<ReturnType<typeof schema>> {
  static override defineSchema = schema;

  get template(): string {
    return "features/items/item-card";
  }

  override get skin(): string {
    return this.game;
  }

  override summary(): string[] {
    return [summaryLine(...this.facts), plainText(this.notes)];
  }

  override async view(): Promise<{ img: string; facts: string[]; notes: string }> {
    return { img: this.img, facts: this.facts, notes: await enrich(this.notes) };
  }
}
