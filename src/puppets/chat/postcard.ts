import { Card, cardSchema } from "../../foundry/data/card.ts";
import { extendSchema, stringField } from "../../foundry/data/fields.ts";
import { localize } from "../../foundry/i18n.ts";

const schema = extendSchema(cardSchema, () => ({ venue: stringField(), cause: stringField() }));

/** The strings `PUPPETS.postcard.cheers.0` and on. */
const CHEERS = 5;

/** Sent home when a puppet dies (P34). */
export class Postcard extends Card<ReturnType<typeof schema>> {
  static override defineSchema = schema;

  get template(): string {
    return "puppets/postcard";
  }

  override get indexKeys(): string[] {
    return [postbagOf(this.actor.uuid)];
  }

  view(): object {
    const cheer = (this.parent._stats.createdTime ?? 0) % CHEERS;
    return { ...this.toObject(), venue: venueName(this.venue), cheer: localize(`PUPPETS.postcard.cheers.${cheer}`) };
  }
}

/** The shelf of a puppet's postcards. */
export function postbagOf(uuid: string): string {
  return `postcards ${uuid}`;
}

export function venueName(venue: string): string {
  return venue || localize("PUPPETS.somewhere");
}
