/** A fight with no map (P27). Foundry's own controls put only tokens in the tracker. */
import { partyOf } from "../cards/party.ts";
import { gameOf } from "../games.ts";
import { isGuide } from "../guards.ts";
import { characterOf } from "../models/character.ts";
import { playersCharacters } from "../requests.ts";
import { ask } from "../sheets/dialog.ts";
import { checkField, numberField, selectField } from "../sheets/form-fields.ts";
import { say } from "../text.ts";
import { combatantOf } from "./presence.ts";

const MOST_COPIES = 20;

/** Asks who joins the fight, and starts one if there is none. */
export async function muster(gameId: string): Promise<void> {
  if (!isGuide()) return;
  const free = game.actors.filter(
    (actor) => gameOf(actor)?.id === gameId && Boolean(characterOf(actor)?.takesTurns) && !combatantOf(actor),
  );
  const party = playersCharacters(gameId).filter((actor) => free.some(({ id }) => id === actor.id));
  const others = free.filter((actor) => !party.includes(actor));
  const answers = await ask({
    skin: gameId,
    title: say("TP.muster.title"),
    text: say("TP.muster.text"),
    submit: "TP.muster.submit",
    fields: [
      ...party.map(({ uuid, name }) => ({ ...checkField(uuid, "", true), caption: name })),
      selectField("other", "TP.muster.other", "", [
        { value: "", label: say("TP.muster.nobody") },
        ...others.map(({ uuid, name }) => ({ value: uuid, label: name })),
      ]),
      numberField("count", "TP.muster.count", 1, 1, MOST_COPIES),
    ],
  });
  if (!answers) return;
  const other = others.find(({ uuid }) => uuid === answers.other);
  const joining = party.filter(({ uuid }) => answers[uuid]);
  if (other) joining.push(...(other.prototypeToken.actorLink ? [other] : await copiesOf(other, Number(answers.count))));
  if (joining.length === 0) return;
  const combat = game.combat ?? (await Combat.create({ active: true }));
  // With no token, Foundry would show the players the actor's own name and picture.
  const fighters = joining.map((actor) => {
    const { name, img } = partyOf(actor);
    return { actorId: actor.id, name, img };
  });
  await combat?.createEmbeddedDocuments("Combatant", fighters);
}

/** With no token to hold its wounds, each needs an actor of its own. */
async function copiesOf(actor: Actor.Implementation, count: number): Promise<Actor.Implementation[]> {
  const copies: Actor.Implementation[] = [];
  for (let number = 1; copies.length < count; number++) {
    const name = `${actor.name} ${number}`;
    if (game.actors.getName(name)) continue;
    const prototypeToken = { name: `${actor.prototypeToken.name} ${number}`, actorLink: true };
    const copy = await actor.clone({ type: actor.type, name, prototypeToken }, { save: true });
    if (!copy) break;
    copies.push(copy);
  }
  return copies;
}
