import { MAX_DICE } from "../../dice/pools.ts";
import { isSeen } from "../../foundry/actor-ref.ts";
import { type Answers, ask } from "../../foundry/applications/dialog.ts";
import {
  type FormField,
  checkField,
  numberField,
  optionsFor,
  selectField,
} from "../../foundry/applications/form-fields.ts";
import { localize } from "../../foundry/i18n.ts";
import type { Terms } from "../chat/contest-card.ts";
import { AdventurerModel } from "../models/adventurer.ts";
import { contestName } from "../models/traits.ts";
import { ACTIVITIES } from "../rules/classes.ts";
import { DANGERS } from "../rules/misfortune.ts";
import { MAX_RATING } from "../rules/trait-text.ts";
import { TRAITS } from "../rules/traits.ts";
import { GAME_ID } from "./acting.ts";
import { type Attempt, chancesOf } from "./attempt.ts";

export function activityField(activity: string): FormField {
  return selectField("activity", "RETRA.fields.activity", activity, optionsFor("RETRA.activities", ACTIVITIES));
}

export function traitField(name: "compared" | "also", trait = "none"): FormField {
  return selectField(name, `RETRA.fields.${name}`, trait, optionsFor("RETRA.traits", ["none", ...TRAITS]));
}

export function hitDiceField(hitDice: number): FormField {
  return numberField("hitDice", "RETRA.fields.againstHitDice", hitDice, 1, MAX_DICE);
}

/** Sets the traits, the dangers and the situational dice. Undefined when it is closed. */
export async function askAbout(planned: Attempt): Promise<Attempt | undefined> {
  const { actor, title, target, terms } = planned;
  const adventurer = actor instanceof AdventurerModel ? actor : undefined;
  // The sheet's own dangers follow the activity, so the boxes hold only those that are added to them.
  const own = adventurer?.dangersIn(terms.activity) ?? [];
  const fixed = terms.hits !== 0 || terms.spell !== "";
  const offered = adventurer ? DANGERS.filter((id) => !own.includes(id) || (id === "untrained" && !fixed)) : [];
  const read = (answers: Answers): Attempt => {
    const activity = ACTIVITIES.find((id) => id === answers.activity) ?? terms.activity;
    const traits = [answers.compared, answers.also, ...terms.traits.slice(2)].flatMap(
      (id) => TRAITS.find((known) => known === id) ?? [],
    );
    const number = (key: keyof Terms): number => Number(answers[key] ?? terms[key]);
    const dangers = DANGERS.filter((id) => answers[id] || adventurer?.dangersIn(activity).includes(id));
    const numbers = {
      extra: number("extra"),
      opposingExtra: number("opposingExtra"),
      hitDice: number("hitDice"),
      rating: number("rating"),
    };
    const chosen = [...new Set(traits)];
    const renamed = title === contestName(terms.traits) ? contestName(chosen) : title;
    return { ...planned, title: renamed, terms: { ...terms, ...numbers, activity, dangers, traits: chosen } };
  };
  const answers = await ask({
    skin: GAME_ID,
    title: target
      ? localize("RETRA.contest.against", { title, name: isSeen(target) ? target.name : localize("RETRA.card.unseen") })
      : title,
    submit: "RETRA.contest.submit",
    fields: [
      numberField("extra", "RETRA.fields.extra", terms.extra),
      numberField("opposingExtra", "RETRA.fields.opposingExtra", terms.opposingExtra),
      ...(target
        ? []
        : [
            hitDiceField(terms.hitDice),
            numberField("rating", "RETRA.fields.againstRating", terms.rating, 0, MAX_RATING),
          ]),
      traitField("compared", terms.traits[0]),
      traitField("also", terms.traits[1]),
      ...(fixed ? [] : [activityField(terms.activity)]),
      ...offered.map((id) => checkField(id, `RETRA.dangers.${id}`, terms.dangers.includes(id) && !own.includes(id))),
    ],
    preview: (typed) => chancesOf(read(typed)).detail,
  });
  return answers && read(answers);
}
