import { type ActorRef, isSeen } from "../../foundry/actor-ref.ts";
import { ActionCard, type Verdict, actionSchema, counts, isWaiting } from "../../foundry/data/action-card.ts";
import { type Reader, appendTo, setTo } from "../../foundry/data/change.ts";
import { endConditions } from "../../foundry/data/conditions.ts";
import { extendSchema, stringField } from "../../foundry/data/fields.ts";
import type { Memory } from "../../foundry/data/scrapbook.ts";
import { localize } from "../../foundry/i18n.ts";
import { cardsOf } from "../../foundry/settlement/card-index.ts";
import { equipmentOf } from "../models/loadout.ts";
import { PuppetModel } from "../models/puppet.ts";
import { isDead } from "../rules/wounds.ts";
import { type TargetRow, patientOf, rowLines, targetsOf } from "./harm.ts";
import { causeOf, killerOf, postcardsOf } from "./postcard.ts";
import { rollCardOf } from "./roll-card.ts";

const schema = extendSchema(actionSchema, () => ({
  /** The venue when it was posted. */
  venue: stringField(),
}));
type Schema = ReturnType<typeof schema>;

/** The end of its targets' trips: it clears wounds, refills charges, keeps the build and stamps the passport (P39). */
export class VacationCard extends ActionCard<Schema> {
  static override defineSchema = schema;

  get template(): string {
    return "puppets/vacation-card";
  }

  override judge(read: Reader): Verdict<Schema> {
    const puppets = targetsOf(this).filter((fighter) => fighter instanceof PuppetModel);
    const changes = puppets
      .filter(({ parent }) => this.authorOwns(parent.uuid))
      .flatMap((puppet) => [
        // Locks the puppet's earlier cards, for as long as this one stands.
        setTo(puppet, "voidUntil", this.postedAt - 1),
        setTo(puppet, "wounds.value", 0),
        setTo(puppet, "magicFailed", false),
        endConditions(puppet),
        appendTo(puppet, "trips", [this.stampFor(puppet, read)]),
        ...equipmentOf(puppet.parent)
          .filter((item) => item.numbers.charges !== undefined || read(item, "spent") > 0)
          .map((item) => setTo(item, "spent", 0)),
      ]);
    return { changes };
  }

  /** The Guide may have set the next venue already, so the trip's own cards say where it was. */
  private stampFor(puppet: PuppetModel, read: Reader): PuppetModel["trips"][number] {
    const since = read(puppet, "voidUntil");
    const postcard = postcardsOf(puppet, since).find(counts);
    const rolls = cardsOf(puppet.parent.uuid).flatMap(({ parent }) => rollCardOf(parent) ?? []);
    const lastRoll = rolls.findLast(({ venue, postedAt }) => venue && postedAt > since && postedAt < this.postedAt);
    const died = isDead(patientOf(puppet, read).wounds);
    return {
      venue: postcard?.venue || (lastRoll?.venue ?? this.venue),
      card: this.id,
      died,
      cause: died ? (postcard?.cause ?? causeOf(killerOf(puppet))) : "",
    };
  }

  override travellers(): readonly ActorRef[] {
    return this.targets;
  }

  override memories(): Memory[] {
    return [{ kind: "place", who: this.actor, name: this.venue }];
  }

  override summary(): string[] {
    return rowLines(this.view().rows);
  }

  override view(): { rows: TargetRow[] } {
    const result = localize("PUPPETS.vacation.fresh");
    const isDone = !isWaiting(this) && this.status === "done";
    return {
      rows: this.targets.filter(isSeen).map((target) => (isDone ? { ...target, result, tone: "healed" } : target)),
    };
  }
}
