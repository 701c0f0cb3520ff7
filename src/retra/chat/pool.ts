import { MOST_DICE } from "../../dice/pools.ts";
import { totalOf } from "../../dice/reasons.ts";
import type { Group, List, Text, Whole } from "../../foundry/fields.ts";
import { group, list, signedWhole, text, whole } from "../../foundry/fields.ts";

export type Pool = {
  /** Why each die is there. */
  readonly reasons: { id: string; amount: number }[];
  /** Every die rolled for it. After a change of opponent, the pool may be only the first few. */
  readonly faces: number[];
};

export type PoolField = Group<{ reasons: List<Group<{ id: Text; amount: Whole }>>; faces: List<Whole> }>;

export function facesField(): List<Whole> {
  return list(whole(1, 1, 6));
}

export function poolField(): PoolField {
  return group({ reasons: list(group({ id: text(), amount: signedWhole() })), faces: facesField() });
}

export function diceOf({ reasons, faces }: Pool): number[] {
  return faces.slice(0, Math.min(totalOf(reasons), MOST_DICE));
}

/** For `templates/retra/pool.hbs`: the dice, with the one that counts ringed. */
export function diceView(faces: readonly number[], kept = Math.max(...faces)): object[] {
  return faces.map((face, index) => ({ face, kept: index === faces.indexOf(kept) }));
}
