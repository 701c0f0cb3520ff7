import { SystemActorSheet } from "../../foundry/applications/actor-sheet.ts";
import { checkField, numberField, optionsFor, selectField } from "../../foundry/applications/form-fields.ts";
import { trackView } from "../../foundry/applications/track.ts";
import { actionsView } from "../../foundry/applications/tracker-rows.ts";
import { isInput } from "../../foundry/dom/elements.ts";
import { templatePath } from "../../foundry/dom/templates.ts";
import { localize, refuse } from "../../foundry/i18n.ts";
import { combatantOf } from "../../foundry/presence.ts";
import { overruled, warningsFor } from "../actions/acting.ts";
import { chancesOf, stanceOf, targetOf } from "../actions/attempt.ts";
import { springOf } from "../actions/hazards.ts";
import { AdventurerModel } from "../models/adventurer.ts";
import { type ContestantModel, contestantOf } from "../models/contestant.ts";
import { CreatureModel, HIDES } from "../models/creature.ts";
import { ObstacleModel, TESTED } from "../models/obstacle.ts";
import { SpellModel } from "../models/spell.ts";
import { ABILITIES, ACTIVITIES, CLASSES, isKeyAbility } from "../rules/classes.ts";
import { downAt } from "../rules/fight.ts";
import { MAX_RATING, formatTrait, parseTrait } from "../rules/trait-text.ts";
import { EXTRINSICS, INTRINSICS } from "../rules/traits.ts";
import { own } from "./item-sheet.ts";
import { packRows, spellRows, traitTile, weaponRows } from "./rows.ts";

/** A page of the zine for an adventurer, a creature or an obstacle. */
export class ContestantSheet extends SystemActorSheet {
  static override DEFAULT_OPTIONS = { ...SystemActorSheet.DEFAULT_OPTIONS, classes: ["tp-retra"] };

  static override PARTS = {
    masthead: { template: templatePath("retra/masthead") },
    play: { template: templatePath("retra/play") },
    notes: { template: templatePath("shared/notes") },
  };

  protected view(): object {
    return contestantView(this.actor);
  }

  /** A trait is typed as it reads: "10/4" (R8). */
  protected override _onChangeForm(...args: Parameters<SystemActorSheet["_onChangeForm"]>): void {
    const field = args[1].target;
    if (!isInput(field) || !("trait" in field.dataset) || !this.isEditable) return super._onChangeForm(...args);
    const parsed = parseTrait(field.value);
    if (parsed.ok) void this.actor.update({ [field.name]: parsed.trait });
    else refuse(`RETRA.traitErrors.${parsed.error}`, { typed: field.value, most: MAX_RATING });
    field.value = parsed.ok ? formatTrait(parsed.trait) : field.defaultValue;
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const system: unknown = item.system;
    const problem = item.parent !== this.actor && system instanceof SpellModel && system.barFor(this.actor);
    return problem && !(await overruled(problem)) ? null : super._onDropItem(event, item);
  }
}

function contestantView(actor: Actor.Implementation): object {
  const contestant = contestantOf(actor);
  if (!contestant) return {};
  const { body, hits, condition } = contestant;
  return {
    kind: localize(`TYPES.Actor.${contestant.role}`),
    condition: contestant.isOut && localize(`RETRA.conditions.${condition}`),
    hits: trackView("system.hits.value", "RETRA.fields.hits", hits),
    downAt: localize(`RETRA.sheet.downAt.${contestant.role}`, { down: downAt(body), most: hits.max }),
    actions: actionsView(combatantOf(actor)),
    against: againstView(contestant),
    ...(contestant instanceof ObstacleModel ? { obstacle: obstacleView(contestant) } : fighterView(contestant)),
  };
}

/** What the buttons roll against. */
function againstView(contestant: ContestantModel): object {
  const target = targetOf(contestant);
  const { hitDice, activity } = stanceOf(contestant, target);
  return {
    target,
    hitDice,
    choices: [1, 2, 3, 4].map((value) => ({ value, on: value === hitDice })),
    activities: ACTIVITIES.map((id) => ({ id, label: localize(`RETRA.activities.${id}`), on: id === activity })),
    warnings: warningsFor(contestant),
  };
}

function fighterView(fighter: ContestantModel): object {
  return {
    intrinsics: INTRINSICS.map((id) => traitTile(fighter, id)),
    extrinsics: EXTRINSICS.map((id) => traitTile(fighter, id)),
    weapons: weaponRows(fighter),
    spells: spellRows(fighter),
    pack: packRows(fighter),
    adventurer: fighter instanceof AdventurerModel && adventurerView(fighter),
    choice:
      fighter instanceof AdventurerModel
        ? selectField(...own("classId"), fighter.classId, optionsFor("RETRA.classes", CLASSES))
        : fighter instanceof CreatureModel &&
          selectField(...own("armor"), fighter.armor, optionsFor("RETRA.weights", HIDES)),
  };
}

function adventurerView(adventurer: AdventurerModel): object {
  const { classId, training, henchmen, made, rolled, adventures } = adventurer;
  return {
    blank: !made,
    begun: rolled.length > 0,
    issue: adventures + 1,
    training: ABILITIES.map((id) => ({
      id,
      label: localize(`RETRA.activities.${id}`),
      key: isKeyAbility(classId, id),
      on: training[id],
    })),
    henchmen: henchmen.map((henchman) => ({ ...henchman, over: adventurer.barFor(henchman) })),
  };
}

function obstacleView(obstacle: ObstacleModel): object {
  const { activity, tests, rating, hazard, deals } = obstacle;
  const formFields = [
    selectField(...own("activity"), activity, optionsFor("RETRA.activities", ACTIVITIES)),
    selectField(...own("tests"), tests, optionsFor("RETRA.traits", TESTED)),
    tests !== "none" && numberField(...own("rating"), rating, 0, MAX_RATING),
    checkField(...own("hazard"), hazard),
    hazard && numberField(...own("deals"), deals, 0),
  ];
  return { formFields: formFields.filter(Boolean), chances: hazard && chancesOf(springOf(obstacle)) };
}
