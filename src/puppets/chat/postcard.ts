import { VolleyCard } from "../../features/squads/index.ts";
import { type ActionCard, actionCardOf } from "../../foundry/data/action-card.ts";
import { Card, cardSchema, summaryLine } from "../../foundry/data/card.ts";
import { extendSchema, integerField, stringField } from "../../foundry/data/fields.ts";
import type { Memory } from "../../foundry/data/memory.ts";
import { type Words, phrase } from "../../foundry/data/phrases.ts";
import { localize } from "../../foundry/i18n.ts";
import { allCardsOf } from "../../foundry/settlement/card-index.ts";
import { impactsOn, kills } from "../../foundry/settlement/impact.ts";
import type { PuppetModel } from "../models/puppet.ts";
import { venueName } from "../models/stored-names.ts";

const schema = extendSchema(cardSchema, () => ({
  venue: stringField(),
  cause: stringField(),
  /** When the card that killed the puppet was posted. That is well before the postcard if the GM was away. */
  killedAt: integerField(0, 0, Number.MAX_SAFE_INTEGER),
}));

/** The strings `PUPPETS.postcard.cheers.0` and on. */
const CHEERS = 5;

/** Sent home when a puppet dies (P34). */
export class Postcard extends Card<ReturnType<typeof schema>> {
  static override defineSchema = schema;

  get template(): string {
    return "puppets/postcard";
  }

  override get indexKeys(): string[] {
    return [`postcards ${this.actor.uuid}`];
  }

  override memories(): Memory[] {
    return [
      { kind: "postcard", who: this.actor },
      { kind: "place", who: this.actor, name: this.venue && venueName(this.venue) },
    ];
  }

  override summary(): string[] {
    return [summaryLine(venueName(this.venue), this.translate(this.cause))];
  }

  override view(): { venue: string; cause: string; cheer: string } {
    const cheer = localize(`PUPPETS.postcard.cheers.${this.postedAt % CHEERS}`);
    return { venue: venueName(this.venue), cause: this.translate(this.cause), cheer };
  }
}

/** Those of the trip that began at `since`, oldest first, whoever sent them. */
export function postcardsOf(puppet: PuppetModel, since = puppet.voidUntil): Postcard[] {
  return allCardsOf(`postcards ${puppet.parent.uuid}`)
    .filter((card) => card instanceof Postcard)
    .filter((card) => (card.killedAt || card.postedAt) > since);
}

/** The card that dealt the last wound in the replay. `null` for a wound ticked by hand, and undefined where nothing tells. */
export function killerOf(puppet: PuppetModel): ActionCard | null | undefined {
  const blow = impactsOn(puppet).findLast(kills);
  return blow?.card === "" ? null : actionCardOf(game.messages.get(blow?.card ?? ""));
}

/** It names no private card and no hidden attacker, since a postcard is read by everyone. */
export function causeOf(puppet: PuppetModel, killer = killerOf(puppet)): Words {
  const card = killer instanceof VolleyCard ? killer.attackThatFells(puppet) : killer;
  if (!card || card.actor.hidden || card.parent.whisper.length > 0) return phrase("PUPPETS.postcard.misadventure");
  const weapon = card.titleWords;
  return card.actor.name ? phrase("PUPPETS.postcard.blow", { weapon, name: card.actor.name }) : weapon;
}
