import { type ActorRef, actorFromUuid, isSeen } from "../actor-ref.ts";
import type { ActionCard } from "../data/action-card.ts";
import { Card, cardSchema } from "../data/card.ts";
import { actorRefField, arrayField, extendSchema, stringField } from "../data/fields.ts";
import type { InlineCommand } from "../data/inline-command.ts";
import { cardHTML } from "../documents/render-card.ts";
import { activeCardsOf } from "../settlement/card-index.ts";
import { parseCommand } from "./commands.ts";

const schema = extendSchema(cardSchema, () => ({
  /** An inline roll without its brackets: `task crafting routine`. */
  command: stringField(),
  asked: arrayField(actorRefField()),
}));

/** The GM asks for a roll. Players cannot write to this card, so each answer is a card of its own, shown inside it. */
export class RequestCard extends Card<ReturnType<typeof schema>> {
  static override defineSchema = schema;

  get template(): string {
    return "shared/request";
  }

  get call(): InlineCommand | undefined {
    const call = parseCommand(this.command);
    return "problem" in call ? undefined : call;
  }

  override get skin(): string | undefined {
    return this.call?.game;
  }

  override async view(): Promise<object> {
    const { call } = this;
    const answers = activeCardsOf(this.parent.id ?? "");
    const answersOf = ({ uuid }: ActorRef): ActionCard[] => answers.filter(({ actor }) => actor.uuid === uuid);
    const rows = this.asked.filter(isSeen).map((ref) => rowOf(ref, answersOf(ref), call));
    return { rows: await Promise.all(rows) };
  }
}

async function rowOf(ref: ActorRef, answers: readonly ActionCard[], call: InlineCommand | undefined): Promise<object> {
  const actor = actorFromUuid(ref.uuid);
  const shown = answers.filter((card) => card.parent.isContentVisible);
  return {
    ...ref,
    answers: await Promise.all(shown.map(cardHTML)),
    private: answers.length > 0,
    open: actor?.isOwner,
    odds: actor?.isOwner && call?.odds?.(actor),
    tools: actor?.isOwner && answers.length === 0 && call?.tools?.(actor),
  };
}
