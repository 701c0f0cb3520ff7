import { enrich, plainText } from "../dom/enrich.ts";
import { Card, cardSchema, summaryLine } from "./card.ts";
import { arrayField, extendSchema, htmlField, stringField } from "./fields.ts";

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
    return "shared/item-card";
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
