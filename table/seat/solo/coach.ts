/** Leads the player through a solo fight. All that it knows of the game is in the sample. */
import { uniq } from "es-toolkit";
import type { Hint, Solo } from "../../samples/sample.ts";
import { find, h, iconButton, present } from "../../shared/dom.ts";
import { getProperty } from "../../shared/objects.ts";
import { say } from "../../shared/words.ts";
import { bringToFront } from "../applications/window.ts";
import { game } from "../game.ts";
import { debounce } from "../session.ts";
import { endingCard, endingOf } from "./ending.ts";
import { pointAt } from "./pointer.ts";

/** The screen is read once it has been still for this long, so that no hint is for a state in passing. */
const STILL_MS = 120;

/** It is kept on the user, so it lasts as long as the world does. */
interface Progress {
  learnt: string[];
  dismissed: boolean;
}

function matches(selector: string): boolean {
  return document.querySelector(selector) !== null;
}

function inSight(selector: string): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(selector)].filter((each) => each.getClientRects().length > 0);
}

class Coach {
  readonly #solo: Solo;
  readonly #box = h("aside", { id: "coach", "aria-label": say("Hints"), "aria-live": "polite" });
  readonly #progress: Progress = { learnt: [], dismissed: false, ...getProgress() };
  /** What the box has in it, so that it is drawn only when that changes. */
  #drawn = "";
  #isEndingClosed = false;
  #stopPointing: (() => void) | undefined;

  constructor(solo: Solo) {
    this.#solo = solo;
    for (const [name, value] of Object.entries(solo.look)) document.body.style.setProperty(`--solo-${name}`, value);
    document.body.classList.add("solo");
    find("#stage").after(this.#box);
  }

  toggle(): void {
    const dismissed = !this.#box.hidden;
    this.#isEndingClosed = dismissed;
    this.#note({ dismissed });
  }

  refresh(): void {
    const lessons = this.#solo.hints.flatMap(({ lesson }) => lesson ?? []);
    const fresh = lessons.filter(({ id, learnt }) => !this.#knows(id) && matches(learnt));
    if (fresh.length > 0) return this.#learn(fresh.map(({ id }) => id));

    this.#stopPointing?.();
    const ending = endingOf(this.#solo);
    if (!ending) this.#isEndingClosed = false;
    this.#box.hidden = ending ? this.#isEndingClosed : this.#progress.dismissed;
    if (this.#box.hidden) return;
    if (ending) return this.#draw("ending", ending.title, () => endingCard(ending, () => this.#closeEnding()));

    const hint = this.#solo.hints.find((each) => this.#applies(each));
    if (!hint) {
      this.#box.className = "waiting";
      return;
    }
    this.#draw("hint", `${hint.title} ${this.#progress.learnt.length}`, () => this.#hintCard(hint));
    this.#stopPointing = pointAt(this.#box, inSight(hint.at), hint);
  }

  #knows(lesson: string | undefined): boolean {
    return lesson !== undefined && this.#progress.learnt.includes(lesson);
  }

  #applies({ at, needs = [], unless, lesson, once }: Hint): boolean {
    if (once && this.#knows(lesson?.id)) return false;
    return needs.every(matches) && !(unless && matches(unless)) && inSight(at).length > 0;
  }

  #learn(lessons: string[]): void {
    this.#note({ learnt: uniq([...this.#progress.learnt, ...lessons]) });
  }

  #note(changes: Partial<Progress>): void {
    void game.user.update({ flags: { table: { hints: { ...Object.assign(this.#progress, changes) } } } });
    this.refresh();
  }

  #closeEnding(): void {
    this.#isEndingClosed = true;
    this.refresh();
  }

  #draw(kind: "hint" | "ending", key: string, content: () => (Node | string)[]): void {
    if (this.#box.className !== kind) {
      this.#box.className = kind;
      // The ending comes up over any open window, and a window that is opened later comes up over it.
      if (kind === "ending") bringToFront(this.#box);
      else this.#box.style.removeProperty("z-index");
    }
    if (key !== this.#drawn) this.#box.replaceChildren(...content());
    this.#drawn = key;
  }

  /** Once its lesson is learnt, a hint is only its title. */
  #hintCard({ title, text, lesson, once }: Hint): (Node | string)[] {
    const isNew = lesson && !this.#knows(lesson.id);
    const count = uniq(this.#solo.hints.flatMap((hint) => hint.lesson?.id ?? [])).length;
    const step = this.#progress.learnt.length + 1;
    const skip = lesson && once && h("button.skip", { onclick: () => this.#learn([lesson.id]) }, say("Skip"));
    return present([
      h("strong", say(title)),
      iconButton(say("Hide the hints"), "xmark", () => this.toggle()),
      isNew && text && h("p", say(text)),
      isNew && h("footer", h("span", say("{step} of {count}", { step, count })), skip),
      h("i.arrow"),
    ]);
  }
}

function getProgress(): Partial<Progress> | undefined {
  return getProperty(game.user, "flags.table.hints") as Partial<Progress> | undefined;
}

export function startCoach(solo: Solo): void {
  const coach = new Coach(solo);
  const refresh = debounce(() => coach.refresh(), STILL_MS);
  // What the coach draws itself is no news, and nor is a tooltip.
  const isNews = ({ target, addedNodes, removedNodes }: MutationRecord): boolean =>
    ![target, ...addedNodes, ...removedNodes].some(
      (node) => node instanceof Element && node.closest("#coach, .refuge, #tooltip"),
    );
  new MutationObserver((changes) => {
    if (changes.some(isNews)) refresh();
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["class", "hidden"] });
  find("#map-tools").prepend(iconButton(say("Show or hide the hints"), "question", () => coach.toggle()));
  refresh();
}
