/** The rows of a fighter's sheet, as `templates/puppets/` shows them. */
import { type ItemRow, itemRow } from "../../features/sheets/index.ts";
import { actorFromUuid, actorRefOf } from "../../foundry/actor-ref.ts";
import { aimOf, namesOf } from "../../foundry/combat/aim.ts";
import { explain, localize, localizeCount } from "../../foundry/i18n.ts";
import { LIVE } from "../../foundry/settlement/expected.ts";
import { warningsOf } from "../actions/acting.ts";
import { oddsOf } from "../actions/attack-odds.ts";
import { healingMagic, tend } from "../actions/heal.ts";
import { planAttack } from "../actions/plan-attack.ts";
import { attempt, suits, toolsOf } from "../actions/task.ts";
import { attacksOf, readiedKey } from "../models/attacks.ts";
import { type EquipmentModel, equipmentFacts } from "../models/equipment.ts";
import type { FighterModel } from "../models/fighter.ts";
import { equipmentOf, skillNamed, skillsOf } from "../models/loadout.ts";
import { magicAllowed } from "../models/settings.ts";
import { skillPicture } from "../models/skill.ts";
import { weaponOf } from "../rules/equipment.ts";
import type { Profile } from "../rules/profile.ts";

/** What the sheet and the builder both show of a profile. */
export interface Figures {
  armor: { value: number; why: string };
  initiative: { value: number; why: string };
  problems: string[];
}

interface RollButton {
  action: string;
  key?: string;
  tool?: string | null | undefined;
  name?: string | undefined;
  odds: string;
  detail: string;
  note?: string;
  warnings?: string[];
}

/** Readies a weapon, or puts on armor. */
export interface Toggle {
  action: string;
  key: string;
  on: boolean;
  label: string;
}

export interface Row extends ItemRow {
  points?: { count: number; label: string } | false;
  charges?: string | false;
  spent?: boolean;
  roll?: RollButton;
  toggle?: Toggle | false;
}

export interface SkillRow extends ItemRow {
  points?: number;
  forbidden?: boolean;
  roll: RollButton;
  tools?: RollButton[];
}

export function figuresOf({ armor, armorReasons, initiative, initiativeReasons, problems }: Profile): Figures {
  return {
    armor: { value: armor, why: explain("PUPPETS.armor", armorReasons) },
    initiative: { value: initiative, why: explain("PUPPETS.initiative", initiativeReasons) },
    problems: problems.map(({ limit, allowed, actual }) => localize(`PUPPETS.problems.${limit}`, { allowed, actual })),
  };
}

/** Where an item that costs its holder no points came from (P44). */
export function originOf({ souvenir, loan }: EquipmentModel): string {
  const lender = actorFromUuid(loan.by);
  if (lender) return localize("PUPPETS.sheet.borrowed", { name: actorRefOf(lender).name });
  return souvenir || loan.by ? localize("PUPPETS.sheet.souvenir") : "";
}

function equipmentRow(item: EquipmentModel, { playable }: FighterModel): Row {
  const { chargesLeft: left, points, numbers } = item;
  const charges =
    left !== undefined &&
    (left > 0
      ? localize("PUPPETS.sheet.left", { left, of: numbers.charges ?? left })
      : localize("PUPPETS.sheet.spent"));
  return {
    ...itemRow(item),
    facts: [...item.facts, originOf(item)].filter(Boolean),
    points: playable && item.isOwn && { count: points, label: localizeCount("PUPPETS.points", points) },
    charges,
    spent: left === 0,
  };
}

export function attackRows(fighter: FighterModel): Row[] {
  const readied = readiedKey(fighter);
  return attacksOf(fighter).map((mode): Row => {
    const { key, name, img, item, weapon } = mode;
    const planned = planAttack(fighter, mode, {}, LIVE);
    // The heading names the targets, unless this attack takes only some of them.
    const isChoice = planned.targets.length < aimOf().length;
    const bare = { name, img, facts: equipmentFacts({ ...weapon, use: weapon.melee ? "melee" : "ranged" }) };
    return {
      ...(item ? equipmentRow(item, fighter) : bare),
      roll: {
        action: "attack",
        key,
        ...oddsOf(planned),
        ...(isChoice && { note: localize("TP.targets.at", { names: namesOf(planned.targets) }) }),
        warnings: warningsOf(planned.price),
      },
      toggle: (item || key === "unarmed") && {
        action: "ready",
        key,
        on: key === readied,
        label: "PUPPETS.sheet.readied",
      },
    };
  });
}

/** With magic off, a magic skill is shown only if it has points, and then flagged (P7). */
export function skillRows(fighter: FighterModel): SkillRow[] {
  const rollFor = (key: string, tool?: EquipmentModel): RollButton => {
    const { odds, detail } = attempt(fighter, { skill: key, tool: tool?.parent.id ?? undefined });
    return { action: "task", key, tool: tool?.parent.id, name: tool?.parent.name, odds, detail };
  };
  const shown = skillsOf(fighter.parent).filter(({ isMagic, points }) => magicAllowed() || !isMagic || points > 0);
  const rows = shown.map((skill): SkillRow => {
    const key = skill.parent.id ?? "";
    const tools = toolsOf(fighter.parent).filter((tool) => suits(tool, skill));
    const forbidden = skill.isMagic && !magicAllowed() && fighter.playable;
    return {
      ...itemRow(skill),
      points: skill.points,
      forbidden,
      roll: rollFor(key),
      tools: tools.map((tool) => rollFor(key, tool)),
    };
  });
  return [...rows, { name: localize("PUPPETS.task.any"), roll: rollFor("") }];
}

/** Everything that is no weapon, and Healing magic for those who have it. */
export function kitRows(fighter: FighterModel, { worn }: Profile): Row[] {
  const { ref, price } = tend(fighter);
  const healing = {
    action: "heal",
    warnings: warningsOf(price),
    note: localize("PUPPETS.heal.patient", { name: ref.name }),
  };
  const rows = equipmentOf(fighter.parent).flatMap((item, index): Row | Row[] => {
    if (weaponOf(item.numbers)) return [];
    const key = item.parent.id ?? "";
    const row = equipmentRow(item, fighter);
    if (item.numbers.use === "healing")
      return { ...row, roll: { ...healing, key, odds: localize("PUPPETS.heal.button"), detail: healing.note } };
    if (item.numbers.use === "tool") {
      const { odds, detail } = attempt(fighter, { tool: key });
      return { ...row, roll: { action: "task", tool: key, odds, detail } };
    }
    return {
      ...row,
      toggle: { action: "wear", key: index === worn ? "none" : key, on: index === worn, label: "PUPPETS.sheet.worn" },
    };
  });
  if (!skillNamed(fighter.parent, "healingMagic")?.points) return rows;
  const { title, odds, detail } = healingMagic(fighter);
  return [
    ...rows,
    {
      name: title,
      img: skillPicture("healingMagic"),
      facts: [localize("PUPPETS.facts.healing")],
      roll: { ...healing, odds, detail },
    },
  ];
}
