import { findKey } from "es-toolkit";
import { type Portrait, pictureLabel, portraitNamed } from "../../features/portraits/index.ts";
import { booleanField, extendSchema, integerField, schemaField } from "../../foundry/data/fields.ts";
import { localize } from "../../foundry/i18n.ts";
import { systemPath } from "../../foundry/system.ts";
import type { Use } from "../rules/equipment.ts";
import { OWN_ARMOR } from "../rules/profile.ts";
import { REACH, SPEED } from "../rules/turn.ts";
import { HARMS } from "../rules/wounds.ts";
import { pictureOf } from "./equipment.ts";
import { type Body, FighterModel, fighterSchema } from "./fighter.ts";
import { LOCAL_PORTRAITS } from "./portraits.ts";
import { THINGS, thingPicture } from "./things.ts";

const schema = extendSchema(fighterSchema, () => ({
  armor: integerField(OWN_ARMOR),
  speed: integerField(SPEED, 1),
  reach: integerField(REACH),
  immune: schemaField({
    physical: booleanField(),
    poison: booleanField(),
    bleeding: booleanField(),
    disease: booleanField(),
    radiation: booleanField(),
  }),
}));

/** A native of the venue, be it a gangster or a tank. It has no budgets: its numbers are typed in (P3). */
export class LocalModel extends FighterModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;
  static override LOCALIZATION_PREFIXES = ["PUPPETS.Local"];

  get playable(): boolean {
    return false;
  }

  get body(): Body {
    const { armor, speed, reach } = this;
    return { side: "local", armor, speed, reach, immunities: HARMS.filter((harm) => this.immune[harm]) };
  }

  /** One fast +2 attack, which is what a custom item starts as. It suits what the local's name says that it is. */
  override starterItems(): Item.CreateData[] {
    if (this.parent.items.size > 0) return [];
    const { name, img, use, natural } = firstAttack(portraitNamed(LOCAL_PORTRAITS, this.parent.name));
    return [{ type: "equipment", name, img, system: { kind: "custom", custom: { use }, natural } }];
  }
}

/** Who carries each weapon, by portrait. Anyone else has a dagger, or since gunpowder a pistol. */
const CARRIERS: Readonly<Record<string, readonly string[]>> = {
  bow: ["archer"],
  club: ["caveman", "peasant"],
  spear: ["cavewoman"],
  staff: ["monk"],
  sword: ["legionary", "centurion", "gladiator", "viking", "knight", "king", "samurai", "ninja", "pirate"],
  musket: ["musketeer"],
  rifle: ["explorer", "soldier", "sentry", "partisan"],
};

function firstAttack(portrait: Portrait | undefined): { name: string; img: string; use: Use; natural: boolean } {
  const name = localize("PUPPETS.attack.first");
  if (!portrait) return { name, img: pictureOf("meleeFast"), use: "melee", natural: false };
  if (portrait.group === "machines") return { name, img: pictureOf("rangedFast"), use: "ranged", natural: true };
  if (portrait.group === "beasts") {
    const img = systemPath("assets/puppets/attacks/bite.svg");
    return { name: localize("PUPPETS.attack.bite"), img, use: "melee", natural: true };
  }
  const usual = portrait.group === "moderns" ? "pistol" : "dagger";
  const weapon = findKey(CARRIERS, (carriers) => carriers.includes(portrait.name)) ?? usual;
  const use = THINGS.ranged.includes(weapon) ? "ranged" : "melee";
  return { name: pictureLabel(weapon), img: thingPicture(weapon), use, natural: false };
}
