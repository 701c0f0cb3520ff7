import { type Pressed, pressOf } from "../dom/press.ts";
import { partialsLoaded } from "../dom/templates.ts";
import { Steady } from "./steady.ts";
import { stepTrack } from "./track.ts";

// The types fail on a class that extends the mixin's result directly.
const Base = foundry.applications.api.HandlebarsApplicationMixin(foundry.applications.api.ApplicationV2);
type Base = InstanceType<typeof Base>;

/** The changes to the world that can alter what a window shows. */
const CHANGES = [
  "updateActor",
  "deleteActor",
  "createItem",
  "updateItem",
  "deleteItem",
  "createCombatant",
  "deleteCombatant",
  "timePuppets.settingChanged",
] as const;

/** Long enough that the writes of one deed are drawn once. */
const PAUSE_MS = 30;

const opened = new Map<string, WorkWindow>();

/** The one window for a subject, such as `build:<uuid>`: the open one, or else a new one that is yet to be drawn. */
export function windowFor<Kind extends WorkWindow>(subject: string, make: () => Kind): Kind {
  const made = make();
  const open = opened.get(subject);
  if (isLike(open, made)) return open;
  opened.set(subject, made);
  return made;
}

export function isOpen(subject: string): boolean {
  return opened.has(subject);
}

function isLike<Kind extends WorkWindow>(window: WorkWindow | undefined, other: Kind): window is Kind {
  return window instanceof other.constructor;
}

/**
 * A window that is no document's sheet, such as a builder. It gives its `PARTS`, a `view` and a `press`, and is drawn
 * again after each press and each change to the world.
 */
export abstract class WorkWindow extends Base {
  /** Foundry takes Tab and Space for the map from a button that is not in a form. */
  static override DEFAULT_OPTIONS = { tag: "form", classes: ["tp", "tp-window"], window: { resizable: true } };

  private readonly steady = new Steady();
  private readonly follow = foundry.utils.debounce(() => {
    if (this.rendered) this.onWorldChange();
  }, PAUSE_MS);

  /** What the templates show. They loop and branch, and never calculate. */
  protected abstract view(): object;

  /** A click on a button, or a change to a field, that has a `data-action`. */
  protected abstract press(pressed: Pressed): unknown;

  protected onWorldChange(): unknown {
    return this.render();
  }

  protected override async _prepareContext(
    ...args: Parameters<Base["_prepareContext"]>
  ): ReturnType<Base["_prepareContext"]> {
    await Promise.all([partialsLoaded(), this.steady.whenReleased()]);
    return { ...(await super._prepareContext(...args)), ...this.view() };
  }

  protected override _replaceHTML(
    parts: Record<string, HTMLElement>,
    content: HTMLElement,
    options: Parameters<Base["_replaceHTML"]>[2],
  ): void {
    const focused = (): Element | null => content.ownerDocument.activeElement;
    const id = content.contains(focused()) && focused()?.closest<HTMLElement>("[data-application-part]")?.dataset;
    this.steady.replace(parts, content, true, (changed) => super._replaceHTML(changed, content, options));
    // Where the focused control is gone, the keyboard carries on from its part.
    const part = id && !content.contains(focused()) && parts[id.applicationPart ?? ""];
    if (!part) return;
    part.tabIndex = -1;
    part.focus({ preventScroll: true });
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    this.steady.watch(this.element);
    this.element.addEventListener("keydown", stepTrack);
    this.element.addEventListener("change", (event) => this.route(event));
    for (const hook of CHANGES) Hooks.on(hook, this.follow);
  }

  protected override _onClose(...args: Parameters<Base["_onClose"]>): void {
    super._onClose(...args);
    for (const hook of CHANGES) Hooks.off(hook, this.follow);
    for (const [subject, window] of opened) if (window === this) opened.delete(subject);
  }

  protected override _onClickAction(event: PointerEvent): void {
    this.route(event);
  }

  private route(event: Event): void {
    const pressed = pressOf(event);
    if (!pressed) return;
    void this.press(pressed);
    void this.render();
  }
}
