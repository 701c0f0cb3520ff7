import { findKey } from "es-toolkit";
import { type Portrait, pictureLabel, portraitNamed } from "../../features/portraits/index.ts";
import { booleanField, extendSchema, integerField, schemaField } from "../../foundry/data/fields.ts";
import { localize } from "../../foundry/i18n.ts";
import { systemPath } from "../../foundry/system.ts";
import type { Use } from "../rules/equipment.ts";
import { OWN_ARMOR } from "../rules/profile.ts";
import { RANK_NUMBERS, type Rank, rankWith } from "../rules/ranks.ts";
import { REACH, SPEED } from "../rules/turn.ts";
import { HARMS } from "../rules/wounds.ts";
import { firstAttackOf, ownTotalOf } from "./attacks.ts";
import { pictureOf } from "./equipment.ts";
import { type Body, FighterModel, fighterSchema } from "./fighter.ts";
import { profileOf, skillNamed } from "./loadout.ts";
import { LOCAL_PORTRAITS } from "./portraits.ts";
import { rankNamed } from "./rank-names.ts";
import { attacksAddSkill } from "./settings.ts";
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

type Schema = ReturnType<typeof schema>;

const UNRANKED_ATTACK = 2;

/** A native of the venue, be it a gangster or a tank. It has no budgets: its numbers are a rank's, or are typed in (P3). */
export class LocalModel extends FighterModel<Schema> {
  static override defineSchema = schema;
  static override LOCALIZATION_PREFIXES = ["PUPPETS.Local"];

  get playable(): boolean {
    return false;
  }

  get body(): Body {
    const { armor, speed, reach } = this;
    return { side: "local", armor, speed, reach, immunities: HARMS.filter((harm) => this.immune[harm]) };
  }

  /** The one whose numbers it has, if any (P46). */
  get rank(): Rank | undefined {
    const attack = firstAttackOf(this);
    const armor = profileOf(this, []).armor;
    return attack && rankWith({ armor, capacity: this.wounds.max, attack: ownTotalOf(attack) });
  }

  /** For a local that came with numbers of its own and no items: one fast attack (P3). */
  override starterItems(): Item.CreateData[] {
    return this.parent.items.size > 0 ? [] : [starterAttack(this.parent.name, UNRANKED_ATTACK)];
  }

  /** A local that comes as a name alone is as dangerous as it sounds (P46). */
  protected override async _preCreate(
    ...args: Parameters<FighterModel<Schema>["_preCreate"]>
  ): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    const { parent: actor } = this;
    const given = foundry.utils.getProperty(foundry.utils.expandObject({ ...args[0] }), "system");
    if (actor.items.size === 0 && Object.keys(given ?? {}).length === 0)
      actor.updateSource(rankedData(actor.name, rankNamed(actor.name)));
    return undefined;
  }
}

export function localOf(actor: Actor.Implementation): LocalModel | undefined {
  const system: unknown = actor.system;
  return system instanceof LocalModel ? system : undefined;
}

/** The numbers and the attack of a new local of a rank. */
export function rankedData(name: string, rank: Rank): { system: object; items: Item.CreateData[] } {
  const { armor, capacity, attack } = RANK_NUMBERS[rank];
  // `updateSource` tells items apart by their ids.
  const item = { ...starterAttack(name, attack), _id: foundry.utils.randomID() };
  return { system: { armor, wounds: { max: capacity } }, items: [item] };
}

/** A fast attack that suits what a local's name says that it is. Its total counts any skill that `wielder` has. */
export function starterAttack(holder: string, total: number, wielder?: Actor.Implementation): Item.CreateData {
  const { name, img, use, natural } = weaponFor(portraitNamed(LOCAL_PORTRAITS, holder));
  const skill = wielder && attacksAddSkill() ? skillNamed(wielder, `${use}Weapon`)?.points : 0;
  const custom = { use, bonus: total - (skill ?? 0) };
  return { type: "equipment", name, img, system: { kind: "custom", custom, natural } };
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

function weaponFor(portrait: Portrait | undefined): { name: string; img: string; use: Use; natural: boolean } {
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
