import { difference, isEqual, union } from "es-toolkit";
import { ActionCard, actionSchema } from "../../foundry/data/action-card.ts";
import { cardOf } from "../../foundry/data/card.ts";
import { extendSchema, integerField } from "../../foundry/data/fields.ts";
import { type CardButton, shownGames } from "../../foundry/data/games.ts";
import type { CommandParser } from "../../foundry/data/inline-command.ts";
import { undo } from "../../foundry/cards/amend.ts";
import { type Posted, postCard } from "../../foundry/cards/post.ts";
import { numberIn } from "../../foundry/dom/input.ts";
import { requireGM } from "../../foundry/guards.ts";
import { localize, normalizeName, refuse } from "../../foundry/i18n.ts";
import { activeCardsOf } from "../../foundry/settlement/card-index.ts";
import { asLeader } from "../../foundry/settlement/leader.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    /** The marks whose cards have been deleted: each is the key of its count, a space and the card's id. */
    "time-puppets.tallies": string[];
  }
}

const MAX_MARKS = 12;

const schema = extendSchema(actionSchema, () => ({ count: integerField(), of: integerField(1, 1, MAX_MARKS) }));

function keyOf(name: string): string {
  return `tally.${normalizeName(name)}`;
}

/** One more mark on a count that the whole table watches, such as noises before something wakes. */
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

/** One at a time, since each replaces the whole setting. */
const writing = new foundry.utils.Semaphore(1);

function keptMarks(): string[] {
  return game.settings.get(SYSTEM_ID, "tallies");
}

function editKept(edit: (marks: string[]) => string[]): Promise<void> {
  return writing.add(async () => {
    const edited = edit(keptMarks());
    if (!isEqual(edited, keptMarks())) await game.settings.set(SYSTEM_ID, "tallies", edited);
  });
}

function isMarkOf(name: string): (mark: string) => boolean {
  return (mark) => mark.slice(0, mark.lastIndexOf(" ")) === keyOf(name);
}

/** A count is its standing cards, and the marks of those that were deleted, so clearing the chat log does not reset it. */
export function keepDeletedMarks(): void {
  game.settings.register(SYSTEM_ID, "tallies", { scope: "world", config: false, type: Array, default: [] });
  Hooks.on("deleteChatMessage", (message) => {
    const card = cardOf(message);
    if (card instanceof TallyCard && !card.undone && message.author?.isGM)
      asLeader(() => editKept((marks) => union(marks, [`${keyOf(card.title)} ${card.id}`])));
  });
}

async function addOne(title: string, of: number): Promise<Posted> {
  if (!requireGM()) return undefined;
  const marks = activeCardsOf(keyOf(title)).filter(({ parent }) => parent.author?.isGM);
  const kept = keptMarks().filter(isMarkOf(title));
  const count = marks.length + kept.length + 1;
  if (count > of && marks.length > 0) return refuse("TP.tally.full", { name: title, of });
  // A full count with no card left gets its last one back, which has the button that clears it.
  if (count > of) await editKept((all) => difference(all, kept.slice(of - 1)));
  return postCard({ type: "tally", forAll: true, title, system: { count: Math.min(count, of), of } });
}

/** Takes back every mark of the counts with these names. */
async function clear(names: readonly string[]): Promise<void> {
  await Promise.all([...new Set(names.map(keyOf))].flatMap(activeCardsOf).map(undo));
  await editKept((marks) => marks.filter((mark) => !names.some((name) => isMarkOf(name)(mark))));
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
