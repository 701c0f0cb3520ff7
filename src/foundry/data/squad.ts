/**
 * A squad is the copies of one foe that act at the same stage of the round, and it takes one turn (P43, R35). Each copy
 * keeps its own combatant, whose sort keys name the squad.
 */
import type { Place } from "../../dice/places.ts";
import { SYSTEM_ID } from "../system.ts";
import { gameNamed } from "./games.ts";
import { type Phrase, type Words, phrase } from "./phrases.ts";

/** The part of a fighter's sort keys that puts it in a squad. */
export type SquadData = {
  readonly game: string;
  /** A key shared by the fighters that could form a squad. Blank for one that is no copy. Format 1 does not have it. */
  readonly copyOf?: string;
  /** The place of the squad's first member when the round began, under the squad's id. */
  readonly squad?: Place;
  /** The fighter took this round's turn in the last round's order, while no GM was online. */
  readonly actedEarly?: boolean;
};

/** The id of the squad that these keys put a fighter in. Undefined for one that is no copy. */
export function squadId({ game, copyOf, actedEarly = false }: SquadData, initiative: number): string | undefined {
  return copyOf ? [copyOf, gameNamed(game)?.order.stage(initiative, true), actedEarly].join(" ") : undefined;
}

/**
 * The place of a fighter's squad in the order. Undefined if it has none, or its initiative has been changed to another
 * stage.
 */
export function squadOf(combatant: Combatant.Implementation | null | undefined): Place | undefined {
  const sortData = combatant?.flags[SYSTEM_ID]?.standing;
  if (!combatant || !sortData?.squad) return undefined;
  const { initiative } = combatant;
  return initiative === null || sortData.squad.id === squadId(sortData, initiative) ? sortData.squad : undefined;
}

export function sharesTurn(a: Combatant.Implementation, b: Combatant.Implementation | null | undefined): boolean {
  const squad = squadOf(a);
  return a === b || (squad !== undefined && squad.id === squadOf(b)?.id);
}

/** Whether it is a fighter's turn. Foundry's marker is on only one of a squad. */
export function isActing(combatant: Combatant.Implementation): boolean {
  return sharesTurn(combatant, combatant.parent?.combatant);
}

/** All who take the present turn, in order. */
export function actingIn({ turns }: Combat.Implementation): Combatant.Implementation[] {
  return turns.filter(isActing);
}

/** "Legionary 3" is a copy of "Legionary". */
export function withoutNumber(name: string): string {
  return name.replace(/ (\d+|\(\d+\))$/, "");
}

/** "Legionary ×10", or "Knuckles, Lefty, and Two-Step". It is made of the tokens' names, since the actor's may be secret. */
export function squadName(names: readonly string[]): Phrase {
  const kinds = [...Map.groupBy(names, withoutNumber)];
  const parts = kinds.flatMap<Words>(([name, like]) =>
    like.length > 1 ? phrase("TP.squad.name", { name, count: like.length }) : like,
  );
  return phrase("TP.names", { names: parts });
}
