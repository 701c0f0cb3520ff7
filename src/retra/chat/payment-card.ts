import { STASH_UUID, StashModel, holderName, makeStash, receiverFromUuid } from "../../features/loot/index.ts";
import { ActionCard, type Judgement, actionSchema } from "../../foundry/data/action-card.ts";
import { type Reader, addTo, asCost, exactly } from "../../foundry/data/change.ts";
import { actorRefField, choiceField, extendSchema, integerField } from "../../foundry/data/fields.ts";
import { localize } from "../../foundry/i18n.ts";
import { MAX_COINS } from "../../foundry/limits.ts";
import { AdventurerModel } from "../models/adventurer.ts";

/** Why nothing moved, as the end of a key under `RETRA.payment.refusals`. */
const REFUSALS = ["", "short", "full", "nobody"] as const;

const schema = extendSchema(actionSchema, () => ({
  from: actorRefField(),
  to: actorRefField(),
  coins: integerField(1, 1, MAX_COINS),
  refusal: choiceField(REFUSALS, ""),
}));
type Schema = ReturnType<typeof schema>;

/** Whatever holds coins. */
export type Purse = AdventurerModel | StashModel;

export function purseFromUuid(uuid: string): Purse | undefined {
  const holder: unknown = receiverFromUuid(uuid);
  return holder instanceof AdventurerModel || holder instanceof StashModel ? holder : undefined;
}

/** Why so many coins cannot go from one purse to another, if so. All of them move, or none (R36). */
export function refusalOfPayment(from: Purse, to: Purse, coins: number, read: Reader): PaymentCard["refusal"] {
  if (read(from, "coins") < coins) return "short";
  return read(to, "coins") + coins > MAX_COINS ? "full" : "";
}

/** Coins go from one adventurer to another, or to or from the stash. The card's actor is the adventurer who does it. */
export class PaymentCard extends ActionCard<Schema> {
  static override defineSchema = schema;

  get template(): string {
    return "features/loot/give-card";
  }

  override async prepare(): Promise<void> {
    if (this.to.uuid === STASH_UUID) await makeStash();
  }

  override judge(read: Reader): Judgement<Schema> {
    const [from, to] = [purseFromUuid(this.from.uuid), purseFromUuid(this.to.uuid)];
    const isAllowed = this.authorOwns(this.from.uuid === STASH_UUID ? this.to.uuid : this.from.uuid);
    if (!from || !to || this.from.uuid === this.to.uuid || !isAllowed)
      return { changes: [], outcome: { refusal: "nobody" } };
    const refusal = refusalOfPayment(from, to, this.coins, read);
    const moves = refusal ? [] : [addTo(from, "coins", -this.coins), addTo(to, "coins", this.coins)];
    // Nobody is harmed by it, so it never waits for the GM's confirmation.
    return { changes: moves.map(exactly).map(asCost), outcome: { refusal } };
  }

  override summary(): string[] {
    const { text, refusal } = this.view();
    return [text, refusal];
  }

  override view(): { text: string; refusal: string } {
    const names = { from: holderName(this.from), to: holderName(this.to) };
    return {
      text: localize("TP.loot.moves", names),
      refusal: this.refusal && localize(`RETRA.payment.refusals.${this.refusal}`, names),
    };
  }
}
