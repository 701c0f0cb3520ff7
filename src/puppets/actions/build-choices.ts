/** What each choice in the builder does to a draft. None of them writes anything. */
import { localize, localizeCount, refuse } from "../../foundry/i18n.ts";
import { pickRandom } from "../../foundry/random.ts";
import type { EquipmentModel } from "../models/equipment.ts";
import { equipmentOf, profileOf, skillsOf, talentsOf } from "../models/loadout.ts";
import { magicAllowed } from "../models/settings.ts";
import { type SkillModel, skillItem } from "../models/skill.ts";
import type { TalentModel } from "../models/talent.ts";
import type { Budgets } from "../rules/limits.ts";
import { SKILLS } from "../rules/skills.ts";
import { surprise } from "../rules/surprise.ts";
import { type Draft, wareOf } from "./build-draft.ts";
import { keyOf, plainEquipment, skillsOnOffer, talentsOnOffer } from "./build-offers.ts";

function idOf({ parent }: EquipmentModel | SkillModel | TalentModel): string {
  return parent.id ?? "";
}

export function randomName(): string {
  const part = (key: string): string => pickRandom(localize(`PUPPETS.builder.names.${key}`).split(","))?.trim() ?? "";
  return localize("PUPPETS.builder.names.whole", { first: part("first"), last: part("last") });
}

/** Lists every skill on offer at 0 points, and takes back what the draft spent on magic once that is off (P7). */
export function syncSkills(draft: Draft): void {
  const [skills, saved] = [skillsOf(draft.preview().parent), draft.actor ? skillsOf(draft.actor) : []];
  for (const skill of skills) {
    const id = idOf(skill);
    const had = saved.find((each) => idOf(each) === id)?.points ?? 0;
    if (skill.isMagic && !magicAllowed() && skill.points > had) draft.edits.delete(id);
    // It is listed again below if it is still on offer, as the Guide now has it.
    if (draft.added.has(id) && !draft.edits.get(id)?.system?.points) draft.added.delete(id);
  }
  const known = skills.filter((skill) => draft.added.has(idOf(skill)) || draft.actor?.items.has(idOf(skill)));
  for (const offer of skillsOnOffer(known)) {
    const ware = wareOf(offer.parent);
    const listed = skills.find((skill) => keyOf(skill) === keyOf(offer));
    const sort = listed?.parent.sort ?? (offer.skill === "custom" ? undefined : Number(skillItem(offer.skill).sort));
    draft.add({ ...ware, sort, system: { ...ware.system, points: 0 } }, listed && idOf(listed));
  }
}

export function talentChoices({ actor }: Draft): TalentModel[] {
  return talentsOnOffer(actor ? talentsOf(actor) : []);
}

/** The talent becomes the only one, or is given up if it was that already (P10, P11). */
export function chooseTalent(draft: Draft, key: string): void {
  const held = talentsOf(draft.preview().parent);
  for (const talent of held) draft.remove(idOf(talent));
  const chosen = talentChoices(draft).find((talent) => keyOf(talent) === key);
  if (!chosen || held.map(keyOf).join() === key) return;
  if (chosen.parent.actor) draft.removed.delete(idOf(chosen));
  else draft.add(wareOf(chosen.parent));
}

/** As many of the points wanted as the budget allows, where `now` are spent already. Spending less is always allowed. */
function affordable(draft: Draft, budget: keyof Budgets, now: number, wanted: number): number {
  const { spent, points, most } = profileOf(draft.preview()).budgets[budget];
  if (wanted <= now) return wanted;
  if (spent >= points) refuse(`PUPPETS.builder.spent.${budget}`, { points });
  return Math.max(now, Math.min(wanted, most, now + points - spent));
}

/** An item costs at least 1 point (P9). */
export function setPoints(draft: Draft, id: string, wanted: number): void {
  const { parent } = draft.preview();
  const skill = skillsOf(parent).find((each) => idOf(each) === id);
  const item = skill ?? equipmentOf(parent).find((each) => each.isOwn && idOf(each) === id);
  if (!item) return;
  const points = affordable(draft, skill ? "skills" : "equipment", item.points, Math.max(wanted, skill ? 0 : 1));
  draft.edit(id, { system: { points } });
}

/** A kind is bought with what points are left. The Guide's own has fixed numbers, and so a fixed price. */
export function pack(draft: Draft, good: EquipmentModel): void {
  const price = Math.max(1, good.points);
  const points = affordable(draft, "equipment", 0, price);
  if (points === 0) return;
  if (good.kind === "custom" && points < price)
    return refuse("PUPPETS.builder.tooDear", {
      name: good.parent.name,
      price: localizeCount("PUPPETS.points", price),
      points,
    });
  const ware = wareOf(good.parent);
  draft.add({ ...ware, system: { ...ware.system, points, spent: 0 } });
  if (good.numbers.use === "armor") draft.outfit.worn = "";
}

/** Replaces the talent, the skill points and the equipment with a random legal build, dressed from `goods`. */
export function drawSurprise(draft: Draft, goods: readonly EquipmentModel[]): void {
  const build = surprise(Math.random, { magic: magicAllowed() });
  syncSkills(draft);
  const { parent } = draft.preview();
  for (const item of [...equipmentOf(parent), ...talentsOf(parent)]) draft.remove(idOf(item));
  chooseTalent(draft, build.talent);

  const skills = skillsOf(parent);
  for (const skill of skills) draft.edit(idOf(skill), { system: { points: 0 } });
  for (const id of SKILLS) {
    const skill = skills.find((each) => each.answersTo(id));
    if (skill) draft.edit(idOf(skill), { system: { points: build.skills[id] ?? 0 } });
  }

  const ids = build.equipment.map(({ kind, points }) => {
    const good = pickRandom(goods.filter((each) => each.kind === kind));
    const ware = good ? wareOf(good.parent) : plainEquipment(kind);
    return draft.add({ ...ware, system: { ...ware.system, points, spent: 0 } });
  });
  Object.assign(draft.outfit, { readied: ids[build.readied], worn: "" });
}
