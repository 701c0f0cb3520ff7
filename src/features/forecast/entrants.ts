/** Who takes part in a forecast, read as they are now. */
import type { Entrant, Variation } from "../../dice/forecast/game.ts";
import { actorRefOf } from "../../foundry/actor-ref.ts";
import { isOut, stateOf } from "../../foundry/combat/state.ts";
import { type CharacterModel, characterOf } from "../../foundry/data/character.ts";
import { type GameDefinition, gameOf, games, shownGames } from "../../foundry/data/games.ts";
import { wholeParty } from "../../foundry/data/party.ts";
import { selectedTokens } from "../../foundry/presence.ts";
import { originalOf } from "../fights/index.ts";
import type { Tuning } from "../sheets/index.ts";

/** What a game gives the forecast's window. Its strings are under `<GAME>.forecast`. */
export interface Forecasting {
  /** Runs `serve` with the game's rules. */
  readonly Worker: new () => Worker;
  /** The keys of a forecast's `wins`: the party's, then the foes'. */
  readonly teams: readonly [string, string];
  /** The type of actor that is offered as a foe. */
  readonly foeType: string;
  /** The bounds of a foe's armor or HD. */
  readonly toughness: { readonly least: number; readonly most: number };
  /** The strings that say how its fighters behave, beyond what holds in both games. */
  readonly tactics: readonly string[];
  /** Where the fight is, for the heading. */
  place?(): string;
  isFoe(actor: Actor.Implementation): boolean;
  /** A rank's name and armor, in a game that has ranks. */
  rank?(id: string): { name: string; toughness: number | undefined };
  /** The fields of a foe's `system` that a tuning may change. */
  readonly tunedFields: readonly string[];
  /** What would give a foe the numbers that were tried out. */
  tuning(actor: Actor.Implementation, variation: Variation): Tuning | undefined;
  /** Reads an actor's numbers for the forecast. Undefined for one that cannot fight. */
  read(actor: Actor.Implementation, entrant: Entrant): { fighter: Entrant; toughness: number } | undefined;
}

declare module "../../foundry/data/games.ts" {
  interface GameDefinition {
    /** Loads its part of the forecast. */
    forecast(): Promise<{ readonly forecasting: Forecasting }>;
  }
}

export const SOURCES = ["tracker", "selection", "party"] as const;
export type Source = (typeof SOURCES)[number];

export interface Reading {
  /** Its id is the actor's UUID, and its kind the id of the actor that it is a token of. */
  readonly fighter: Entrant;
  readonly isFoe: boolean;
  readonly toughness: number;
  readonly img: string;
  /** The name for all of its kind. */
  readonly kindName: string;
}

/** The actors that are on hand, and the names of those whose actor has been deleted. */
export interface Cast {
  readonly actors: readonly Actor.Implementation[];
  readonly missing: readonly string[];
}

export function castOf(source: Source, definition?: GameDefinition): Cast {
  if (source === "party") return { actors: definition ? wholeParty(definition.id) : [], missing: [] };
  const standing =
    source === "selection"
      ? selectedTokens().filter(({ actor }) => !actor || !isOut(stateOf(actor)))
      : (game.combat?.combatants.filter((combatant) => !combatant.isDefeated) ?? []);
  return {
    actors: standing.flatMap(({ actor }) => actor ?? []),
    missing: standing.filter(({ actor }) => !actor).map(({ name }) => name ?? ""),
  };
}

/** The actors of one game who can still fight, each once. */
export function standingAmong(actors: readonly Actor.Implementation[], definition: GameDefinition): CharacterModel[] {
  return [...new Set(actors)]
    .flatMap((actor) => (gameOf(actor) === definition && characterOf(actor)) || [])
    .filter(({ parent, takesTurns }) => takesTurns && !isOut(stateOf(parent)));
}

function sidesAmong(actors: readonly Actor.Implementation[], definition: GameDefinition): number {
  return new Set(standingAmong(actors, definition).map(({ playable }) => playable)).size;
}

/**
 * Where the GM probably means the fighters to come from: the selection if it has both sides, and else the tracker if
 * anyone is in it. One side alone is often selected only to move it.
 */
export function likelySource(definition: GameDefinition): Source {
  const selected = sidesAmong(castOf("selection").actors, definition);
  if (selected === 2) return "selection";
  if (sidesAmong(castOf("tracker").actors, definition) > 0) return "tracker";
  return selected === 1 ? "selection" : "party";
}

/** The game that has both sides among some actors, or else one side. Of equals, one that the world shows. */
export function likelyGame(actors: readonly Actor.Implementation[] | undefined): GameDefinition {
  const sidesOf = (definition: GameDefinition): number =>
    sidesAmong(actors ?? castOf(likelySource(definition)).actors, definition);
  return [...shownGames(), ...games].reduce((best, each) => (sidesOf(each) > sidesOf(best) ? each : best));
}

/** How long actors are read without a pause, so that the browser can still draw and take input. */
const SLICE_MS = 8;

export async function readAll(characters: readonly CharacterModel[], forecasting: Forecasting): Promise<Reading[]> {
  const readings: Reading[] = [];
  let due = 0;
  for (const { parent: actor, held, boosts } of characters) {
    if (performance.now() > due) {
      await new Promise((resolve) => setTimeout(resolve));
      due = performance.now() + SLICE_MS;
    }
    const { uuid, name, img } = actorRefOf(actor);
    const conditions = [
      ...held.map(({ id, name: label, effects, lasts, rounds }) => ({ id, name: label, effects, lasts, rounds })),
      ...boosts.map((boost, index) => ({ ...boost, id: `boost ${index}`, lasts: "removed" as const, rounds: 0 })),
    ];
    const kind = originalOf(actor);
    const read = forecasting.read(actor, { id: uuid, name, kind, conditions });
    if (read)
      readings.push({ ...read, isFoe: forecasting.isFoe(actor), img, kindName: (game.actors.get(kind) ?? actor).name });
  }
  return readings;
}
