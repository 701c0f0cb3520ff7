/** Who may build which puppet, and how a draft is saved. */
import { actingActors } from "../../foundry/data/party.ts";
import { refuse } from "../../foundry/i18n.ts";
import { equipmentOf, skillsOf, talentsOf } from "../models/loadout.ts";
import { SkillModel } from "../models/skill.ts";
import { acting } from "./acting.ts";
import { Draft } from "./build-draft.ts";

function mayBuild(actor: Actor.Implementation): boolean {
  if (actor.type !== "puppet") refuse("PUPPETS.builder.notPuppet");
  return actor.type === "puppet" && acting(actor) !== undefined;
}

/** A draft of this puppet. With none named it is a new one, or the user's own if they may not create actors. */
export function draftFor(actor: Actor.Implementation | undefined): Draft | undefined {
  if (!actor && game.user.can("ACTOR_CREATE")) return new Draft();
  const subject = actor ?? actingActors().find(({ type }) => type === "puppet");
  if (!subject) return refuse("PUPPETS.builder.noPuppet");
  return mayBuild(subject) ? new Draft(subject) : undefined;
}

/** Whether nothing has been chosen for a puppet yet. */
export function isBlank(actor: Actor.Implementation): boolean {
  return [...equipmentOf(actor), ...talentsOf(actor), ...skillsOf(actor).filter(({ points }) => points)].length === 0;
}

/** A new puppet is one write, and a change at most four. Deleting comes last, so a failure on the way loses nothing. */
export async function saveDraft(draft: Draft): Promise<Actor.Implementation | undefined> {
  const { actor, outfit, name } = draft;
  const preview = draft.preview().parent;
  const fresh = preview.items
    .filter(({ id, system }) => !actor?.items.has(id ?? "") && !(system instanceof SkillModel && system.points === 0))
    .map((item) => item.toObject());
  if (!actor) return Actor.create({ type: "puppet", name: preview.name, system: outfit, items: fresh });
  if (!mayBuild(actor)) return undefined;

  const edits = [...draft.edits].flatMap(([_id, edit]) =>
    actor.items.has(_id) && !draft.removed.has(_id) ? { _id, ...edit } : [],
  );
  if (fresh.length > 0) await actor.createEmbeddedDocuments("Item", fresh, { keepId: true });
  if (edits.length > 0) await actor.updateEmbeddedDocuments("Item", edits);
  await actor.update({ ...(name !== undefined && { name }), system: outfit });
  const gone = draft.leftBehind.flatMap(({ id }) => id ?? []);
  if (gone.length > 0) await actor.deleteEmbeddedDocuments("Item", gone);
  return actor;
}
