import { Card, type CardSchema } from "../../foundry/cards/card.ts";
import type { Flag, Group, List, Text, Whole } from "../../foundry/fields.ts";
import { flag, group, list, text, whole } from "../../foundry/fields.ts";
import { diceView, facesField } from "./pool.ts";

/** One thing that was rolled or worked out. */
export interface Line {
  /** Whose it is, on a card for several. */
  readonly who?: string;
  readonly label: string;
  readonly faces?: readonly number[];
  /** The face that counts. */
  readonly kept?: number;
  readonly result?: string;
  /** Highlighted. */
  readonly gain?: boolean;
}

export type LinesField = List<
  Group<{ who: Text; label: Text; faces: List<Whole>; kept: Whole; result: Text; gain: Flag }>
>;

export function linesField(): LinesField {
  return list(group({ who: text(), label: text(), faces: facesField(), kept: whole(), result: text(), gain: flag() }));
}

/** For `templates/retra/lines.hbs`. A name heads the first of its lines. */
export function linesView(lines: readonly Line[]): object {
  return {
    lines: lines.map((line, index) => ({
      ...line,
      who: line.who !== lines[index - 1]?.who && line.who,
      dice: diceView(line.faces ?? [], line.kept),
    })),
  };
}

type Schema = CardSchema & { lines: LinesField };

/** A note that changes nothing and has no undo: rolled traits (R12), or the time that a task takes (R16). */
export class Jotting extends Card<Schema> {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), lines: linesField() };
  }

  get template(): string {
    return "retra/lines";
  }

  view(): object {
    return linesView(this.lines);
  }
}
