import { keepingFocus } from "../dom/focus.ts";

type Parts = Record<string, HTMLElement>;

/** Lets a window be drawn again at any moment without its user noticing. */
export class Steady {
  private readonly drawn = new Map<string, string>();
  private editable = false;
  private released: Promise<void> = Promise.resolve();

  /** A button replaced between press and release loses its click, so drawing waits for the release. */
  watch(root: HTMLElement): void {
    root.addEventListener("pointerdown", () => {
      this.released = new Promise((resolve) => {
        const over = new AbortController();
        const signal = AbortSignal.any([over.signal, AbortSignal.timeout(1000)]);
        signal.addEventListener("abort", () => setTimeout(resolve));
        root.ownerDocument.addEventListener("pointerup", () => over.abort(), { signal, capture: true });
      });
    });
  }

  async whenReleased(): Promise<void> {
    await this.released;
  }

  /** Hands `replace` only the parts that look different, which leaves an open editor alone. */
  replace(parts: Parts, content: HTMLElement, editable: boolean, replace: (changed: Parts) => void): void {
    // Foundry disables a read-only window's controls after drawing them, so the HTML does not show that change.
    if (editable !== this.editable || content.childElementCount === 0) this.drawn.clear();
    this.editable = editable;
    const changed = Object.entries(parts).filter(([id, { outerHTML }]) => this.drawn.get(id) !== outerHTML);
    for (const [id, { outerHTML }] of changed) this.drawn.set(id, outerHTML);
    keepingFocus(content, () => replace(Object.fromEntries(changed)));
  }
}
