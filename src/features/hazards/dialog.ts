import { type Answers, type Fields, ask } from "../../foundry/applications/dialog.ts";
import {
  actorBoxes,
  conditionOptions,
  numberField,
  optionsFor,
  selectField,
  textField,
  ticked,
} from "../../foundry/applications/form-fields.ts";
import type { Posted } from "../../foundry/cards/post.ts";
import { livingParty } from "../../foundry/combat/state.ts";
import { type Tool, gameNamed, keyIn } from "../../foundry/data/games.ts";
import { requireGM } from "../../foundry/guards.ts";
import { localize } from "../../foundry/i18n.ts";
import type { HazardOptions } from "../api-types.ts";
import { hazard, strayRounds, victimsOf } from "./deal.ts";

/** Asks for a hazard's `fields`, and deals it. With nobody targeted or selected, the party and its followers are offered. */
export async function askAndDeal<Asked extends Fields>(
  gameId: string,
  { title, fields }: { readonly title: string; readonly fields: Asked },
  optionsOf: (answers: Answers<Asked>) => HazardOptions<FoundryDocuments>,
): Promise<Posted> {
  if (!requireGM()) return undefined;
  const offered = victimsOf().length > 0 ? [] : livingParty(gameId);
  const answers = await ask({
    skin: gameId,
    title,
    text: localize(offered.length > 0 ? "TP.hazard.choose" : "TP.hazard.text"),
    submit: "TP.hazard.submit",
    fields: { ...fields, ...actorBoxes(offered, () => false) },
    check: (typed) => {
      // The GM may target someone while the dialog is open.
      const isAimed = ticked(offered, typed).length + victimsOf().length > 0;
      return strayRounds(optionsOf(typed)) ?? (isAimed ? undefined : localize("TP.hazard.nobody"));
    },
  });
  if (!answers) return undefined;
  const targets = ticked(offered, answers);
  return hazard({ ...optionsOf(answers), ...(targets.length > 0 && { targets }) });
}

async function askHazard(gameId: string): Promise<Posted> {
  const definition = gameNamed(gameId);
  if (!definition) return undefined;
  const { unit, harms } = definition.hazards;
  const amount = numberField(keyIn(definition, "hazard.amount"), 1, 1);
  const fields = {
    wounds: unit === "wounds" ? amount : undefined,
    hits: unit === "hits" ? amount : undefined,
    harm: harms && selectField(harms.label, harms.ids[0], optionsFor(harms.names, harms.ids)),
    name: textField("TP.hazard.name"),
    condition: selectField("TP.conditions.gives", "", conditionOptions(definition)),
    rounds: numberField("TP.conditions.roundsField", 0, 0),
  };
  return askAndDeal(gameId, { title: localize("TP.hazard.title"), fields }, (answers) => answers);
}

export function hazardTool(gameId: string): Tool {
  return { label: "TP.hazard.title", icon: "hazard", run: () => askHazard(gameId) };
}
