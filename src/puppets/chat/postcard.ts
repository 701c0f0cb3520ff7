import { Card, type CardSchema } from "../../foundry/cards/card.ts";
import { type Text, text } from "../../foundry/fields.ts";
import { say } from "../../foundry/text.ts";

type Schema = CardSchema & { venue: Text; cause: Text };

/** The strings `PUPPETS.postcard.cheers.0` and on. */
const CHEERS = 5;

/** Sent home when a puppet dies (P34). */
export class Postcard extends Card<Schema> {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), venue: text(), cause: text() };
  }

  get template(): string {
    return "puppets/postcard";
  }

  override get shelves(): string[] {
    return [postbagOf(this.actor.uuid)];
  }

  view(): object {
    const cheer = (this.parent._stats.createdTime ?? 0) % CHEERS;
    return { ...this.toObject(), venue: venueName(this.venue), cheer: say(`PUPPETS.postcard.cheers.${cheer}`) };
  }
}

/** The shelf of a puppet's postcards. */
export function postbagOf(uuid: string): string {
  return `postcards ${uuid}`;
}

export function venueName(venue: string): string {
  return venue || say("PUPPETS.somewhere");
}
