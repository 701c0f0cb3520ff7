import { h } from "../../shared/dom.ts";
import { say } from "../../shared/words.ts";

/** Wraps a secret in enriched text. As in Foundry, its button only fires `change`, and the sheet does the rest. */
export class SecretBlockElement extends HTMLElement {
  get secret(): HTMLElement | null {
    return this.querySelector(":scope > .secret");
  }

  get revealed(): boolean {
    return !!this.secret?.classList.contains("revealed");
  }

  connectedCallback(): void {
    if (this.querySelector("button.reveal")) return;
    const onclick = (): unknown => this.dispatchEvent(new Event("change", { bubbles: true }));
    this.secret?.prepend(h("button.reveal", { onclick }, this.revealed ? say("Hide") : say("Reveal")));
  }

  /** The stored text, with this secret revealed if it was hidden, and hidden if it was revealed. */
  toggleRevealed(content: string): string {
    const holder = Object.assign(document.createElement("template"), { innerHTML: content });
    holder.content.getElementById(this.secret?.id ?? "")?.classList.toggle("revealed", !this.revealed);
    return holder.innerHTML;
  }
}
