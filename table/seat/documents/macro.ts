import type { Data } from "../../protocol.ts";
import { say } from "../../shared/words.ts";
import { ForeignField, image, listedFields, oneOf, text } from "../data/document-fields.ts";
import type { Schema } from "../data/fields.ts";
import { canvas, game } from "../game.ts";
import { notifications, refuse } from "../notifications.ts";
import { ChatMessage } from "./chat-message.ts";
import { Document } from "./document.ts";
import type { User } from "./user.ts";

type Script = (...values: unknown[]) => Promise<unknown>;
const AsyncFunction = (async () => {}).constructor as new (...source: string[]) => Script;

export class Macro extends Document {
  static override documentName = "Macro";
  declare command: string;
  declare author: User | null;

  static override defineSchema(): Schema {
    return {
      ...listedFields(),
      type: oneOf("chat", "script"),
      author: new ForeignField("User", { initial: () => game.userId }),
      img: image("icons/svg/dice-target.svg"),
      scope: text("global"),
      command: text(),
    };
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.visible) return notifications.warn(say("You may not run this macro."));
    const speaker = ChatMessage.getSpeaker();
    if (this.type === "chat") return ChatMessage.create({ speaker, content: this.command });
    const [actor, token] = [ChatMessage.getSpeakerActor(speaker), canvas.tokens.controlled[0] ?? null];
    const names = { speaker, actor, token, character: game.user.character, scope, ...scope };
    return new AsyncFunction(...Object.keys(names), `{${this.command}\n}`)(...Object.values(names)).catch(refuse);
  }
}
