/** A fight with no map (P27). Foundry's own controls put only tokens in the tracker. */
import { actorRefOf } from "../../foundry/actor-ref.ts";
import { characterOf } from "../../foundry/data/character.ts";
import { gameOf } from "../../foundry/data/games.ts";
import { partyOf, withFollowers } from "../../foundry/data/party.ts";
import { requireGM } from "../../foundry/guards.ts";
import { byName, localize } from "../../foundry/i18n.ts";
import { combatantOf } from "../../foundry/presence.ts";
import { SYSTEM_ID, idOf } from "../../foundry/system.ts";
import { ask } from "../../foundry/applications/dialog.ts";
import {
  type FormField,
  actorBoxes,
  numberField,
  selectField,
  ticked,
} from "../../foundry/applications/form-fields.ts";

const MAX_COPIES = 20;

/** Asks who joins the fight, and starts one if there is none. */
export async function addCombatants(gameId: string): Promise<void> {
  if (!requireGM()) return;
  const fighting = new Set(game.combat?.combatants.map(({ actor }) => actor));
  const free = game.actors
    .filter((actor) => gameOf(actor)?.id === gameId && Boolean(characterOf(actor)?.takesTurns) && !fighting.has(actor))
    .sort(byName);
  const party = withFollowers(partyOf(gameId))
    .filter((actor) => !fighting.has(actor))
    .sort(byName);
  const others = free.filter((actor) => !party.includes(actor));
  const fields: Record<`Actor.${string}`, FormField<boolean>> & { other: FormField<string>; count: FormField<number> } =
    {
      ...actorBoxes(party, () => true),
      other: selectField("TP.addCombatants.other", "", [
        { value: "", label: localize("TP.addCombatants.nobody") },
        ...others.map(({ uuid, name }) => ({ value: uuid, label: name })),
      ]),
      count: numberField("TP.addCombatants.count", 1, 1, MAX_COPIES),
    };
  const answers = await ask({
    skin: gameId,
    title: localize("TP.addCombatants.title"),
    text: localize("TP.addCombatants.text"),
    submit: "TP.addCombatants.submit",
    fields,
  });
  if (!answers) return;
  const other = others.find(({ uuid }) => uuid === answers.other);
  const joining = ticked(party, answers);
  const copies = other && !other.prototypeToken.actorLink ? await copiesOf(other, answers.count) : [];
  if (other?.prototypeToken.actorLink) joining.push(other);
  try {
    await join([...joining, ...copies]);
  } finally {
    // The fight can refuse them, as when it is the other game's.
    const unused = copies.filter((copy) => !combatantOf(copy));
    await Promise.all(unused.map((copy) => copy.delete()));
  }
}

/** An actor's token on a scene. An unlinked token's actor has that token, wherever it is. */
export function tokenOn(
  scene: Scene.Implementation | undefined,
  actor: Actor.Implementation,
): TokenDocument.Implementation | undefined {
  return actor.token ?? scene?.tokens.find((token) => token.actor === actor);
}

/** Puts actors in the tracker, with their tokens if a scene is given. */
export async function join(actors: readonly Actor.Implementation[], scene?: Scene.Implementation): Promise<void> {
  if (actors.length === 0) return;
  const combat = game.combat ?? (await Combat.create({ active: true, scene: scene?.id }));
  const fighters = actors.map((actor) => {
    const token = tokenOn(scene, actor);
    if (token) return { actorId: token.actorId, tokenId: token.id, sceneId: token.parent?.id, hidden: token.hidden };
    // With no token, Foundry would show the players the actor's own name and picture.
    const { name, img } = actorRefOf(actor);
    return { actorId: actor.id, name, img };
  });
  await combat?.createEmbeddedDocuments("Combatant", fighters);
}

/** Whether an actor is one of the numbered copies that were made for a fight. */
export function isCopy(actor: Actor.Implementation): boolean {
  return actor.getFlag(SYSTEM_ID, "copyOf") !== undefined;
}

/** With no token to hold its wounds, each needs an actor of its own. */
export async function copiesOf(actor: Actor.Implementation, count: number): Promise<Actor.Implementation[]> {
  const copies: Actor.Implementation[] = [];
  for (let number = 1; copies.length < count; number++) {
    const name = `${actor.name} ${number}`;
    if (game.actors.getName(name)) continue;
    const prototypeToken = { name: `${actor.prototypeToken.name} ${number}`, actorLink: true };
    const flags = { [SYSTEM_ID]: { copyOf: idOf(actor) } };
    const copy = await actor.clone({ type: actor.type, name, prototypeToken, flags }, { save: true });
    if (!copy) break;
    copies.push(copy);
  }
  return copies;
}
