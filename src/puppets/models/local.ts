import { booleanField, extendSchema, integerField, schemaField } from "../../foundry/data/fields.ts";
import { type Portrait, portraitNamed } from "../../foundry/data/portrait.ts";
import { localize } from "../../foundry/i18n.ts";
import { systemPath } from "../../foundry/system.ts";
import { OWN_ARMOR } from "../rules/profile.ts";
import { REACH, SPEED } from "../rules/turn.ts";
import { HARMS } from "../rules/wounds.ts";
import { pictureOf } from "./equipment.ts";
import { type Body, FighterModel, fighterSchema } from "./fighter.ts";
import { LOCAL_PORTRAITS } from "./portraits.ts";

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

  override get portraits(): readonly Portrait[] {
    return LOCAL_PORTRAITS;
  }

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
    const group = portraitNamed(LOCAL_PORTRAITS, this.parent.name)?.group;
    const [isBeast, shoots] = [group === "beasts", group === "moderns" || group === "machines"];
    const use = shoots ? "ranged" : "melee";
    return [
      {
        type: "equipment",
        name: localize(isBeast ? "PUPPETS.attack.bite" : "PUPPETS.attack.first"),
        img: isBeast ? systemPath("assets/puppets/attacks/bite.svg") : pictureOf(`${use}Fast`),
        system: { kind: "custom", custom: { use }, natural: isBeast || group === "machines" },
      },
    ];
  }
}
