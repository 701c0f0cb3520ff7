import { cardOf } from "../cards/card.ts";
import { drawCard } from "../cards/drawing.ts";
import { isSeen } from "../cards/party.ts";

export class SystemMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  /** Foundry shows everyone that a private roll was made, which would give a hidden token away. */
  override get visible(): boolean {
    const card = cardOf(this);
    return super.visible && (!card || isSeen(card.actor));
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const card = cardOf(this);
    const content = html.querySelector(".message-content");
    if (!card || !content || !this.isContentVisible) return html;
    await drawCard(card, content);
    return html;
  }
}
