/** Choosing a character, and leaving one out of the party for a while. */
import { xor } from "es-toolkit";
import { characterOf } from "../../foundry/data/character.ts";
import { gameOf } from "../../foundry/data/games.ts";
import { extrasOf, isChosen, isChosenBy, isFollower, playableIn, rosterOf } from "../../foundry/data/party.ts";
import { formatList, localize, refuse } from "../../foundry/i18n.ts";
import { SYSTEM_ID, idOf } from "../../foundry/system.ts";

/** For `templates/features/party/party.hbs`: where a character stands with the party, for someone who can change that. */
export interface PartyView {
  readonly listed: boolean;
  readonly away: boolean;
  /** This player may make it their character. */
  readonly free: boolean;
  /** This player has another character, and may play this one too. `on` is whether they do. */
  readonly extra: { readonly on: boolean } | false;
}

export function partyView(actor: Actor.Implementation): PartyView | undefined {
  const { user } = game;
  const character = characterOf(actor);
  if (!actor.isOwner || !character?.playable || game.actors.get(actor.id ?? "") !== actor) return undefined;
  const { away } = character;
  if (isFollower(actor)) return { listed: true, away, free: false, extra: false };
  const roster = rosterOf(gameOf(actor)?.id ?? "");
  const free = !user.isGM && !isChosen(actor);
  const on = user.character !== actor && extrasOf(user).includes(idOf(actor));
  const mayAdd = free && roster.some((other) => isChosenBy(user, other));
  return { listed: roster.includes(actor), away, free, extra: (on || mayAdd) && { on } };
}

export async function toggleAway(actor: Actor.Implementation): Promise<void> {
  await actor.update({ system: { away: !characterOf(actor)?.away } });
}

/**
 * A player owns a henchman through the employer, and with the employer deleted that would look like a character of their
 * own. So such henchmen are marked as away, until someone says that they are back as members.
 */
export async function releaseFollowers(employer: Actor.Implementation): Promise<void> {
  const left = game.actors.filter(
    (actor) =>
      characterOf(actor)?.hiredBy === employer.uuid && !game.users.some((user) => isChosenBy(user, actor, employer)),
  );
  await Promise.all(left.map((actor) => actor.update({ system: { away: true } })));
}

/** Makes a ready-made character this player's. */
export async function chooseCharacter(actor: Actor.Implementation): Promise<void> {
  if (isChosen(actor)) return refuse("TP.party.taken", { name: actor.name });
  await game.user.update({ character: actor.id });
}

/** Makes a character this player's besides the one that they have, or gives it up again. */
export async function toggleExtra(actor: Actor.Implementation): Promise<void> {
  const [extras, id] = [extrasOf(game.user), idOf(actor)];
  if (!extras.includes(id) && isChosen(actor)) return refuse("TP.party.taken", { name: actor.name });
  await game.user.setFlag(SYSTEM_ID, "extras", xor(extras, [id]));
}

/** How to get a character of one of these games, for a player who has none. */
export function adviceOnCharacter(...gameIds: string[]): string | undefined {
  const playable = gameIds.flatMap(playableIn);
  if (game.user.isGM || playable.some((actor) => isChosenBy(game.user, actor))) return undefined;
  const free = playable.filter((actor) => actor.isOwner && !isChosen(actor)).map(({ name }) => name);
  if (free.length > 0) return localize("TP.party.none.choose", { names: formatList(free) });
  return localize(game.user.can("ACTOR_CREATE") ? "TP.party.none.make" : "TP.party.none.ask");
}
