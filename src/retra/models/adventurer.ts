import type { AnyObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import {
  arrayField,
  booleanField,
  choiceField,
  extendSchema,
  integerField,
  schemaField,
  stringField,
} from "../../foundry/data/fields.ts";
import { isFollower } from "../../foundry/data/party.ts";
import { localize, refuse } from "../../foundry/i18n.ts";
import { MAX_COINS } from "../../foundry/limits.ts";
import { influencesOn } from "../../foundry/settlement/conditions.ts";
import { expected } from "../../foundry/settlement/expected.ts";
import { ABILITIES, type Activity, CLASSES, isKeyAbility, isUntrained } from "../rules/classes.ts";
import { dangersFrom } from "../rules/conditions.ts";
import type { Side } from "../rules/contest.ts";
import { type Body, type Role, healthOf } from "../rules/fight.ts";
import { canHire } from "../rules/limits.ts";
import { DANGERS, type Danger } from "../rules/misfortune.ts";
import { TRAITS, type Trait, type TraitId } from "../rules/traits.ts";
import { ContestantModel, contestantSchema } from "./contestant.ts";
import { actorIdOf, hiredBy } from "./henchmen.ts";
import { traitsField } from "./traits.ts";

const schema = extendSchema(contestantSchema, () => ({
  classId: choiceField(CLASSES, "hero"),
  /** Only a henchman starts at 0. */
  level: integerField(1),
  traits: traitsField(),
  /** The key ability counts as trained whatever this says (R7). */
  training: schemaField({ combat: booleanField(), talent: booleanField(), magic: booleanField() }),
  cursed: booleanField(),
  coins: integerField(0, 0, MAX_COINS),
  henchmen: arrayField(schemaField({ name: stringField(), level: integerField(1), id: stringField() })),
  /** The ids of the characters that have been made for them. */
  mustered: arrayField(stringField()),
  /** The UUID of whoever hired this one, which stays after a dismissal (R35). */
  employer: stringField(),

  /** The traits that the builder has rolled, which stand (R12). */
  rolled: arrayField(choiceField(TRAITS, "size")),
  /** Ready to play, so the sheet no longer offers the builder. */
  made: booleanField(),

  /** Above 0, the trait holds its one check (R24). Each card that earns it counts, so undoing one leaves the others'. */
  checks: schemaField({
    mighty: integerField(),
    clever: integerField(),
    quick: integerField(),
    charming: integerField(),
  }),
  /** What this adventure has to show so far (R27). `purse` is the coins at the end of the last one. */
  deeds: schemaField({
    classSuccess: booleanField(),
    /** Hazards beaten in the trait that they test, and in format 1 every greater foe. */
    greaterFoes: integerField(),
    /** The hits dealt to greater foes, each by the foe's UUID and the card's id. */
    blows: arrayField(schemaField({ foe: stringField(), card: stringField() })),
    /** The cards among those that helped to defeat their foe. It is read only once the foe has been deleted. */
    felling: arrayField(stringField()),
    purse: integerField(0, 0, MAX_COINS),
    /** Coins paid in the shop. */
    spent: integerField(0, 0, MAX_COINS),
  }),
  /** How many have ended. */
  adventures: integerField(),
}));
type Schema = ReturnType<typeof schema>;

export class AdventurerModel extends ContestantModel<Schema> {
  static override defineSchema = schema;

  get role(): Role {
    return "adventurer";
  }

  override get hiredBy(): string {
    return this.employer;
  }

  override get followers(): Actor.Implementation[] {
    return hiredBy(this).flatMap((hired) => game.actors.get(actorIdOf(this, hired)) ?? []);
  }

  trait(id: TraitId): Trait {
    return this.traits[id];
  }

  override sideIn(activity: Activity, compared: TraitId | undefined): Side {
    return { ...super.sideIn(activity, compared), level: this.level, keyAbility: isKeyAbility(this.classId, activity) };
  }

  override get rollData(): AnyObject {
    return { ...super.rollData, level: this.level, coins: this.coins };
  }

  override get conditionBoxes(): string[] {
    return ["cursed"];
  }

  /** The dangers that the sheet knows of (R18), and those of their conditions (R32). */
  dangersIn(activity: Activity, read = expected): Danger[] {
    const training = ABILITIES.filter((ability) => this.training[ability]);
    const dangers = dangersFrom(influencesOn(this, read));
    if (isUntrained(this.classId, training, activity)) dangers.push("untrained");
    if (read<AdventurerModel, "cursed">(this, "cursed")) dangers.push("cursed");
    return DANGERS.filter((id) => dangers.includes(id));
  }

  /** Why a henchman would not serve them, if so (R13). */
  barFor({ name, level }: { name: string; level: number }): string | undefined {
    const { charming } = this.traits;
    return canHire(level, charming)
      ? undefined
      : localize("RETRA.limits.henchman", { name, level, limit: charming.limit });
  }

  /** Only a hit kills, and the dead stay dead (R30). A change of HD or armor that would do otherwise is refused. */
  private allowsBody(change: Partial<Body>): boolean {
    // The prepared count is capped by the body as it is now.
    const isDead = healthOf({ ...this.body, ...change }, this._source.hits.value) === "dead";
    if (isDead === (this.vitality === "dead")) return true;
    refuse("RETRA.limits.lifeOrDeath", { name: this.parent.name });
    return false;
  }

  override isLifeOrDeath(items: readonly Item.Implementation[]): boolean {
    const hits = this._source.hits.value;
    if (hits <= 1) return false;
    const source = Object.assign(this.parent.toObject(), { items: items.map((item) => item.toObject()) });
    const body = adventurerOf(new CONFIG.Actor.documentClass(source))?.body ?? this.body;
    return (healthOf(body, hits) === "dead") !== (this.vitality === "dead");
  }

  override allowsHoldings(afterwards: () => Actor.Implementation): boolean {
    // One hit kills nobody, whatever they wear.
    return this._source.hits.value <= 1 || this.allowsBody({ ...adventurerOf(afterwards())?.body });
  }

  /** Henchmen stay with their employer, so a duplicate of one starts with none. */
  protected override async _preCreate(
    ...args: Parameters<ContestantModel<Schema>["_preCreate"]>
  ): Promise<boolean | void> {
    const others = game.actors.filter(({ id }) => id !== this.parent.id);
    const serving = others.flatMap((other) => adventurerOf(other)?.mustered ?? []);
    if (!this.parent.pack && this.mustered.some((id) => serving.includes(id)))
      this.parent.updateSource({ system: { henchmen: [], mustered: [] } });
    return super._preCreate(...args);
  }

  /** Whoever sets the hits along with the HD, as an import does, has said what they mean. */
  protected override async _preUpdate(
    ...args: Parameters<ContestantModel<Schema>["_preUpdate"]>
  ): Promise<boolean | void> {
    const hitDice = Number(foundry.utils.getProperty(args[0], "system.hitDice"));
    const isHitDiceAlone = !Number.isNaN(hitDice) && !foundry.utils.hasProperty(args[0], "system.hits.value");
    if (isHitDiceAlone && !this.allowsBody({ hitDice: Math.max(1, hitDice) })) return false;
    // An import replaces every field, but only the employer's list can end a henchman's service.
    if (foundry.utils.hasProperty(args[0], "system.employer") && isFollower(this.parent))
      foundry.utils.setProperty(args[0], "system.employer", this.employer);
    return super._preUpdate(...args);
  }

  override capacityOf(field: string): number {
    return ["coins", "deeds.purse", "deeds.spent"].includes(field) ? MAX_COINS : super.capacityOf(field);
  }
}

export function adventurerOf(actor: Actor.Implementation | null | undefined): AdventurerModel | undefined {
  const system: unknown = actor?.system;
  return system instanceof AdventurerModel ? system : undefined;
}
