/** A draft, as `templates/puppets/builder/` shows it. */
import { type Choice, type ItemRow, type TrackView, itemRow, trackView } from "../../../features/sheets/index.ts";
import { artworkOf } from "../../../foundry/data/artwork.ts";
import { localize, localizeCount, percent, signed } from "../../../foundry/i18n.ts";
import { talentChoices } from "../../actions/build-choices.ts";
import type { Draft } from "../../actions/build-draft.ts";
import { type Shelf, keyOf } from "../../actions/build-offers.ts";
import { attempt } from "../../actions/task.ts";
import { type AttackMode, attacksOf, readiedKey } from "../../models/attacks.ts";
import { equipmentOf, hasLuck, profileOf, skillsOf, talentsOf } from "../../models/loadout.ts";
import type { PuppetModel } from "../../models/puppet.ts";
import { magicAllowed } from "../../models/settings.ts";
import { venue, venueName } from "../../models/venue.ts";
import { attackOdds } from "../../rules/attack.ts";
import type { Budget } from "../../rules/limits.ts";
import type { Profile } from "../../rules/profile.ts";
import { bonusOf } from "../../rules/roll.ts";
import { DIFFICULTIES } from "../../rules/task.ts";
import { type Figures, type Toggle, figuresOf, originOf } from "../rows.ts";

/** What the window remembers besides the draft. */
interface Outlook {
  /** The armor that the odds of attacks are against. */
  readonly against: number;
  readonly shelf: Shelf | undefined;
  readonly shelves: readonly Shelf[];
}

export interface BuilderView extends Figures {
  name: string;
  img: ItemRow["img"];
  venue: string;
  isNew: boolean;
  talents: (ItemRow & { key: string; on: boolean })[];
  skills: SkillRow[];
  skillBudget: BudgetView;
  luggage: LuggageRow[];
  equipmentBudget: BudgetView;
  against: number;
  suitcase: ItemRow["img"];
  leftBehind: ItemRow[];
  shelves: Choice[];
  goods: (ItemRow & { price: string })[] | undefined;
  attack: Odds | undefined;
}

interface Odds {
  odds: string;
  detail: string;
}

interface BudgetView extends Pick<Budget, "spent" | "points"> {
  over: boolean;
  done: boolean;
  label: string;
}

interface SkillRow extends ItemRow, Odds {
  points: number;
  forbidden: boolean;
  track: TrackView;
}

interface LuggageRow extends ItemRow, Partial<Odds> {
  charges: string | false;
  price: string;
  track: TrackView | false;
  toggle: Toggle | false;
}

export function builderView(draft: Draft, { against, shelf, shelves }: Outlook): BuilderView {
  const puppet = draft.preview();
  const profile = profileOf(puppet);
  const { skills, equipment } = profile.budgets;
  const readied = attacksOf(puppet).find(({ key }) => key === readiedKey(puppet));
  const held = talentsOf(puppet.parent).map(keyOf);
  return {
    name: puppet.parent.name,
    img: puppet.parent.img,
    venue: venueName(venue()),
    isNew: !draft.actor,
    talents: talentChoices(draft).map((talent) => ({
      ...itemRow(talent),
      key: keyOf(talent),
      on: held.includes(keyOf(talent)),
      ...(talent.talent !== "custom" && { facts: [localize(`PUPPETS.builder.talents.${talent.talent}`)] }),
    })),
    skills: skillRows(puppet, skills),
    skillBudget: budgetView(skills),
    luggage: luggageRows(puppet, profile, against),
    equipmentBudget: budgetView(equipment),
    against,
    suitcase: artworkOf("equipment"),
    leftBehind: draft.leftBehind.map(({ id, name }) => ({ id, name })),
    shelves: shelves.map(({ id, label }) => ({ id, label, on: id === shelf?.id })),
    goods: shelf?.goods.map((good) => ({
      ...itemRow(good),
      price: localizeCount("PUPPETS.builder.price", good.points),
    })),
    ...figuresOf(profile),
    attack: readied && oddsOf(puppet, readied, against),
  };
}

function budgetView({ spent, points }: Budget): BudgetView {
  const left = points - spent;
  const label = left < 0 ? localizeCount("PUPPETS.builder.over", -left) : localizeCount("PUPPETS.builder.left", left);
  return {
    spent,
    points,
    over: left < 0,
    done: left === 0,
    label: left ? label : localize("PUPPETS.builder.allSpent"),
  };
}

/** A box for each point that one place may hold, and more where it already holds too many. */
function pointsView(name: string, value: number, { most }: Budget): TrackView {
  return trackView("", localize("PUPPETS.sheet.pointsIn", { name }), { value, max: Math.max(most, value) });
}

function oddsOf({ parent }: PuppetModel, { name, bonuses }: AttackMode, armor: number): Odds {
  const [miss, ...hits] = attackOdds({ ...bonuses, armor, retry: hasLuck(parent) });
  const [one = "", two = "", three = ""] = hits.map(percent);
  const odds = localize("PUPPETS.attack.odds", { bonus: signed(bonusOf(bonuses)), armor, one, two, three });
  return { odds: percent(1 - miss), detail: localize("PUPPETS.builder.oddsOf", { name, odds }) };
}

/** With magic off, a magic skill stays only while it has points, so that they can be taken out (P7). */
function skillRows(puppet: PuppetModel, budget: Budget): SkillRow[] {
  return skillsOf(puppet.parent).flatMap((skill): SkillRow | SkillRow[] => {
    const { points, parent } = skill;
    const forbidden = skill.isMagic && !magicAllowed();
    if (forbidden && points === 0) return [];
    const { odds, detail } = attempt(puppet, { skill: parent.id ?? "", difficulty: DIFFICULTIES.routine });
    return { ...itemRow(skill), points, forbidden, odds, detail, track: pointsView(parent.name, points, budget) };
  });
}

function luggageRows(puppet: PuppetModel, { worn, budgets }: Profile, against: number): LuggageRow[] {
  const modes = attacksOf(puppet);
  return equipmentOf(puppet.parent).map((item, index): LuggageRow => {
    const { points, parent } = item;
    const { charges } = item.numbers;
    const id = parent.id ?? "";
    const mode = modes.find(({ key }) => key === id);
    const [readied, isWorn] = [id === readiedKey(puppet), index === worn];
    const ready = { action: "ready", key: readied ? "unarmed" : id, on: readied, label: "PUPPETS.sheet.readied" };
    const wear = { action: "wear", key: isWorn ? "none" : id, on: isWorn, label: "PUPPETS.sheet.worn" };
    return {
      ...itemRow(item),
      charges: charges !== undefined && localizeCount("PUPPETS.charges", charges),
      ...(mode && oddsOf(puppet, mode, against)),
      price: originOf(item) || localizeCount("PUPPETS.builder.price", points),
      track: item.isOwn && item.kind !== "custom" && pointsView(parent.name, points, budgets.equipment),
      toggle: mode ? ready : item.numbers.use === "armor" && wear,
    };
  });
}
