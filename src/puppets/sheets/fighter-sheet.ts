import { SystemActorSheet } from "../../foundry/applications/actor-sheet.ts";
import { checkField, numberField, optionsFor, selectField } from "../../foundry/applications/form-fields.ts";
import { itemRow } from "../../foundry/applications/item-row.ts";
import { trackView } from "../../foundry/applications/track.ts";
import { actionsView, explain } from "../../foundry/applications/tracker-rows.ts";
import { currentTargets } from "../../foundry/combat/targets.ts";
import { templatePath } from "../../foundry/dom/templates.ts";
import { formatList, localize } from "../../foundry/i18n.ts";
import { combatantOf } from "../../foundry/presence.ts";
import { priceFor, warningsOf } from "../actions/acting.ts";
import { difficultyFor } from "../actions/task.ts";
import { venueName } from "../chat/postcard.ts";
import { fighterOf } from "../models/fighter.ts";
import { profileOf, skillsOf, talentsOf } from "../models/loadout.ts";
import { LocalModel } from "../models/local.ts";
import { PuppetModel, WEARERS } from "../models/puppet.ts";
import { venue } from "../models/settings.ts";
import { SkillModel } from "../models/skill.ts";
import type { Budget } from "../rules/limits.ts";
import type { Profile } from "../rules/profile.ts";
import { DIFFICULTIES } from "../rules/task.ts";
import { HARMS } from "../rules/wounds.ts";
import { attackRows, kitRows, skillRows } from "./rows.ts";

/** A boarding pass for a puppet, and the same for a local with its numbers open to typing. */
export class FighterSheet extends SystemActorSheet {
  static override DEFAULT_OPTIONS = { ...SystemActorSheet.DEFAULT_OPTIONS, classes: ["tp-puppets"] };

  static override PARTS = {
    pass: { template: templatePath("puppets/pass") },
    play: { template: templatePath("puppets/play") },
    notes: { template: templatePath("shared/notes") },
  };

  protected view(): object {
    return fighterView(this.actor);
  }

  /** A skill that the fighter has already takes the dropped one's points, and is not listed twice. */
  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const { system } = item;
    const twin =
      item.parent !== this.actor &&
      system instanceof SkillModel &&
      skillsOf(this.actor).find((skill) => skill.answersTo(system.skill === "custom" ? item.name : system.skill));
    if (!twin || !this.isEditable) return super._onDropItem(event, item);
    await twin.parent.update({ system: { points: Math.max(twin.points, system.points, 1) } });
    return twin.parent;
  }
}

/** What `templates/puppets/pass.hbs` and `play.hbs` show. */
function fighterView(actor: Actor.Implementation): object {
  const fighter = fighterOf(actor);
  if (!fighter) return {};
  const profile = profileOf(fighter);
  const combatant = combatantOf(actor);
  const difficulty = difficultyFor(actor);
  return {
    venue: venueName(venue()),
    dead: fighter.isOut,
    wounds: trackView("system.wounds.value", "PUPPETS.fields.wounds", fighter.wounds),
    armor: { value: profile.armor, why: explain("PUPPETS.armor", profile.armorReasons) },
    initiative: { value: profile.initiative, why: explain("PUPPETS.initiative", profile.initiativeReasons) },
    actions: actionsView(combatant),
    move: combatant?.parent?.started && !combatant.token && { warnings: warningsOf(priceFor(fighter)) },
    targets: formatList(currentTargets().map(({ name }) => name)),
    difficulty,
    difficulties: Object.entries(DIFFICULTIES).map(([id, value]) => ({
      value,
      label: `PUPPETS.difficulties.${id}`,
      on: value === difficulty,
    })),
    taskWarnings: warningsOf(priceFor(fighter, { task: true })),
    attacks: attackRows(fighter),
    skills: skillRows(fighter),
    kit: kitRows(fighter, profile),
    talents: talentsOf(actor).map(itemRow),
    puppet: fighter instanceof PuppetModel && puppetView(fighter, profile),
    local: fighter instanceof LocalModel && localView(fighter),
  };
}

function puppetView(puppet: PuppetModel, { budgets, problems }: Profile): object {
  const budgetView = ({ spent, points, most }: Budget): object => ({
    label: localize("PUPPETS.sheet.budget", { spent, points }),
    why: localize("PUPPETS.sheet.most", { most }),
    over: spent > points,
  });
  return {
    skillBudget: budgetView(budgets.skills),
    equipmentBudget: budgetView(budgets.equipment),
    problems: problems.map(({ limit, allowed, actual }) => localize(`PUPPETS.problems.${limit}`, { allowed, actual })),
    formFields: [selectField("system.side", "PUPPETS.fields.side", puppet.side, optionsFor("PUPPETS.sides", WEARERS))],
    blank: budgets.skills.spent + budgets.equipment.spent === 0,
    stamps: puppet.trips.map((trip) => ({ ...trip, venue: venueName(trip.venue) })),
  };
}

function localView({ armor, wounds, speed, reach, revealed, immune }: LocalModel): object {
  return {
    formFields: [
      numberField("system.armor", "PUPPETS.fields.ownArmor", armor, 0),
      numberField("system.wounds.max", "PUPPETS.fields.capacity", wounds.max, 1),
      numberField("system.speed", "PUPPETS.fields.speed", speed, 1),
      numberField("system.reach", "PUPPETS.fields.reach", reach, 0),
      checkField("system.revealed", "TP.sheet.revealed", revealed),
    ],
    immunities: HARMS.map((harm) => checkField(`system.immune.${harm}`, `PUPPETS.harms.${harm}`, immune[harm])),
  };
}
