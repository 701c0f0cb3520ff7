import { actorRefOf } from "../../foundry/actor-ref.ts";
import { ask } from "../../foundry/applications/dialog.ts";
import {
  conditionOptions,
  numberField,
  optionsFor,
  selectField,
  textField,
} from "../../foundry/applications/form-fields.ts";
import { postAction } from "../../foundry/cards/action.ts";
import type { Posted } from "../../foundry/cards/post.ts";
import { aimOf } from "../../foundry/combat/aim.ts";
import { conditionsGiven } from "../../foundry/data/condition-item.ts";
import { gameNamed } from "../../foundry/data/games.ts";
import { phrase } from "../../foundry/data/phrases.ts";
import { requireGM } from "../../foundry/guards.ts";
import { formatList, localize, normalizeName, refuse } from "../../foundry/i18n.ts";
import { selectedActors } from "../../foundry/presence.ts";
import type { HazardOptions } from "../api-types.ts";
import { HARMS, type Harm } from "../rules/wounds.ts";
import { GAME_ID } from "./acting.ts";

export function harmNamed(name: string): Harm | undefined {
  return HARMS.find((harm) =>
    [harm, localize(`PUPPETS.harms.${harm}`)].some((known) => normalizeName(known) === normalizeName(name)),
  );
}

export function unknownHarm(name: string): string {
  return localize("PUPPETS.hazard.noHarm", {
    name,
    harms: formatList(HARMS.map((harm) => localize(`PUPPETS.harms.${harm}`))),
  });
}

/** Why a hazard cannot have these rounds, if so. */
export function strayRounds({ condition, rounds }: Pick<HazardOptions, "condition" | "rounds">): string | undefined {
  return rounds && !condition ? localize("PUPPETS.hazard.noCondition") : undefined;
}

/** Deals a fixed number of wounds of one kind of harm (P36). */
export async function hazard({
  wounds = 1,
  harm = "physical",
  name,
  condition = "",
  rounds = 0,
  targets: actors,
}: HazardOptions<FoundryDocuments> = {}): Promise<Posted> {
  const gives = requireGM() && conditionsGiven(gameNamed(GAME_ID), { condition, rounds });
  if (!gives) return undefined;
  const problem = strayRounds({ condition, rounds });
  if (problem) return refuse("TP.problem", { problem });
  const targeted = aimOf({ named: actors });
  const targets = actors || targeted.length > 0 ? targeted : selectedActors().map((actor) => actorRefOf(actor));
  return postAction({
    type: "hazard",
    title: name?.trim() || phrase("PUPPETS.hazard.title"),
    system: { wounds, harm, gives, targets },
  });
}

export async function askHazard(): Promise<Posted> {
  const answers = await ask({
    skin: GAME_ID,
    title: localize("PUPPETS.hazard.title"),
    text: localize("PUPPETS.hazard.text"),
    submit: "PUPPETS.hazard.submit",
    fields: {
      wounds: numberField("PUPPETS.fields.wounds", 1, 1),
      harm: selectField("PUPPETS.fields.harm", "physical", optionsFor("PUPPETS.harms", HARMS)),
      name: textField("PUPPETS.fields.cause"),
      condition: selectField("TP.conditions.gives", "", conditionOptions(gameNamed(GAME_ID))),
      rounds: numberField("TP.conditions.roundsField", 0, 0),
    },
    check: strayRounds,
  });
  return answers && hazard(answers);
}
