import { MAX_DICE } from "../../dice/pools.ts";
import { totalOf } from "../../dice/reasons.ts";
import {
  type ArrayField,
  type IntegerField,
  type SchemaField,
  type StringField,
  arrayField,
  integerField,
  schemaField,
  signedField,
  stringField,
} from "../../foundry/data/fields.ts";
import type { DiceView } from "../../foundry/data/roll-line.ts";
import { localize, signed } from "../../foundry/i18n.ts";
import { traitName } from "../models/traits.ts";

export type Pool = {
  /** Why each die is there. */
  readonly reasons: { id: string; amount: number; label: string; source: string }[];
  /** Every die rolled for it. After a change of opponent, the pool may be only the first few. */
  readonly faces: number[];
};

export type PoolField = SchemaField<{
  reasons: ArrayField<SchemaField<{ id: StringField; amount: IntegerField; label: StringField; source: StringField }>>;
  faces: ArrayField<IntegerField>;
}>;

export function facesField(): ArrayField<IntegerField> {
  return arrayField(integerField(1, 1, 6));
}

export function poolField(): PoolField {
  return schemaField({
    reasons: arrayField(
      schemaField({ id: stringField(), amount: signedField(), label: stringField(), source: stringField() }),
    ),
    faces: facesField(),
  });
}

export function diceOf({ reasons, faces }: Pool): number[] {
  return faces.slice(0, Math.min(totalOf(reasons), MAX_DICE));
}

/** For `templates/retra/pool.hbs`. */
export interface PoolView {
  readonly name: string;
  /** Left out where they are on the roll's line. */
  readonly dice?: DiceView;
  readonly parts: { label: string; amount: string }[];
}

/** `kept` is the face that counts, which is ringed. */
export function diceView(faces: readonly number[], kept = Math.max(...faces)): DiceView {
  return { faces, kept: faces.indexOf(kept) };
}

/** `trait` is the one compared. */
export function poolView(pool: Pool, name: string, trait = ""): PoolView {
  const parts = pool.reasons.map(({ id, amount, label }) => ({
    label: id === "module" ? label : localize(`RETRA.reasons.${id}`, { trait: traitName(trait), label }),
    amount: signed(amount),
  }));
  return { name, parts };
}
