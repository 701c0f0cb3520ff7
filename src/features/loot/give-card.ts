import { actorFromUuid } from "../../foundry/actor-ref.ts";
import { ActionCard, type Judgement, actionSchema } from "../../foundry/data/action-card.ts";
import { cardOf } from "../../foundry/data/card.ts";
import { type Reader, asCost } from "../../foundry/data/change.ts";
import { characterOf } from "../../foundry/data/character.ts";
import { actorRefField, choiceField, extendSchema, integerField, stringField } from "../../foundry/data/fields.ts";
import { gameOf } from "../../foundry/data/games.ts";
import { holderFromUuid } from "../../foundry/data/holder.ts";
import { itemModelOf } from "../../foundry/data/item.ts";
import type { Memory } from "../../foundry/data/memory.ts";
import { localize } from "../../foundry/i18n.ts";
import { bring, countOf, isVital, itemFromCopy, itemsWithout, takeAway } from "../../foundry/settlement/moves.ts";
import { STASH_UUID, holderName, isOpenToAll, makeStash, receiverFromUuid } from "./stash.ts";

/** Why nothing moved, as the end of a key under `TP.loot.refusals`. */
const REFUSALS = ["", "gone", "notOpen", "nobody", "vital"] as const;

const schema = extendSchema(actionSchema, () => ({
  game: stringField(),
  from: actorRefField(),
  to: actorRefField(),
  /** The item's id on `from`, and its picture. Its name is the card's title. */
  item: stringField(),
  img: stringField(),
  quantity: integerField(1, 1),
  refusal: choiceField(REFUSALS, ""),
}));
type Schema = ReturnType<typeof schema>;

/** An item, or part of a stack, goes from one holder to another. The card's actor is whichever of them does it. */
export class GiveCard extends ActionCard<Schema> {
  static override defineSchema = schema;

  get template(): string {
    return "features/loot/give-card";
  }

  override get skin(): string {
    return this.game;
  }

  override async prepare(): Promise<void> {
    if (this.to.uuid === STASH_UUID) await makeStash();
  }

  override judge(read: Reader): Judgement<Schema> {
    const refused = (refusal: this["refusal"]): Judgement<Schema> => ({ changes: [], outcome: { refusal } });
    const [from, to] = [holderFromUuid(this.from.uuid), receiverFromUuid(this.to.uuid)];
    const item = from && itemsWithout(this, from, read).find(({ id }) => id === this.item);
    const model = item && itemModelOf(item);
    const count = this.quantity;
    if (!from || !model?.isPortable || countOf(model.parent, read) < count) return refused("gone");
    if (!to || to === from || !canHold(to.parent, model.parent)) return refused("nobody");
    const mayTake = isOpenToAll(from, read) && model.isLoot && this.authorOwns(this.to.uuid);
    if (!mayTake && !this.authorOwns(this.from.uuid)) return refused("notOpen");
    if (isVital(model.parent)) return refused("vital");
    const { system, changes = [] } = gameOf(model.parent)?.onGive?.(model, from, to, read) ?? {};
    const moves = [
      takeAway(from, model.parent, count, read),
      ...bring(this, to, { item: model.parent, count, system }, read),
    ];
    // Nobody is harmed by it, so it never waits for the GM's confirmation.
    return { changes: [...moves, ...changes].map(asCost), outcome: { refusal: "" } };
  }

  /** What the party hands round among itself is no souvenir (P44). */
  override memories(): Memory[] {
    const [from, to] = [actorFromUuid(this.from.uuid), actorFromUuid(this.to.uuid)];
    if (this.refusal || !to || characterOf(to)?.playable === false) return [];
    if (characterOf(from)?.playable || this.wasThePartys()) return [];
    const arrivals = this.changes.flatMap((change) => ("gain" in change ? itemFromCopy(change.gain, to) : []));
    if (!arrivals.every((item) => itemModelOf(item)?.isKeepsake)) return [];
    const text = this.from.hidden ? "" : localize("TP.scrapbook.from", { name: this.from.name });
    return [{ kind: "souvenirs", who: this.to, title: this.title, text, img: this.img }];
  }

  /** Whether an earlier card left the item where this one finds it: in the stash, or with a foe to whom the party gave it. */
  private wasThePartys(): boolean {
    const uuid = `${this.from.uuid}.Item.${this.item}`;
    return game.messages.contents.map(cardOf).some((card) => {
      if (!(card instanceof GiveCard) || card.undone || card.postedAt >= this.postedAt) return false;
      if (card.to.uuid !== this.from.uuid) return false;
      const isParty = card.to.uuid === STASH_UUID || characterOf(actorFromUuid(card.from.uuid))?.playable;
      return isParty && card.changes.some((made) => ("gain" in made ? made.gain.id === this.item : made.uuid === uuid));
    });
  }

  override summary(): string[] {
    const { text, refusal } = this.view();
    return [text, refusal];
  }

  override view(): { img: string; text: string; refusal: string } {
    const [from, to] = [this.from, this.to].map(holderName);
    return {
      img: this.img,
      text: localize("TP.loot.moves", { from: `${from}`, to: `${to}` }),
      refusal: this.refusal && localize(`TP.loot.refusals.${this.refusal}`, { name: `${from}` }),
    };
  }
}

/** One game's item means nothing to the other game's actor, or to a wall. The stash takes either's. */
export function canHold(actor: Actor.Implementation, item: Item.Implementation): boolean {
  return actor.type === "stash" || (gameOf(actor) === gameOf(item) && characterOf(actor)?.carries === true);
}
