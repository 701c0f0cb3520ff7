import { actorRefOf } from "../actor-ref.ts";
import { characterOf } from "../data/character.ts";
import { gameOf } from "../data/games.ts";
import { showItem } from "../documents/item-use.ts";
import { isField } from "../dom/elements.ts";
import { enrich } from "../dom/enrich.ts";
import { clickByKey, pressOf } from "../dom/press.ts";
import { partialsLoaded, templatePath } from "../dom/templates.ts";
import { saveField } from "../dom/typed.ts";
import { localize } from "../i18n.ts";
import { confirmed } from "./dialog.ts";
import { openSheet } from "./open-sheet.ts";
import { Steady } from "./steady.ts";
import { stepTrack } from "./track.ts";

// The type checker gives up on a sheet that adds members to the mixin's result, so it is told only of the base class.
const Base: typeof foundry.applications.sheets.ActorSheetV2 = foundry.applications.api.HandlebarsApplicationMixin(
  foundry.applications.sheets.ActorSheetV2,
);
type Base = foundry.applications.sheets.ActorSheetV2;
type Parts = Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;

/** A game's sheet gives its `PARTS` and a `view`. Clicks go to the game's `controls`, and fields save themselves. */
export abstract class SystemActorSheet extends Base {
  static override DEFAULT_OPTIONS = {
    classes: ["tp", "tp-window", "tp-sheet"],
    position: { width: 760, height: 720 },
    window: { resizable: true },
    form: { submitOnChange: true },
  };

  static PARTS: Parts = {};
  declare ["constructor"]: typeof SystemActorSheet;

  private readonly steady = new Steady();

  /** What the templates show. They loop and branch, and never calculate. */
  protected abstract view(): object;

  /** Foundry would give a limited viewer the name behind a token. */
  override get title(): string {
    return this.actor.limited && this.actor.token ? actorRefOf(this.actor).name : super.title;
  }

  /** Called by the mixin. A limited viewer gets a name and a picture. */
  protected _configureRenderParts(): Parts {
    return this.actor.limited
      ? { limited: { template: templatePath("shared/limited") } }
      : foundry.utils.deepClone(this.constructor.PARTS);
  }

  protected override async _prepareContext(
    ...args: Parameters<Base["_prepareContext"]>
  ): ReturnType<Base["_prepareContext"]> {
    await Promise.all([partialsLoaded(), this.steady.whenReleased()]);
    const { actor } = this;
    const notes = characterOf(actor)?.notes ?? "";
    const shown = {
      face: actor.token ? actorRefOf(actor) : actor,
      actor,
      system: actor.system,
      isGM: game.user.isGM,
      notes,
      notesShown: await enrich(notes, actor),
    };
    return { ...(await super._prepareContext(...args)), ...shown, ...(!actor.limited && this.view()) };
  }

  protected override _replaceHTML(
    parts: Record<string, HTMLElement>,
    content: HTMLElement,
    options: Parameters<Base["_replaceHTML"]>[2],
  ): void {
    // Foundry leaves parts that are no longer wanted in place, so the stylesheet shows one set or the other.
    content.toggleAttribute("data-limited", this.actor.limited);
    this.steady.replace(parts, content, this.isEditable, (changed) => super._replaceHTML(changed, content, options));
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    this.steady.watch(this.element);
    this.element.addEventListener("keydown", stepTrack);
    this.element.addEventListener("keydown", clickByKey);
  }

  /** Foundry submits the whole form when a picture is chosen, and the other fields have saved themselves. */
  protected override _processFormData(...[, , { object }]: Parameters<Base["_processFormData"]>): object {
    return { img: object.img };
  }

  protected override _onChangeForm(...args: Parameters<Base["_onChangeForm"]>): void {
    const [, event] = args;
    const field = event.target;
    if (!isField(field)) return super._onChangeForm(...args);
    const { action, key } = field.dataset;
    if (action) this.press(event);
    else if (!this.isEditable) return;
    else if (key) void saveField(this.itemAt(field), key, field);
    else void saveField(this.actor, field.name, field);
  }

  protected override _onClickAction(event: PointerEvent): void {
    this.press(event);
  }

  private press(event: Event): void {
    const pressed = pressOf(event);
    if (!pressed || !this.isEditable) return;
    const item = this.itemAt(pressed.element);
    const own: Record<string, () => unknown> = {
      addItem: () => this.addItem(pressed.data.key),
      editItem: () => item && openSheet(item),
      showItem: () => item && showItem(item),
      deleteItem: () => item && this.deleteItem(item, pressed.ask),
      setTrack: () => this.actor.update({ [pressed.data.field ?? ""]: Number(pressed.data.value) }),
    };
    void (own[pressed.action] ?? gameOf(this.actor)?.controls[pressed.action])?.(this.actor, pressed);
  }

  private itemAt(element: HTMLElement): Item.Implementation | undefined {
    return this.actor.items.get(element.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
  }

  private async addItem(wanted: string | undefined): Promise<void> {
    const type = Item.TYPES.find((known) => known === wanted);
    if (!type) return;
    const sort = Math.max(0, ...this.actor.items.map((item) => item.sort)) + CONST.SORT_INTEGER_DENSITY;
    const name = localize("TP.sheet.newItem", { type: localize(`TYPES.Item.${type}`) });
    await this.actor.createEmbeddedDocuments("Item", [{ type, name, sort }], { renderSheet: true });
  }

  private async deleteItem(item: Item.Implementation, atOnce: boolean): Promise<void> {
    if (atOnce || (await confirmed(gameOf(item), "TP.sheet.deleteItem", { name: item.name })))
      await this.actor.items.get(item.id ?? "")?.delete();
  }
}
