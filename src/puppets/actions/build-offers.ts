/** All that the builder can give a puppet: the game's own, the Guide's own, and each venue's equipment. */
import { documentsIn } from "../../foundry/compendia.ts";
import { modelsOf } from "../../foundry/data/item.ts";
import { byName, localize, normalizeName } from "../../foundry/i18n.ts";
import { originalName } from "../../foundry/names.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { EquipmentModel, pictureOf } from "../models/equipment.ts";
import { VENUES } from "../models/settings.ts";
import { SkillModel, skillPicture } from "../models/skill.ts";
import { SKILL_NAMES, TALENT_NAMES } from "../models/stored-names.ts";
import { TalentModel, talentPicture } from "../models/talent.ts";
import { STANDARD_VENUES, ownVenues, venue } from "../models/venue.ts";
import { KINDS, type Kind } from "../rules/equipment.ts";
import { SKILLS } from "../rules/skills.ts";
import { TALENT_IDS, type TalentId } from "../rules/talents.ts";
import type { Ware } from "./build-draft.ts";
import { homeIdOf, isRevealed } from "./own-venues.ts";

/** What a plain kind costs until the player says otherwise. */
const USUAL_POINTS = 2;

export interface Shelf {
  readonly id: string;
  readonly label: string;
  readonly goods: readonly EquipmentModel[];
}

function unsaved({ type, name, ...rest }: Ware): Item.Implementation {
  const data: object = rest;
  return new CONFIG.Item.documentClass({ ...data, type, name });
}

function sortedByName(items: readonly Item.Implementation[]): Item.Implementation[] {
  return items.toSorted(byName);
}

/** The world's items, less those of a venue that this user may not know of yet. */
function guidesItems(): Item.Implementation[] {
  return sortedByName(game.items.filter((item) => isRevealed(homeIdOf(item))));
}

export function plainEquipment(kind: Kind): Ware {
  const img = pictureOf(kind);
  return { type: "equipment", name: localize(`PUPPETS.kinds.${kind}`), img, system: { kind, points: USUAL_POINTS } };
}

function standardTalent(talent: TalentId): Ware {
  const img = talentPicture(talent);
  return { type: "talent", name: TALENT_NAMES[talent], img, system: { talent } };
}

/** A standard one goes by its kind, whatever it is called, and one of the Guide's by its name. */
export function keyOf(model: SkillModel | TalentModel): string {
  const kind = model instanceof SkillModel ? model.skill : model.talent;
  return kind === "custom" ? `custom:${normalizeName(originalName(model.parent))}` : kind;
}

/** One for each key, in the order that keys first appear. Of two alike, the later stands. */
function distinct<Model extends SkillModel | TalentModel>(models: readonly Model[]): Model[] {
  return [...new Map(models.map((model) => [keyOf(model), model])).values()];
}

/** The standard skills and the Guide's, less those that the puppet has (P5). */
export function skillsOnOffer(known: readonly SkillModel[]): SkillModel[] {
  const standard = SKILLS.map((skill) =>
    unsaved({ type: "skill", name: SKILL_NAMES[skill], img: skillPicture(skill), system: { skill } }),
  );
  const isKnown = (skill: SkillModel): boolean =>
    known.some((own) => keyOf(own) === keyOf(skill) || own.answersTo(skill.parent.name));
  const guides = modelsOf(guidesItems(), SkillModel).filter(({ skill }) => skill === "custom");
  return distinct([...modelsOf(standard, SkillModel), ...guides]).filter((skill) => !isKnown(skill));
}

/** The standard talents and the Guide's (P10). One that the puppet has takes the place of its like. */
export function talentsOnOffer(own: readonly TalentModel[]): TalentModel[] {
  const standard = TALENT_IDS.map((id) => unsaved(standardTalent(id)));
  return distinct([...modelsOf([...standard, ...guidesItems()], TalentModel), ...own]);
}

export async function loadCatalogue(): Promise<Item.Implementation[]> {
  const documents = await documentsIn(`${SYSTEM_ID}.puppets-equipment`);
  return documents.filter((item) => item instanceof CONFIG.Item.documentClass);
}

/** Whether one of the system's items comes from the venue with this id. */
export function isStockOf(id: string, { flags }: Item.Implementation): boolean {
  return foundry.utils.getProperty(flags, `${SYSTEM_ID}.venue`) === id;
}

/** The shelves that have something on them. The world's equipment may be loot, so outside a venue a player sees only what they may. */
export function allShelves(catalogue: readonly Item.Implementation[]): Shelf[] {
  const order = ({ kind }: EquipmentModel): number => (kind === "custom" ? KINDS.length : KINDS.indexOf(kind));
  const shelf = (id: string, label: string, items: readonly Item.Implementation[]): Shelf => ({
    id,
    label: localize(label),
    goods: modelsOf(sortedByName(items), EquipmentModel).sort((a, b) => order(a) - order(b)),
  });
  const from = (id: string): Item.Implementation[] => catalogue.filter((item) => isStockOf(id, item));
  const [plain, guides] = [KINDS.map(plainEquipment).map(unsaved), guidesItems().filter(({ visible }) => visible)];
  return [
    ...VENUES.map((id) => shelf(id, `PUPPETS.venues.${id}`, from(id))),
    ...ownVenues().map(({ id, name }) => {
      const own = game.items.filter((item) => homeIdOf(item) === id);
      const kinds = new Set<unknown>(modelsOf(own, EquipmentModel).map(({ kind }) => kind));
      const lacking = plain.filter((_item, index) => !kinds.has(KINDS[index]));
      return { ...shelf(id, "", [...own, ...lacking]), label: name };
    }),
    shelf("plain", "PUPPETS.builder.shelves.plain", plain),
    shelf("guide", "PUPPETS.builder.shelves.guide", guides),
  ].filter(({ goods }) => goods.length > 0);
}

/** The shelves that this user is shown. */
export function shelvesOf(catalogue: readonly Item.Implementation[]): Shelf[] {
  const secret = ownVenues().filter(({ id }) => !isRevealed(id));
  return allShelves(catalogue).filter((shelf) => !secret.some(({ id }) => id === shelf.id));
}

/** The shelf of the party's venue, or with none the first. One that is only a name, such as "Chicago, 1929", borrows the shelf that a word of it names. */
export function venueShelf(): string {
  const { id, name } = venue();
  if (!id) return VENUES[0];
  if ([...STANDARD_VENUES, ...ownVenues()].some((each) => each.id === id)) return id;
  const words = name.split(/\P{L}+/u).map(normalizeName);
  return VENUES.find((each) => words.includes(each)) ?? "plain";
}
