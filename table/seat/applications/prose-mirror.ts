import DOMPurify from "dompurify";
import { h, iconButton, parseHtml } from "../../shared/dom.ts";
import { say } from "../../shared/words.ts";

/** A plain stand-in for Foundry's rich-text element. It shows its children, and edits its `value`. */
export class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;
  #value = this.getAttribute("value") ?? "";
  readonly #shown = [...this.childNodes];

  /** Both are taken in as the element is made, and so are gone from its markup before it is on the page. */
  constructor() {
    super();
    this.removeAttribute("value");
    this.replaceChildren();
  }

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get value(): string {
    return this.querySelector(".editor-content[contenteditable]")?.innerHTML ?? this.#value;
  }

  connectedCallback(): void {
    if (this.hasChildNodes()) return;
    if (this.hasAttribute("toggled")) this.#show();
    else this.#edit();
  }

  #show(): void {
    const toggle = iconButton(say("Edit text"), "pen-to-square", () => this.#edit().focus());
    // Many of Foundry's buttons are their own icon, which a system's font would blank.
    toggle.classList.add("toggle", "fa-solid", "fa-pen-to-square");
    toggle.replaceChildren();
    this.className = "editor prosemirror inactive";
    this.replaceChildren(h("div.editor-content", ...this.#shown), toggle);
  }

  #edit(): HTMLElement {
    const role = {
      contenteditable: "true",
      role: "textbox",
      "aria-multiline": "true",
      "aria-label": this.ariaLabel ?? say("Text"),
    };
    const editor = h("div.editor-content.ProseMirror", role, parseHtml(DOMPurify.sanitize(this.value)));
    this.className = "editor prosemirror active";
    this.replaceChildren(
      editor,
      iconButton(say("Save text"), "floppy-disk", () => this.#save()),
    );
    return editor;
  }

  #save(): void {
    this.#value = this.value;
    if (this.hasAttribute("toggled")) this.#show();
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }
}
