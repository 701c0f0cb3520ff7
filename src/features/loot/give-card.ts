import { uniq } from "es-toolkit";
import { actorFromUuid } from "../../foundry/actor-ref.ts";
import { ActionCard, type Judgement, actionSchema } from "../../foundry/data/action-card.ts";
import { type Reader, asCost } from "../../foundry/data/change.ts";
import { characterOf } from "../../foundry/data/character.ts";
import { actorRefField, choiceField, extendSchema, integerField, stringField } from "../../foundry/data/fields.ts";
import { gameOf } from "../../foundry/data/games.ts";
import { holderFromUuid } from "../../foundry/data/holder.ts";
import { itemModelOf } from "../../foundry/data/item.ts";
import { LEAVING, type Memory } from "../../foundry/data/memory.ts";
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
    // Mark every change as a cost, so that it never waits for the GM's confirmation: a gift harms nobody.
    return { changes: [...moves, ...changes].map(asCost), outcome: { refusal: "" } };
  }

  override get indexKeys(): string[] {
    return [...super.indexKeys, LEAVING];
  }

  /** What the party hands round among itself is no souvenir, and nor is what it leaves somewhere and takes back (P44). */
  override memories(): Memory[] {
    const [from, to] = [actorFromUuid(this.from.uuid), actorFromUuid(this.to.uuid)];
    const [isFromParty, isToParty] = [from, to].map((actor) => Boolean(characterOf(actor)?.playable));
    const isToStash = this.to.uuid === STASH_UUID;
    if (this.refusal || (isFromParty && isToParty)) return [];
    const items = this.changes
      .map((made) => ("gain" in made ? `${made.uuid}.Item.${made.gain.id}` : made.uuid))
      .filter((uuid) => uuid.startsWith(`${this.to.uuid}.Item.`));
    const left: Memory[] = isFromParty || isToStash ? [{ kind: "left", who: this.to, items: uniq(items) }] : [];
    if (isFromParty || !to || !(isToParty || isToStash)) return left;
    const arrivals = this.changes.flatMap((change) => ("gain" in change ? itemFromCopy(change.gain, to) : []));
    if (!arrivals.every((item) => itemModelOf(item)?.isKeepsake)) return left;
    const text = this.from.hidden ? "" : localize("TP.scrapbook.from", { name: this.from.name });
    const item = `${this.from.uuid}.Item.${this.item}`;
    return [...left, { kind: "souvenirs", who: this.to, title: this.title, text, img: this.img, item }];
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

/** Whether an actor can be handed an item. It must be of the item's game and able to carry things, or be the stash. */
export function canHold(actor: Actor.Implementation, item: Item.Implementation): boolean {
  return actor.type === "stash" || (gameOf(actor) === gameOf(item) && characterOf(actor)?.carries === true);
}
