import type { AnyMutableObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { scrapbookButton } from "../../features/scrapbook/index.ts";
import { type ActorRef, actorFromUuid, actorRefOf } from "../../foundry/actor-ref.ts";
import { ActionCard, type Judgement, actionSchema } from "../../foundry/data/action-card.ts";
import type { Change } from "../../foundry/data/change.ts";
import { arrayField, extendSchema, objectField } from "../../foundry/data/fields.ts";
import type { Memory } from "../../foundry/data/memory.ts";
import { type LinesView, linesSchema, linesSummary, linesView, translateLine } from "./note-card.ts";

const schema = extendSchema(actionSchema, () => ({ ...linesSchema(), gains: arrayField(objectField<Change>()) }));
type Schema = ReturnType<typeof schema>;

/** The end of an adventure. Its checks are rolled before it is posted, so the author works out the changes. */
export class DowntimeCard extends ActionCard<Schema> {
  static override defineSchema = schema;

  /** Format 1 emptied a number by subtracting all that it held. */
  static override migrateData(source: AnyMutableObject): AnyMutableObject {
    if (Array.isArray(source.gains)) {
      source.gains = source.gains.map((gain) =>
        gain?.clears && "add" in gain ? { uuid: gain.uuid, field: gain.field, set: 0 } : gain,
      );
    }
    return super.migrateData(source);
  }

  get template(): string {
    return "retra/lines";
  }

  override judge(): Judgement<Schema> {
    return { changes: this.gains.filter(({ uuid }) => this.authorOwns(uuid)) };
  }

  override travellers(): ActorRef[] {
    const actors = this.gains.flatMap(({ uuid, field }) => (field === "adventures" && actorFromUuid(uuid)) || []);
    return actors.map((actor) => actorRefOf(actor));
  }

  override memories(): Memory[] {
    const byName = new Map(this.travellers().map((who) => [who.name, who]));
    return this.lines.map(translateLine).flatMap(({ who: name = "", label, result, gain }) => {
      const who = byName.get(name);
      return who && gain ? { kind: "growth", who, title: result, text: label } : [];
    });
  }

  override summary(): string[] {
    return linesSummary(this.lines);
  }

  override view(): LinesView & { scrapbook: string | false } {
    return { ...linesView(this.lines), scrapbook: scrapbookButton(this) };
  }
}
