/** The part of Playwright's `Locator` that needs no layout. Like Playwright's, it waits, and refuses two matches. */
import { setImmediate, setTimeout } from "node:timers/promises";
import type { Frame } from "./page.ts";

/** Long enough for a busy machine to build a sample. */
const PATIENCE_MS = 30_000;

const ROLES = {
  button: "button:not([role])",
  checkbox: "input[type=checkbox]",
  link: "a[href]",
  radio: "input[type=radio]",
  combobox: "select",
  heading: "h1, h2, h3, h4, h5, h6",
};

export async function until(what: string, isSo: () => unknown) {
  const end = performance.now() + PATIENCE_MS;
  await setImmediate();
  while (!(await isSo())) {
    if (performance.now() > end) throw new Error(`Timed out waiting for ${what}.`);
    await setTimeout(2);
  }
}

function reads(text: string, wanted: string | RegExp, exact = false) {
  if (typeof wanted !== "string") return wanted.test(text);
  const [has, wants] = [text, wanted].map((words) => words.replaceAll(/\s+/g, " ").trim());
  return exact ? has === wants : has.toLowerCase().includes(wants.toLowerCase());
}

function labelsOf(element) {
  const ids = element.getAttribute("aria-labelledby")?.split(" ");
  if (ids) return ids.map((id) => element.ownerDocument.getElementById(id)?.textContent ?? "");
  return element.ariaLabel ? [element.ariaLabel] : [...(element.labels ?? [])].map((label) => label.textContent);
}

/** Only the markup can hide something here: no style sheet is read. */
function isHidden(element) {
  const folded = element.parentElement?.closest("details:not([open])") && !element.closest("summary");
  return Boolean(folded || element.closest("[hidden], dialog:not([open])"));
}

export class Locator {
  readonly #frame: Frame;
  readonly #name: string;
  readonly #find: (roots?: Element[]) => Element[];

  /** `find` gives the matches: in the whole page, or within `roots` when this locator is another's `has`. */
  constructor(frame: Frame, name: string, find: (roots?: Element[]) => Element[]) {
    this.#frame = frame;
    this.#name = name;
    this.#find = find;
  }

  #narrow(name: unknown, narrow: (found: Element[]) => Element[]) {
    return new Locator(this.#frame, `${this.#name} >> ${String(name)}`, (roots) => narrow(this.#find(roots)));
  }

  #where(name: unknown, matches: (element: Element) => boolean) {
    return this.#narrow(name, (found) => found.filter(matches));
  }

  locator(selector: string, options?) {
    if (selector.includes(":visible"))
      throw new Error(`${selector} needs styles: its test belongs in a *.browser.test.ts file.`);
    // Playwright looks for the whole selector inside an element, where `querySelectorAll` lets it start outside.
    const scoped = selector.replaceAll(/(^|,(?![^([]*[)\]]))(?!\s*:scope)/g, "$1:scope ");
    const within = (holder) => [...holder.querySelectorAll(holder.documentElement ? selector : scoped)];
    return this.#narrow(selector, (found) => [...new Set(found.flatMap(within))]).filter(options);
  }

  filter({ hasText, hasNotText, has, ...others } = {}) {
    if (Object.keys(others).length > 0) throw new Error(`Only a browser can filter by ${Object.keys(others).join()}.`);
    if (!hasText && !hasNotText && !has) return this;
    return this.#where(
      hasText ?? hasNotText ?? has.#name,
      (element) =>
        (!hasText || reads(element.textContent, hasText)) &&
        (!hasNotText || !reads(element.textContent, hasNotText)) &&
        (!has || has.#find([element]).length > 0),
    );
  }

  getByLabel(label: string | RegExp, { exact = false } = {}) {
    return this.locator("[aria-label], [aria-labelledby], input, select, textarea, button, output").#where(
      label,
      (element) => labelsOf(element).some((text) => reads(text, label, exact)),
    );
  }

  getByRole(role: string, { name = "", exact = false } = {}) {
    const nameOf = (element) => labelsOf(element).join(" ") || element.textContent.trim();
    return this.locator([`[role=${role}]`, ROLES[role] ?? []].flat().join()).#where(
      name,
      (element) => !isHidden(element) && reads(nameOf(element), name, exact),
    );
  }

  getByText(text: string | RegExp, { exact = false } = {}) {
    const has = (element) => reads(element.textContent, text, exact);
    return this.locator("*").#where(text, (element) => has(element) && ![...element.children].some(has));
  }

  nth(index: number) {
    return this.#narrow(index, (found) => [found.at(index) ?? []].flat());
  }

  first() {
    return this.nth(0);
  }

  last() {
    return this.nth(-1);
  }

  async #all() {
    await setImmediate();
    return this.#find();
  }

  #only() {
    const found = this.#find();
    if (found.length > 1) throw new Error(`${this.#name} matches ${found.length} elements.`);
    return found[0];
  }

  async #one(state = "there", isReady = (_element) => true) {
    let element;
    await until(`${this.#name} to be ${state}`, () => (element = this.#only()) && isReady(element));
    return element;
  }

  #usable() {
    const isLocked = (element) => element.closest("[inert], :is(button, input, select, textarea):disabled");
    return this.#one("shown and enabled", (element) => !isHidden(element) && !isLocked(element));
  }

  async waitFor({ state = "visible" } = {}) {
    const isSo = {
      attached: (element) => element,
      detached: (element) => !element,
      visible: (element) => element && !isHidden(element),
      hidden: (element) => !element || isHidden(element),
    }[state];
    await until(`${this.#name} to be ${state}`, () => isSo(this.#only()));
  }

  async count() {
    return (await this.#all()).length;
  }

  async all() {
    return (await this.#all()).map((_, index) => this.nth(index));
  }

  async allTextContents() {
    return (await this.#all()).map((element) => element.textContent);
  }

  async textContent() {
    return (await this.#one()).textContent;
  }

  async innerHTML() {
    return (await this.#one()).innerHTML;
  }

  async getAttribute(name: string) {
    return (await this.#one()).getAttribute(name);
  }

  async inputValue() {
    return (await this.#one()).value;
  }

  async isChecked() {
    return (await this.#one()).checked;
  }

  async isDisabled() {
    return (await this.#one()).matches(":disabled");
  }

  async isEditable() {
    const field = await this.#one();
    return !field.matches(":disabled") && !field.readOnly;
  }

  async evaluate(script, given?: unknown) {
    return this.#frame.call(script, [await this.#one()], given);
  }

  async evaluateAll(script, given?: unknown) {
    return this.#frame.call(script, [await this.#all()], given);
  }

  async hover() {
    await this.#frame.user.hover(await this.#one("shown", (element) => !isHidden(element)));
  }

  async click({ modifiers = [] as string[], button = "left", clickCount = 1 } = {}) {
    const { user } = this.#frame;
    const target = await this.#usable();
    for (const key of modifiers) await user.keyboard(`{${key}>}`);
    await user.pointer({ target, keys: (button === "right" ? "[MouseRight]" : "[MouseLeft]").repeat(clickCount) });
    for (const key of modifiers) await user.keyboard(`{/${key}}`);
  }

  dblclick(options = {}) {
    return this.click({ ...options, clickCount: 2 });
  }

  async dragTo(target: Locator) {
    const [from, to] = [(await this.#usable()).closest("[draggable=true]"), await target.#usable()];
    if (!from) throw new Error(`${this.#name} cannot be dragged.`);
    const { DataTransfer, DragEvent } = this.#frame.window;
    const init = { dataTransfer: new DataTransfer(), bubbles: true, cancelable: true };
    from.dispatchEvent(new DragEvent("dragstart", init));
    const isRefused = to.dispatchEvent(new DragEvent("dragover", init));
    if (!isRefused) to.dispatchEvent(new DragEvent("drop", init));
    from.dispatchEvent(new DragEvent("dragend", init));
  }

  async dispatchEvent(type: string, init = {}) {
    const event = new this.#frame.window.MouseEvent(type, { bubbles: true, cancelable: true, ...init });
    (await this.#one()).dispatchEvent(event);
  }

  async setChecked(checked: boolean) {
    if ((await this.isChecked()) !== checked) await this.click();
  }

  check() {
    return this.setChecked(true);
  }

  uncheck() {
    return this.setChecked(false);
  }

  async focus() {
    this.#frame.page.focused = this.#frame;
    (await this.#one()).focus();
  }

  async blur() {
    (await this.#one()).blur();
  }

  async press(chord: string) {
    await this.focus();
    await this.#frame.page.keyboard.press(chord);
  }

  async selectText() {
    await this.#usable();
    await this.focus();
    await this.#frame.user.keyboard("{Control>}a{/Control}");
  }

  async fill(value: string) {
    await this.selectText();
    if (value) await this.#frame.user.paste(value);
    else await this.#frame.user.keyboard("{Delete}");
  }

  /** By its value or its label. */
  async selectOption(wanted: string | { label: string }) {
    const select = await this.#usable();
    const { label = wanted } = wanted;
    const option = [...select.options].find((each) => each.value === wanted || each.label === label);
    if (!option) throw new Error(`${this.#name} has no option ${JSON.stringify(wanted)}.`);
    option.selected = true;
    const { Event } = this.#frame.window;
    for (const type of ["input", "change"]) select.dispatchEvent(new Event(type, { bubbles: true }));
  }
}
