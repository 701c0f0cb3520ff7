import { ActionCard, type Verdict, actionSchema } from "../../foundry/data/action-card.ts";
import { arrayField, extendSchema, objectField } from "../../foundry/data/fields.ts";
import type { Change } from "../../foundry/data/history.ts";
import { linesField, linesView } from "./note-card.ts";

const schema = extendSchema(actionSchema, () => ({ lines: linesField(), gains: arrayField(objectField<Change>()) }));

/** A night's rest or the end of an adventure. No secret bears on either, so the author works out the changes. */
export class DowntimeCard extends ActionCard<ReturnType<typeof schema>> {
  static override defineSchema = schema;

  get template(): string {
    return "retra/lines";
  }

  /** It changes only what its author could change by hand. */
  override judge(): Verdict {
    const { author } = this.parent;
    const changes = this.gains.filter(({ uuid }) => {
      const found: unknown = foundry.utils.fromUuidSync(uuid, { strict: false });
      return author && (found instanceof Actor || found instanceof Item) && found.testUserPermission(author, "OWNER");
    });
    return { changes };
  }

  view(): object {
    return linesView(this.lines);
  }
}
