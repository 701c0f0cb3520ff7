import type { Data } from "../../protocol.ts";
import type { SampleActor } from "../sample.ts";

export const ART = "systems/time-puppets/assets/puppets";

export function skill(id: string, name: string, points: number): Data {
  return { type: "skill", name, img: `${ART}/skills/${id}.svg`, system: { skill: id, points } };
}

export function equipment(name: string, kind: string, points: number, more: Data = {}): Data {
  return { type: "equipment", name, img: `${ART}/kinds/${kind}.svg`, system: { kind, points, ...more } };
}

export function talent(id: string, name: string): Data {
  return { type: "talent", name, img: `${ART}/talents/${id}.svg`, system: { talent: id } };
}

export const DOT: SampleActor = {
  owner: "player1",
  name: "Dot Matrix",
  type: "puppet",
  img: `${ART}/tokens/flapper.svg`,
  items: [
    skill("rangedWeapon", "Ranged weapon", 4),
    skill("meleeWeapon", "Melee weapon", 2),
    skill("vehicleOperation", "Vehicle operation", 3),
    skill("crafting", "Crafting", 3),
    equipment("Tommy gun", "rangedFast", 3),
    equipment("Hatpin", "meleeFast", 2),
    equipment("Beaded flak dress", "armor", 2),
    equipment("Medicinal gin", "healing", 1),
    equipment("Hairgrip lockpicks", "tool", 2, { suits: "Crafting" }),
    talent("quickWitted", "Quick-witted"),
  ],
};
