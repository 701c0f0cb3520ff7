import { scrapbookButton } from "../../features/scrapbook/index.ts";
import { type ActorRef, actorFromUuid, isSeen } from "../../foundry/actor-ref.ts";
import { ActionCard, type Judgement, actionSchema, counts, isWaiting } from "../../foundry/data/action-card.ts";
import { type Change, type Reader, appendTo, setLook, setTo } from "../../foundry/data/change.ts";
import { endConditions } from "../../foundry/data/conditions.ts";
import { arrayField, booleanField, extendSchema, objectField, stringField } from "../../foundry/data/fields.ts";
import { type TrackedModel, modelFromUuid } from "../../foundry/data/history.ts";
import { modelsOf } from "../../foundry/data/item.ts";
import type { Memory } from "../../foundry/data/memory.ts";
import { textOf } from "../../foundry/data/phrases.ts";
import { localize } from "../../foundry/i18n.ts";
import { storedState } from "../../foundry/settlement/apply.ts";
import { cardsOf } from "../../foundry/settlement/card-index.ts";
import { impactOf } from "../../foundry/settlement/impact.ts";
import { arrivalId, itemFromCopy, itemsWithout } from "../../foundry/settlement/moves.ts";
import { valueWithout } from "../../foundry/settlement/plan.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { EquipmentModel } from "../models/equipment.ts";
import { PuppetModel } from "../models/puppet.ts";
import { venue } from "../models/settings.ts";
import { venueName } from "../models/stored-names.ts";
import { isDead } from "../rules/wounds.ts";
import { type TargetRow, patientOf, rowLines, targetsOf } from "./harm.ts";
import { unpacking } from "./luggage.ts";
import { causeOf, postcardsOf } from "./postcard.ts";
import { rollCardOf } from "./roll-card.ts";

/** An item as it is at the new venue (P45). `written` is whether `from` is a name that its player wrote. */
export type Form = { uuid: string; from: string; name: string; img: string; written: boolean; notes?: string };

/** A puppet's row, and under it what became of its luggage, for those who own it. */
interface LuggageRow extends TargetRow {
  readonly forms: readonly (Form & { kept: boolean; offered: boolean })[];
  readonly open: boolean;
}

interface VacationView {
  /** Only where the party goes somewhere else. */
  readonly destination: string | false;
  readonly arrival: boolean;
  readonly scrapbook: string | false;
  readonly rows: readonly LuggageRow[];
}

const schema = extendSchema(actionSchema, () => ({
  /** The venue of the trip that it ends, unless that trip's cards say otherwise. */
  venue: stringField(),
  /** The venue of the trip that it starts. */
  destination: stringField(),
  /** The party was at this venue already and only lacked its luggage, so no trip ends and nothing is stamped. */
  arrival: booleanField(),
  forms: arrayField(objectField<Form>()),
}));
type Schema = ReturnType<typeof schema>;

/** The end of its targets' trips: it clears wounds, refills charges, keeps the build and stamps the passport (P39). */
export class VacationCard extends ActionCard<Schema> {
  static override defineSchema = schema;

  get template(): string {
    return "puppets/vacation-card";
  }

  override judge(read: Reader): Judgement<Schema> {
    const puppets = targetsOf(this)
      .filter((fighter) => fighter instanceof PuppetModel)
      .filter(({ parent }) => this.authorOwns(parent.uuid));
    const changes = puppets.flatMap((puppet) => [
      // Locks the puppet's earlier cards, for as long as this one stands.
      setTo(puppet, "voidUntil", this.postedAt - 1),
      setTo(puppet, "wounds.value", 0),
      setTo(puppet, "magicFailed", false),
      endConditions(puppet),
      ...modelsOf(itemsWithout(this, puppet, read), EquipmentModel).flatMap((item) =>
        item.isOwn ? this.reform(item) : [],
      ),
      ...(this.arrival ? [] : [appendTo(puppet, "trips", [this.stampFor(puppet, read)])]),
      ...modelsOf(itemsWithout(this, puppet, read), EquipmentModel)
        .filter((item) => item.isOwn && (item.numbers.charges !== undefined || read(item, "spent") > 0))
        .map((item) => setTo(item, "spent", 0)),
    ]);
    return { changes: [...changes, ...unpacking(this, puppets, read, (item, uuid) => this.reform(item, uuid))] };
  }

  /** Undo takes the party back to the venue that it left, unless the Guide has set another since. */
  override async conclude(): Promise<void> {
    const hasTravelled = this.parent.author?.isGM && this.destination !== this.venue;
    if (this.undone && hasTravelled && venue() === this.destination)
      await game.settings.set(SYSTEM_ID, "venue", this.venue);
  }

  /** The item that a form is for. A loan has come home under a new id. */
  itemIn({ uuid }: Form): TrackedModel | undefined {
    return modelFromUuid(uuid) ?? modelFromUuid(uuid.replace(/\w+$/, arrivalId(this, uuid)));
  }

  /** An item that has been renamed since the card was posted is left alone. */
  private reform(item: EquipmentModel, uuid = item.parent.uuid): Change[] {
    const form = this.forms.find((each) => each.uuid === uuid);
    if (!form || valueWithout(storedState(item, "name"), this.id) !== form.from) return [];
    return [
      setLook(item, "img", form.img),
      ...(form.written && item.parent.name !== form.name ? [] : [setLook(item, "name", form.name)]),
      ...(form.notes === undefined ? [] : [setTo(item, "notes", form.notes)]),
    ];
  }

  /** Whether this user may still swap a name that was kept for the venue's. */
  offers(form: Form): boolean {
    const item = this.itemIn(form)?.parent;
    if (!form.written || !(item instanceof Item) || !item.isOwner || item.name !== form.from) return false;
    return !this.undone && !isWaiting(this) && (modelFromUuid(item.actor?.uuid ?? "")?.voidUntil ?? 0) < this.postedAt;
  }

  /** The Guide may have set the next venue already, so the trip's own cards say where it was. */
  private stampFor(puppet: PuppetModel, read: Reader): PuppetModel["trips"][number] {
    const since = read(puppet, "voidUntil");
    const postcard = postcardsOf(puppet, since).find(counts);
    const rolls = cardsOf(puppet.parent.uuid).flatMap(({ parent }) => rollCardOf(parent) ?? []);
    const lastRoll = rolls.findLast((roll) => roll.venue && roll.postedAt > since && roll.postedAt < this.postedAt);
    const { wounds } = patientOf(puppet, read);
    // Wounds that were typed while the card waited belong to the next trip.
    const died = isDead({ ...wounds, value: impactOf(this, puppet)?.before ?? wounds.value });
    return {
      venue: postcard?.venue || (lastRoll?.venue ?? this.venue),
      card: this.id,
      died,
      cause: died ? (postcard?.cause ?? textOf(causeOf(puppet))) : "",
    };
  }

  override travellers(): readonly ActorRef[] {
    return this.arrival ? [] : this.targets;
  }

  override memories(): Memory[] {
    const name = this.venue && venueName(this.venue);
    return [{ kind: "place", who: this.actor, name }, ...this.targets.flatMap((who) => this.souvenirsOf(who))];
  }

  /** One that was dragged from a journal has no other card. Every player reads the scrapbook, so a private sheet's are left out. */
  private souvenirsOf(who: ActorRef): Memory[] {
    if (Number(actorFromUuid(who.uuid)?.ownership.default ?? 0) < CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER) return [];
    const lost = this.changes.flatMap((change) =>
      "lose" in change && change.uuid === who.uuid ? itemFromCopy(change.lose) : [],
    );
    return modelsOf(lost, EquipmentModel)
      .filter(({ isKeepsake }) => isKeepsake)
      .map(({ parent }) => ({ kind: "souvenirs", who, title: parent.name, text: "", img: parent.img ?? "" }));
  }

  override summary(): string[] {
    return rowLines(this.view().rows);
  }

  /** A whole party's luggage is taller than the screen, so it is folded, but for the user's own and any that they have just renamed. */
  override view(): VacationView {
    const fresh = { result: localize("PUPPETS.vacation.fresh"), tone: "healed" } as const;
    const isDone = !isWaiting(this) && this.status === "done";
    const rows = this.targets
      .filter(isSeen)
      .map((target) => ({ ...target, ...(isDone && fresh), forms: this.formsOf(target) }));
    const isAlone = rows.filter(({ forms }) => forms.length > 0).length === 1;
    return {
      destination: this.destination !== this.venue && venueName(this.destination),
      arrival: this.arrival,
      scrapbook: scrapbookButton(this),
      rows: rows.map((row) => ({
        ...row,
        open:
          isAlone || row.uuid === game.user.character?.uuid || row.forms.some(({ written, kept }) => written && !kept),
      })),
    };
  }

  private formsOf({ uuid: owner }: ActorRef): LuggageRow["forms"] {
    return this.forms.flatMap((form) => {
      const item = this.itemIn(form)?.parent;
      if (!(item instanceof Item) || !item.isOwner || item.actor?.uuid !== owner) return [];
      if (!this.changes.some(({ uuid, field }) => uuid === item.uuid && field === "img")) return [];
      return { ...form, kept: form.written && item.name === form.from, offered: this.offers(form) };
    });
  }
}
