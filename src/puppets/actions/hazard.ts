import { partyOf } from "../../foundry/cards/party.ts";
import { type Posted, postCard } from "../../foundry/cards/post.ts";
import { isWhole } from "../../foundry/fields.ts";
import { selectedActors } from "../../foundry/fights/presence.ts";
import { areActors, isGuide } from "../../foundry/guards.ts";
import { ask } from "../../foundry/sheets/dialog.ts";
import { numberField, optionsFor, selectField, textField } from "../../foundry/sheets/form-fields.ts";
import { folded, listed, refuse, say } from "../../foundry/text.ts";
import { HARMS, type Harm } from "../rules/wounds.ts";
import { SKIN, targetsFor } from "./acting.ts";

export interface HazardOptions {
  readonly wounds?: number;
  readonly harm?: string;
  readonly name?: string;
  /** Left out, the Guide's targets, or else their selected tokens. */
  readonly targets?: readonly Actor.Implementation[];
}

export function harmNamed(name: string): Harm | undefined {
  return HARMS.find((harm) => [harm, say(`PUPPETS.harms.${harm}`)].some((known) => folded(known) === folded(name)));
}

export function unknownHarm(name: string): string {
  return say("PUPPETS.hazard.noHarm", { name, harms: listed(HARMS.map((harm) => say(`PUPPETS.harms.${harm}`))) });
}

/** Deals a fixed number of wounds of one kind of harm (P36). */
export async function hazard({
  wounds = 1,
  harm: wanted = "physical",
  name,
  targets: actors,
}: HazardOptions = {}): Promise<Posted> {
  if (!isGuide() || !areActors(actors)) return undefined;
  const harm = harmNamed(wanted);
  if (!harm) return refuse("TP.problem", { problem: unknownHarm(wanted) });
  if (!isWhole(wounds) || wounds < 1) return refuse("PUPPETS.hazard.noWounds", { typed: String(wounds) });
  const targeted = targetsFor(actors);
  const targets = actors || targeted.length > 0 ? targeted : selectedActors().map((actor) => partyOf(actor));
  return postCard({
    type: "hazard",
    title: name?.trim() || say("PUPPETS.hazard.title"),
    system: { wounds, harm, targets },
  });
}

export async function askHazard(): Promise<Posted> {
  const answers = await ask({
    skin: SKIN,
    title: say("PUPPETS.hazard.title"),
    text: say("PUPPETS.hazard.text"),
    submit: "PUPPETS.hazard.submit",
    fields: [
      numberField("wounds", "PUPPETS.fields.wounds", 1, 1),
      selectField("harm", "PUPPETS.fields.harm", "physical", optionsFor("PUPPETS.harms", HARMS)),
      textField("name", "PUPPETS.fields.cause"),
    ],
  });
  return answers && hazard({ wounds: Number(answers.wounds), harm: String(answers.harm), name: String(answers.name) });
}
