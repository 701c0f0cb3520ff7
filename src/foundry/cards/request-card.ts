import { type Call, readCall } from "../calls.ts";
import { type List, type Text, list, text } from "../fields.ts";
import { type ActionCard, standingCardsOf } from "./action-card.ts";
import { Card, type CardSchema } from "./card.ts";
import { cardHTML } from "./drawing.ts";
import { type Party, type PartyField, actorAt, isSeen, partyField } from "./party.ts";

type Schema = CardSchema & {
  /** An inline roll without its brackets: `task crafting routine`. */
  command: Text;
  asked: List<PartyField>;
};

/** The GM asks for a roll. Players cannot write to this card, so each answer is a card of its own, shown inside it. */
export class RequestCard extends Card<Schema> {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), command: text(), asked: list(partyField()) };
  }

  get template(): string {
    return "shared/request";
  }

  get call(): Call | undefined {
    const call = readCall(this.command);
    return "problem" in call ? undefined : call;
  }

  override get skin(): string | undefined {
    return this.call?.game;
  }

  async view(): Promise<object> {
    const { call } = this;
    const answers = standingCardsOf(this.parent.id ?? "");
    const answersOf = ({ uuid }: Party): ActionCard[] => answers.filter(({ actor }) => actor.uuid === uuid);
    const rows = this.asked.filter(isSeen).map((party) => rowOf(party, answersOf(party), call));
    return { rows: await Promise.all(rows) };
  }
}

async function rowOf(party: Party, answers: readonly ActionCard[], call: Call | undefined): Promise<object> {
  const actor = actorAt(party.uuid);
  const shown = answers.filter((card) => card.parent.isContentVisible);
  return {
    ...party,
    answers: await Promise.all(shown.map(cardHTML)),
    private: answers.length > 0,
    open: actor?.isOwner,
    odds: actor?.isOwner && call?.odds?.(actor),
    tools: actor?.isOwner && answers.length === 0 && call?.tools?.(actor),
  };
}
