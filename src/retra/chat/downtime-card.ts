import { ActionCard, type ActionSchema, type Verdict } from "../../foundry/cards/action-card.ts";
import { type List, type Plain, list, plain } from "../../foundry/fields.ts";
import type { Change } from "../../foundry/models/ledger.ts";
import { type LinesField, linesField, linesView } from "./jotting.ts";

type Schema = ActionSchema & { lines: LinesField; gains: List<Plain<Change>> };

/** A night's rest or the end of an adventure. No secret bears on either, so the author works out the changes. */
export class DowntimeCard extends ActionCard<Schema> {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), lines: linesField(), gains: list(plain()) };
  }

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
