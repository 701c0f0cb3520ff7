/** Puts the fight that a forecast shows in the tracker. */
import { partition } from "es-toolkit";
import { ask } from "../../foundry/applications/dialog.ts";
import { selectField } from "../../foundry/applications/form-fields.ts";
import { characterOf } from "../../foundry/data/character.ts";
import { localize, refuse } from "../../foundry/i18n.ts";
import { actingAs, combatantOf } from "../../foundry/presence.ts";
import { expected, harmOf } from "../../foundry/settlement/expected.ts";
import { idOf } from "../../foundry/system.ts";
import { loadDocument } from "../../foundry/uuid.ts";
import { copiesOf, foeSquares, join, partySquares, placeTokens, tokenOn } from "../fights/index.ts";
import { originalOf, standingAmong } from "./entrants.ts";
import { foeRows } from "./lineup.ts";
import type { Study } from "./study.ts";

type Fighter = Actor.Implementation;
/** Undefined for a fight with no map. */
type Ground = Scene.Implementation | undefined;

/** A member of the party, or a kind of foe: those whom the forecast read, and how many are wanted. */
interface Group {
  readonly actors: readonly Fighter[];
  readonly count: number;
  readonly isFoe: boolean;
}

/** The line-up on show. Undefined, with the cause, if it cannot be set up now. */
async function groupsOf(study: Study): Promise<Group[] | undefined> {
  const { readings, variations, definition } = study;
  const found: unknown[] = await Promise.all(readings.map(({ fighter }) => loadDocument(fighter.id)));
  const actors = found.filter((actor) => actor instanceof CONFIG.Actor.documentClass);
  const isFighting = actors.some((actor) => !actor.pack && combatantOf(actor)?.parent?.started);
  if (game.combat?.started || isFighting) return refuse("TP.forecast.setUp.underWay");
  if (standingAmong(actors, definition).length < readings.length) return refuse("TP.forecast.setUp.changed");
  const read = readings.map(({ fighter, isFoe }, place) => ({ ...fighter, isFoe, actor: actors[place] }));
  return [...Map.groupBy(read, ({ isFoe, kind, id }) => (isFoe && kind) || id)].map(([key, alike]) => ({
    actors: alike.flatMap(({ actor }) => actor ?? []),
    count: variations[key]?.count ?? alike.length,
    isFoe: alike.some(({ isFoe }) => isFoe),
  }));
}

/** The world's actor from which more of a kind are made. A compendium's is imported, once. */
async function originOf(actor: Fighter): Promise<Fighter | undefined> {
  if (!actor.pack) return game.actors.get(originalOf(actor)) ?? actor.token?.baseActor ?? actor;
  const imported = game.actors.find(
    ({ name, _stats }) => name === actor.name && _stats.compendiumSource === actor.uuid,
  );
  return imported ?? Actor.create(game.actors.fromCompendium(actor, { clearFolder: true }));
}

/** Whether an actor can fight as itself, and is not only the pattern for tokens or copies. */
function canJoin(actor: Fighter, scene: Ground): boolean {
  if (actor.token) return actor.token.parent?.isView === true;
  if (actor.pack) return false;
  if (actor.prototypeToken.actorLink || tokenOn(scene, actor)) return true;
  return !scene && (characterOf(actor)?.playable === true || combatantOf(actor) !== undefined);
}

/** Those of a kind who stand on the scene in plain view, unhurt, as the forecast takes any newcomer to be. */
function sparesOf(origin: Fighter, { isFoe }: Group, study: Study, scene: Ground): Fighter[] {
  const shown = scene?.tokens.contents.flatMap(({ actor, hidden }) => (!hidden && actor) || []) ?? [];
  return standingAmong(shown, study.definition)
    .filter((character) => harmOf(character, expected) === 0)
    .map(({ parent }) => parent)
    .filter((actor) => originalOf(actor) === origin.id && study.forecasting.isFoe(actor) === isFoe);
}

/** A group's fighters, each with a token if there is a map. Only what is missing is made. */
async function muster(group: Group, study: Study, scene: Ground): Promise<Fighter[]> {
  const {
    actors: [first],
    count,
    isFoe,
  } = group;
  const origin = count > 0 && first && (await originOf(first));
  if (!origin) return [];
  const known = isFoe ? group.actors : group.actors.map(actingAs);
  const candidates = new Set([...known, ...sparesOf(origin, group, study, scene), ...(first.pack ? [origin] : [])]);
  const ready = [...candidates].filter((actor) => canJoin(actor, scene)).slice(0, count);
  const missing = count - ready.length;
  const isPattern = scene && !origin.prototypeToken.actorLink;
  const more = isPattern ? Array.from({ length: missing }, () => origin) : await copiesOf(origin, missing);
  if (!isPattern) await Promise.all(more.map(mend));
  if (!scene) return [...ready, ...more];
  const [there, absent] = partition(ready, (actor) => tokenOn(scene, actor) !== undefined);
  const placed = await placeTokens(scene, [...absent, ...more], isFoe ? foeSquares(scene) : partySquares(scene));
  return [...there, ...placed.flatMap(({ actor }) => actor ?? [])];
}

/** A copy of someone who is hurt starts unhurt. */
async function mend(copy: Fighter): Promise<void> {
  const character = characterOf(copy);
  if (character && harmOf(character, expected) > 0) await copy.update({ [`system.${character.harmField}`]: 0 });
}

/** Asks where the fight is, and says what else will happen. Undefined if the GM thinks better of it. */
async function askForGround(study: Study): Promise<{ scene: Ground } | undefined> {
  const scene = canvas.scene ?? undefined;
  const rows = game.combat?.combatants.contents ?? [];
  const isVaried = foeRows(study).some(({ numbers }) =>
    numbers.some(({ field, varied }) => varied && field !== "count"),
  );
  const notes = ["text", rows.length > 0 && "replaces", isVaried && "numbersOnly"];
  const where =
    scene &&
    selectField("TP.forecast.setUp.where", rows.some(({ token }) => !token) ? "noMap" : "map", [
      { value: "map", label: scene.name },
      { value: "noMap", label: localize("TP.forecast.setUp.noMap") },
    ]);
  const answers = await ask({
    skin: study.definition.id,
    title: localize("TP.forecast.setUp.title"),
    text: notes.flatMap((note) => (note ? localize(`TP.forecast.setUp.${note}`) : [])).join(" "),
    submit: "TP.forecast.setUp.submit",
    fields: { where },
  });
  if (answers && scene !== (canvas.scene ?? undefined)) return refuse("TP.forecast.setUp.changed");
  return answers && { scene: answers.where === "map" ? scene : undefined };
}

/** Whether the tracker now holds the line-up and nobody else. The GM begins the fight. */
export async function setUp(study: Study): Promise<boolean> {
  const ground = (await groupsOf(study)) && (await askForGround(study));
  // The world may have changed while the question was open.
  const groups = ground && (await groupsOf(study));
  if (!groups) return false;
  const { scene } = ground;
  const fighters: Fighter[] = [];
  for (const group of groups) fighters.push(...(await muster(group, study, scene)));
  const [staying, leaving] = partition(
    game.combat?.combatants.contents ?? [],
    ({ actor, token }) =>
      actor !== null && fighters.includes(actor) && Boolean(token) === Boolean(tokenOn(scene, actor)),
  );
  if (leaving.length > 0) await game.combat?.deleteEmbeddedDocuments("Combatant", leaving.map(idOf));
  await join(
    fighters.filter((fighter) => !staying.some(({ actor }) => actor === fighter)),
    scene,
  );
  return true;
}
