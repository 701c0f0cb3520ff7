/** What adventurers do between contests. */
import { actorRefOf } from "../../foundry/actor-ref.ts";
import { ask } from "../../foundry/applications/dialog.ts";
import { numberField, optionsFor, selectField } from "../../foundry/applications/form-fields.ts";
import { type Posted, postCard } from "../../foundry/documents/post-card.ts";
import { playersCharacters } from "../../foundry/enrichers/requests.ts";
import { requireGM } from "../../foundry/guards.ts";
import { localize, localizeCount, normalizeName, refuse } from "../../foundry/i18n.ts";
import { isInteger } from "../../foundry/limits.ts";
import type { Line } from "../chat/note-card.ts";
import { traitName } from "../models/traits.ts";
import { INTRINSICS, ORDINARY, timeTaken } from "../rules/traits.ts";
import { GAME_ID, type Somebody, acting } from "./acting.ts";

async function postRest(sleepers: readonly Actor.Implementation[], actor?: Actor.Implementation): Promise<Posted> {
  const targets = sleepers.map((sleeper) => actorRefOf(sleeper));
  return postCard({ type: "rest", actor, title: localize("RETRA.rest.title"), system: { targets } });
}

export async function rest(actor: Somebody): Promise<Posted> {
  const sleeper = acting(actor)?.parent;
  return sleeper && postRest([sleeper], sleeper);
}

export async function restAll(): Promise<Posted> {
  if (!requireGM()) return undefined;
  const party = playersCharacters(GAME_ID);
  return party.length > 0 ? postRest(party) : refuse("RETRA.noParty");
}

const UNITS = ["rounds", "minutes", "hours", "days", "weeks"];

export interface TimeOptions {
  readonly usual?: number;
  readonly unit?: string;
  readonly trait?: string;
}

/** How long a task takes (R15, R16). With no `usual` time, a dialog asks. */
export async function timeTask(actor: Somebody, given: TimeOptions = {}): Promise<Posted> {
  const worker = acting(actor);
  if (!worker) return undefined;
  const lineOf = ({ usual, ...words }: TimeOptions): Line | string => {
    const [trait = "", unit = ""] = [words.trait ?? "clever", words.unit ?? "minutes"].map((word) =>
      normalizeName(String(word)),
    );
    const id = INTRINSICS.find((known) => known === trait);
    if (!id) return localize("RETRA.contest.unknown", { word: trait, known: INTRINSICS.join(", ") });
    if (!UNITS.includes(unit)) return localize("RETRA.contest.unknown", { word: unit, known: UNITS.join(", ") });
    if (!isInteger(usual) || usual < 1) return localize("RETRA.time.noTime", { typed: String(usual) });
    const { rating } = worker.trait(id) ?? ORDINARY;
    const label = localize("RETRA.time.usually", {
      time: localizeCount(`RETRA.time.spans.${unit}`, usual),
      trait: traitName(id),
      rating,
    });
    return { label, result: localizeCount(`RETRA.time.spans.${unit}`, timeTaken(usual, rating)), gain: true };
  };
  const question = {
    skin: GAME_ID,
    title: localize("RETRA.time.title"),
    submit: "RETRA.time.submit",
    fields: {
      usual: numberField("RETRA.time.usual", 10, 1),
      unit: selectField("RETRA.time.unit", "minutes", optionsFor("RETRA.time.units", UNITS)),
      trait: selectField("RETRA.time.trait", "clever", optionsFor("RETRA.traits", INTRINSICS)),
    },
    preview: (typed: TimeOptions): string => {
      const line = lineOf(typed);
      return typeof line === "string" ? line : `${line.label}: ${line.result}`;
    },
  };
  const answers = given.usual === undefined ? await ask(question) : given;
  const line = answers && lineOf(answers);
  if (typeof line === "string") return refuse("TP.problem", { problem: line });
  return line && postCard({ type: "jotting", actor: worker.parent, title: question.title, system: { lines: [line] } });
}
