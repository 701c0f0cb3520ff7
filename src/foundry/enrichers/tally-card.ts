import { ActionCard, actionSchema } from "../data/action-card.ts";
import { extendSchema, integerField } from "../data/fields.ts";
import { shownGames } from "../data/games.ts";
import type { CommandParser } from "../data/inline-command.ts";
import { type Posted, postCard } from "../documents/post-card.ts";
import { numberIn } from "../dom/input.ts";
import { requireGM } from "../guards.ts";
import { localize, normalizeName } from "../i18n.ts";
import { activeCardsOf } from "../settlement/card-index.ts";

const MAX_MARKS = 12;

const schema = extendSchema(actionSchema, () => ({ count: integerField(), of: integerField(1, 1, MAX_MARKS) }));

function keyOf(name: string): string {
  return `tally.${normalizeName(name)}`;
}

/** One more mark on a count that the whole table watches, such as noises before something wakes. The cards are the count. */
export class TallyCard extends ActionCard<ReturnType<typeof schema>> {
  static override defineSchema = schema;

  get template(): string {
    return "shared/tally-card";
  }

  override get skin(): string | undefined {
    return shownGames()[0]?.id;
  }

  override get indexKeys(): string[] {
    return [keyOf(this.title)];
  }

  override summary(): string[] {
    return [this.view().label];
  }

  override view(): { label: string; pips: boolean[] } {
    const { count, of } = this;
    return {
      label: localize("TP.tally.count", { count, of }),
      pips: Array.from({ length: of }, (_, at) => at < count),
    };
  }
}

/** After a full count, the next mark begins a new one. */
async function mark(title: string, of: number): Promise<Posted> {
  if (!requireGM()) return undefined;
  const marks = activeCardsOf(keyOf(title)).filter(({ parent }) => parent.author?.isGM);
  return postCard({ type: "tally", title, system: { count: (marks.length % of) + 1, of } });
}

/** `[[/tally 3 Noise]]`. */
export const inlineTally: CommandParser = ([typed = "", ...words]) => {
  const [of = 0, name] = [numberIn(typed), words.join(" ")];
  if (!name || !Number.isInteger(of) || of < 1 || of > MAX_MARKS)
    return { problem: localize("TP.tally.usage", { most: MAX_MARKS }) };
  return { game: shownGames()[0]?.id ?? "", icon: "add", label: name, run: () => mark(name, of) };
};
