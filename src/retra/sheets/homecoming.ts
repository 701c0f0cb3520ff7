import { WorkWindow, windowFor } from "../../foundry/applications/work-window.ts";
import type { Pressed } from "../../foundry/dom/press.ts";
import { templatePath } from "../../foundry/dom/templates.ts";
import { requireGM } from "../../foundry/guards.ts";
import { localize, percent, refuse } from "../../foundry/i18n.ts";
import { type Claim, claimOf, endAdventure, levelCheckFor, party, traitChecksFor } from "../actions/homecoming.ts";
import type { AdventurerModel } from "../models/adventurer.ts";
import { MAX_COINS } from "../models/goods.ts";
import { traitName } from "../models/traits.ts";
import { FLAUNT } from "../rules/homecoming.ts";
import { type Bar, levelCheckOdds, levelCheckPool, traitCheckOdds } from "../rules/improvement.ts";

const QUESTIONS = ["classSuccess", "survived", "spoils", "greaterFoe"] as const;

type Answered = Claim & { readonly went: boolean };

function oddsView(label: string, limit: number, { chance, bar }: { chance: number; bar: Bar | undefined }): object {
  return {
    label,
    odds: percent(chance),
    bar: bar && localize(`RETRA.checks.${bar}`, { odds: percent(chance), limit }),
  };
}

/** The referee confirms what each of the party has to show, and sees the odds of every check before it is rolled. */
class Homecoming extends WorkWindow {
  static override DEFAULT_OPTIONS = {
    ...WorkWindow.DEFAULT_OPTIONS,
    id: "tp-homecoming",
    classes: ["tp-retra"],
    position: { width: 640 },
    window: { title: "RETRA.homecoming.title", resizable: true },
  };

  static override PARTS = { party: { template: templatePath("retra/homecoming") } };

  /** What the referee has changed, by the actor's UUID. */
  private readonly answers = new Map<string, Partial<Answered>>();
  private rolled = false;

  private claimOf(adventurer: AdventurerModel): Answered {
    return { ...claimOf(adventurer), went: true, ...this.answers.get(adventurer.parent.uuid) };
  }

  private rowOf(adventurer: AdventurerModel): object {
    const { parent, level, classId } = adventurer;
    const claim = this.claimOf(adventurer);
    const earned = levelCheckFor(adventurer, claim);
    const levelOdds =
      earned &&
      oddsView(
        localize(`RETRA.homecoming.levelOdds.${earned.drops}`),
        levelCheckPool(earned).limit,
        levelCheckOdds(earned),
      );
    const traitOdds = traitChecksFor(adventurer, claim).map((check) =>
      oddsView(traitName(check.id), check.trait.limit, traitCheckOdds(check)),
    );
    return {
      ...claim,
      actor: parent,
      calling: localize("RETRA.homecoming.calling", { level, name: localize(`RETRA.classes.${classId}`) }),
      questions: QUESTIONS.map((id) => ({ id, label: localize(`RETRA.homecoming.${id}`), on: claim[id] })),
      enough: FLAUNT * level,
      earned,
      checks: levelOdds ? [levelOdds, ...traitOdds] : traitOdds,
    };
  }

  protected view(): object {
    return { rows: party().map((adventurer) => this.rowOf(adventurer)), most: MAX_COINS };
  }

  protected press({ action, data: { key }, value }: Pressed): unknown {
    const answer = action === "flaunted" ? Number(value) : value === "true";
    if (key) return this.answers.set(key, { ...this.answers.get(key), [action]: answer });
    if (action !== "rollChecks" || this.rolled) return undefined;
    const claims = party()
      .map((adventurer) => this.claimOf(adventurer))
      .filter(({ went }) => went);
    if (claims.length === 0) return refuse("RETRA.homecoming.nobody");
    this.rolled = true;
    return Promise.all([endAdventure(claims), this.close()]);
  }
}

export async function askHomecoming(): Promise<void> {
  if (!requireGM()) return;
  if (party().length === 0) return refuse("RETRA.noParty");
  await windowFor("homecoming", () => new Homecoming()).render({ force: true });
}
