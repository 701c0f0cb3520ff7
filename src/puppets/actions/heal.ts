import { type Party, actorAt, partyOf } from "../../foundry/cards/party.ts";
import type { Posted } from "../../foundry/cards/post.ts";
import { receiptsOf } from "../../foundry/cards/receipts.ts";
import { isWhole } from "../../foundry/fields.ts";
import { feetBetween } from "../../foundry/fights/presence.ts";
import { areActors } from "../../foundry/guards.ts";
import { itemNamed } from "../../foundry/models/item.ts";
import { ask } from "../../foundry/sheets/dialog.ts";
import { numberField } from "../../foundry/sheets/form-fields.ts";
import { refuse, say } from "../../foundry/text.ts";
import type { EquipmentModel } from "../models/equipment.ts";
import { type FighterModel, fighterOf } from "../models/fighter.ts";
import { equipmentOf } from "../models/loadout.ts";
import type { Price } from "../rules/turn.ts";
import { HEALING_DIFFICULTY, healingRefusal } from "../rules/wounds.ts";
import { type RollOptions, SKIN, acting, postDeed, priceFor, targetsFor } from "./acting.ts";
import { type Attempt, attempt } from "./task.ts";

export interface HealOptions extends RollOptions {
  /** An item's id or name. Left out, Healing magic. */
  readonly implement?: string | undefined;
  /** Left out, the user's target, or else the healer. */
  readonly target?: Actor.Implementation;
}

function implementsOf(actor: Actor.Implementation): EquipmentModel[] {
  return equipmentOf(actor).filter(({ numbers }) => numbers.use === "healing");
}

export function healingMagic(healer: FighterModel, modifier = 0): Attempt {
  return attempt(healer, { skill: "healingMagic", difficulty: HEALING_DIFFICULTY, modifier });
}

/** Healing needs reach, and works on oneself (P38). */
export function tend(
  healer: FighterModel,
  target?: Actor.Implementation,
): { party: Party; patient: FighterModel | undefined; price: Price } {
  const party = targetsFor(target && [target]).at(-1) ?? partyOf(healer.parent);
  const patient = fighterOf(actorAt(party.uuid));
  return { party, patient, price: priceFor(healer, { feet: patient && feetBetween(healer.parent, patient.parent) }) };
}

/** A refusal would tell how a private try went, so a user from whom the failed card is hidden may roll in vain. */
function sawMagicFail(patient: FighterModel): boolean {
  const failure = receiptsOf(patient).findLast(({ change, reversed }) => change.field === "magicFailed" && !reversed);
  return game.messages.get(failure?.card ?? "")?.isContentVisible ?? true;
}

export async function heal(actor: Actor.Implementation | undefined, options: HealOptions = {}): Promise<Posted> {
  const healer = acting(actor);
  if (!healer || !areActors(options.target && [options.target])) return undefined;
  const wanted = options.implement;
  const item = wanted ? itemNamed(implementsOf(healer.parent), wanted) : undefined;
  if (wanted && !item) return refuse("PUPPETS.heal.noImplement", { name: wanted });
  if (item?.chargesLeft === 0) return refuse("PUPPETS.spent", { name: item.parent.name });
  const { party, patient, price } = tend(healer, options.target);
  const refusal = patient ? healingRefusal(patient, !item && sawMagicFail(patient)) : "gone";
  if (refusal) return refuse("PUPPETS.heal.refused", { name: party.name, why: say(`PUPPETS.heal.results.${refusal}`) });
  if (item)
    return postDeed(healer, {
      type: "heal",
      title: item.parent.name,
      price,
      system: { targets: [party], implement: item.parent.id },
    });

  const modifier = options.ask ? await askModifier(healer) : (options.modifier ?? 0);
  if (modifier === undefined) return undefined;
  if (!isWhole(modifier)) return refuse("TP.notWhole", { value: String(modifier) });
  const { title, bonuses } = healingMagic(healer, modifier);
  const system = { targets: [party], names: { skill: title }, approach: options.approach ?? "" };
  return postDeed(healer, { type: "heal", title, price, bonuses, system });
}

async function askModifier(healer: FighterModel): Promise<number | undefined> {
  const answers = await ask({
    skin: SKIN,
    title: healingMagic(healer).title,
    submit: "PUPPETS.task.submit",
    fields: [numberField("modifier", "PUPPETS.fields.modifier", 0)],
    preview: ({ modifier }) => healingMagic(healer, Number(modifier)).detail,
  });
  return answers && Number(answers.modifier);
}
