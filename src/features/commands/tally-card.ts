import { ActionCard, actionSchema } from "../../foundry/data/action-card.ts";
import { extendSchema, integerField } from "../../foundry/data/fields.ts";
import { type CardButton, shownGames } from "../../foundry/data/games.ts";
import type { CommandParser } from "../../foundry/data/inline-command.ts";
import { undo } from "../../foundry/cards/amend.ts";
import { type Posted, postCard } from "../../foundry/cards/post.ts";
import { numberIn } from "../../foundry/dom/input.ts";
import { requireGM } from "../../foundry/guards.ts";
import { localize, normalizeName, refuse } from "../../foundry/i18n.ts";
import { activeCardsOf } from "../../foundry/settlement/card-index.ts";

const MAX_MARKS = 12;

const schema = extendSchema(actionSchema, () => ({ count: integerField(), of: integerField(1, 1, MAX_MARKS) }));

function keyOf(name: string): string {
  return `tally.${normalizeName(name)}`;
}

/**
 * One more mark on a count that the whole table watches, such as noises before something wakes. The count is stored
 * nowhere else: it is the number of these cards that stand.
 */
export class TallyCard extends ActionCard<ReturnType<typeof schema>> {
  static override defineSchema = schema;

  get template(): string {
    return "features/commands/tally-card";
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

  override view(): { label: string; pips: boolean[]; clearable: boolean } {
    const { count, of } = this;
    return {
      label: localize("TP.tally.count", { count, of }),
      pips: Array.from({ length: of }, (_, at) => at < count),
      clearable: game.user.isGM && !this.undone,
    };
  }
}

async function addOne(title: string, of: number): Promise<Posted> {
  if (!requireGM()) return undefined;
  const marks = activeCardsOf(keyOf(title)).filter(({ parent }) => parent.author?.isGM);
  if (marks.length >= of) return refuse("TP.tally.full", { name: title, of });
  return postCard({ type: "tally", forAll: true, title, system: { count: marks.length + 1, of } });
}

/** Takes back every mark of the counts with these names. */
async function clear(names: readonly string[]): Promise<void> {
  await Promise.all([...new Set(names.map(keyOf))].flatMap(activeCardsOf).map(undo));
}

/** Clears the counts that have a button in this text. */
export function clearTalliesIn(text: string): Promise<void> {
  return clear([...text.matchAll(/\[\[\/tally \d+ (.+?)\]\]/g)].map(([, name = ""]) => name));
}

export const tallyButtons: Record<string, CardButton> = {
  async clearTally(card) {
    if (card instanceof TallyCard && requireGM()) await clear([card.title]);
  },
};

/** `[[/tally 3 Noise]]`. */
export const inlineTally: CommandParser = ([typed = "", ...words]) => {
  const [of = 0, name] = [numberIn(typed), words.join(" ")];
  if (!name || !Number.isInteger(of) || of < 1 || of > MAX_MARKS)
    return { problem: localize("TP.tally.usage", { most: MAX_MARKS }) };
  return { game: shownGames()[0]?.id ?? "", icon: "add", label: name, run: () => addOne(name, of) };
};
