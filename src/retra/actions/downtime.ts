/** What adventurers do between contests. */
import { partyOf } from "../../foundry/cards/party.ts";
import { type Posted, postCard } from "../../foundry/cards/post.ts";
import { isWhole } from "../../foundry/fields.ts";
import { isGuide } from "../../foundry/guards.ts";
import { itemsOf } from "../../foundry/models/item.ts";
import type { Change } from "../../foundry/models/ledger.ts";
import { playersCharacters } from "../../foundry/requests.ts";
import { type Answers, ask } from "../../foundry/sheets/dialog.ts";
import { numberField, optionsFor, selectField } from "../../foundry/sheets/form-fields.ts";
import { counted, folded, refuse, say } from "../../foundry/text.ts";
import type { Line } from "../chat/jotting.ts";
import { type ContestantModel, contestantOf } from "../models/contestant.ts";
import { SpellModel } from "../models/spell.ts";
import { traitName } from "../models/traits.ts";
import { hitsAfterRest } from "../rules/fight.ts";
import { INTRINSICS, ORDINARY, timeTaken } from "../rules/traits.ts";
import { SKIN, type Somebody, acting } from "./acting.ts";

/** A night's rest removes 1 hit (R30), and brings back lost spells (R31). It does nothing for the dead. */
function restOf({ parent, body, hits, condition }: ContestantModel, who: string): { lines: Line[]; gains: Change[] } {
  const healed = hits.value - hitsAfterRest(body, hits.value);
  const spells = itemsOf(parent, SpellModel).filter(({ lost }) => lost && condition !== "dead");
  const gains: Change[] = spells.map((spell) => ({ uuid: spell.parent.uuid, field: "lost", set: false, clears: true }));
  const lines: Line[] = spells.map((spell) => ({
    who,
    label: spell.parent.name,
    result: say("RETRA.rest.regained"),
    gain: true,
  }));
  if (healed > 0) {
    gains.unshift({ uuid: parent.uuid, field: "hits.value", add: -healed });
    lines.unshift({ who, label: say("RETRA.rest.healed"), result: counted("RETRA.hits", healed), gain: true });
  }
  const idle = { who, label: say(condition === "dead" ? "RETRA.rest.dead" : "RETRA.rest.nothing") };
  return { gains, lines: lines.length > 0 ? lines : [idle] };
}

export async function rest(actor: Somebody): Promise<Posted> {
  const sleeper = acting(actor);
  return (
    sleeper &&
    postCard({ type: "downtime", actor: sleeper.parent, title: say("RETRA.rest.title"), system: restOf(sleeper, "") })
  );
}

export async function restAll(): Promise<Posted> {
  if (!isGuide()) return undefined;
  const party = playersCharacters(SKIN).flatMap((actor) => contestantOf(actor) ?? []);
  if (party.length === 0) return refuse("RETRA.noParty");
  const rests = party.map((sleeper) => restOf(sleeper, partyOf(sleeper.parent).name));
  const system = { lines: rests.flatMap(({ lines }) => lines), gains: rests.flatMap(({ gains }) => gains) };
  return postCard({ type: "downtime", title: say("RETRA.rest.title"), system });
}

const UNITS = ["rounds", "minutes", "hours", "days", "weeks"];

/** How long a task takes (R15, R16). With no `usual` time, a dialog asks. */
export async function timeTask(actor: Somebody, given: Answers = {}): Promise<Posted> {
  const worker = acting(actor);
  if (!worker) return undefined;
  const lineOf = ({ usual, ...words }: Answers): Line | string => {
    const [trait = "", unit = ""] = [words.trait ?? "clever", words.unit ?? "minutes"].map((word) =>
      folded(String(word)),
    );
    const id = INTRINSICS.find((known) => known === trait);
    if (!id) return say("RETRA.contest.unknown", { word: trait, known: INTRINSICS.join(", ") });
    if (!UNITS.includes(unit)) return say("RETRA.contest.unknown", { word: unit, known: UNITS.join(", ") });
    if (!isWhole(usual) || usual < 1) return say("RETRA.time.noTime", { typed: String(usual) });
    const { rating } = worker.trait(id) ?? ORDINARY;
    const label = say("RETRA.time.usually", {
      time: counted(`RETRA.time.spans.${unit}`, usual),
      trait: traitName(id),
      rating,
    });
    return { label, result: counted(`RETRA.time.spans.${unit}`, timeTaken(usual, rating)), gain: true };
  };
  const question = {
    skin: SKIN,
    title: say("RETRA.time.title"),
    submit: "RETRA.time.submit",
    fields: [
      numberField("usual", "RETRA.time.usual", 10, 1),
      selectField("unit", "RETRA.time.unit", "minutes", optionsFor("RETRA.time.units", UNITS)),
      selectField("trait", "RETRA.time.trait", "clever", optionsFor("RETRA.traits", INTRINSICS)),
    ],
    preview: (typed: Answers): string => {
      const line = lineOf(typed);
      return typeof line === "string" ? line : `${line.label}: ${line.result}`;
    },
  };
  const answers = given.usual === undefined ? await ask(question) : given;
  const line = answers && lineOf(answers);
  if (typeof line === "string") return refuse("TP.problem", { problem: line });
  return line && postCard({ type: "jotting", actor: worker.parent, title: question.title, system: { lines: [line] } });
}
