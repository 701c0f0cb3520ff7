/** A draft, as `templates/puppets/builder/` shows it. */
import { itemRow } from "../../../foundry/applications/item-row.ts";
import { trackView } from "../../../foundry/applications/track.ts";
import { explain } from "../../../foundry/applications/tracker-rows.ts";
import { artworkOf } from "../../../foundry/documents/artwork.ts";
import { localize, localizeCount, percent, signed } from "../../../foundry/i18n.ts";
import { talentChoices } from "../../actions/build-choices.ts";
import type { Draft } from "../../actions/build-draft.ts";
import { type Shelf, keyOf } from "../../actions/build-offers.ts";
import { attempt } from "../../actions/task.ts";
import { venueName } from "../../chat/postcard.ts";
import { type AttackMode, attacksOf, readiedKey } from "../../models/attacks.ts";
import { equipmentOf, hasLuck, profileOf, skillsOf, talentsOf } from "../../models/loadout.ts";
import type { PuppetModel } from "../../models/puppet.ts";
import { magicAllowed, venue } from "../../models/settings.ts";
import { attackOdds } from "../../rules/attack.ts";
import type { Budget } from "../../rules/limits.ts";
import type { Profile } from "../../rules/profile.ts";
import { bonusOf } from "../../rules/roll.ts";
import { DIFFICULTIES } from "../../rules/task.ts";

/** What the window remembers besides the draft. */
interface Outlook {
  /** The armor that the odds of attacks are against. */
  readonly against: number;
  readonly shelf: Shelf | undefined;
  readonly shelves: readonly Shelf[];
}

export function builderView(draft: Draft, { against, shelf, shelves }: Outlook): object {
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
    armor: { value: profile.armor, why: explain("PUPPETS.armor", profile.armorReasons) },
    initiative: { value: profile.initiative, why: explain("PUPPETS.initiative", profile.initiativeReasons) },
    attack: readied && oddsOf(puppet, readied, against),
    problems: profile.problems.map(({ limit, allowed, actual }) =>
      localize(`PUPPETS.problems.${limit}`, { allowed, actual }),
    ),
  };
}

function budgetView({ spent, points }: Budget): object {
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
function pointsView(name: string, value: number, { most }: Budget): object {
  return trackView("", localize("PUPPETS.sheet.pointsIn", { name }), { value, max: Math.max(most, value) });
}

function oddsOf({ parent }: PuppetModel, { name, bonuses }: AttackMode, armor: number): object {
  const [miss, ...hits] = attackOdds({ ...bonuses, armor, retry: hasLuck(parent) });
  const [one = "", two = "", three = ""] = hits.map(percent);
  const odds = localize("PUPPETS.attack.odds", { bonus: signed(bonusOf(bonuses)), armor, one, two, three });
  return { odds: percent(1 - miss), detail: localize("PUPPETS.builder.oddsOf", { name, odds }) };
}

/** With magic off, a magic skill stays only while it has points, so that they can be taken out (P7). */
function skillRows(puppet: PuppetModel, budget: Budget): object[] {
  return skillsOf(puppet.parent).flatMap((skill) => {
    const { points, parent } = skill;
    const forbidden = skill.isMagic && !magicAllowed();
    if (forbidden && points === 0) return [];
    const { odds, detail } = attempt(puppet, { skill: parent.id ?? "", difficulty: DIFFICULTIES.routine });
    return { ...itemRow(skill), points, forbidden, odds, detail, track: pointsView(parent.name, points, budget) };
  });
}

function luggageRows(puppet: PuppetModel, { worn, budgets }: Profile, against: number): object[] {
  const modes = attacksOf(puppet);
  return equipmentOf(puppet.parent).map((item, index) => {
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
      price: localizeCount("PUPPETS.builder.price", points),
      track: item.kind !== "custom" && pointsView(parent.name, points, budgets.equipment),
      toggle: mode ? ready : item.numbers.use === "armor" && wear,
    };
  });
}
