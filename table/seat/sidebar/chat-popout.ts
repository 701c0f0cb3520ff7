import { h } from "../../shared/dom.ts";
import { say } from "../../shared/words.ts";
import { ApplicationV2 } from "../applications/application.ts";
import type { AppOptions } from "../applications/options.ts";
import type { ChatMessage } from "../documents/chat-message.ts";

export class ChatPopout extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Partial<AppOptions> = {
    id: "chat-popout-{id}",
    classes: ["chat-popout"],
    position: { width: 320 },
  };

  get message(): ChatMessage {
    return this.options.message as ChatMessage;
  }

  override get title(): string {
    return this.message.isContentVisible ? this.message.alias : say("Private roll");
  }

  protected override async _renderHTML(): Promise<HTMLElement> {
    return h("ol.chat-log.themed.theme-light", await this.message.renderHTML({ canDelete: false }));
  }

  protected override async _onFirstRender(): Promise<void> {
    this.message.apps[this.id] = this;
  }

  protected override _onClose(): void {
    delete this.message.apps[this.id];
  }
}
