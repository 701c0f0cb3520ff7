import { toggleTarget } from "../combat/targets.ts";
import { gameOf, shownGames } from "../data/games.ts";
import { clickByKey, pressOf } from "../dom/press.ts";
import { partialsLoaded, templatePath } from "../dom/templates.ts";
import { Steady } from "./steady.ts";
import { pressTool, toolbars } from "./tools.ts";
import { trackerView } from "./tracker-rows.ts";

const Base = foundry.applications.sidebar.tabs.CombatTracker;
type Base = foundry.applications.sidebar.tabs.CombatTracker;

/** Foundry puts the rows on the context, where the types say that it returns them. */
type Context = foundry.applications.sidebar.tabs.CombatTracker.RenderContext &
  Partial<foundry.applications.sidebar.tabs.CombatTracker.TrackerContext>;

/** Foundry's tracker with rows of our own. Its header and footer stay as they are. */
export class SystemTracker extends Base {
  static override PARTS = { ...Base.PARTS, tracker: { template: templatePath("shared/tracker"), scrollable: [""] } };

  private readonly steady = new Steady();

  protected override async _prepareTrackerContext(
    context: Context,
    options: Parameters<Base["_prepareTrackerContext"]>[1],
  ): Promise<void> {
    await Promise.all([super._prepareTrackerContext(context, options), partialsLoaded()]);
    const view = this.viewed && trackerView(this.viewed, context.turns ?? []);
    const skin = view?.skin ?? shownGames()[0]?.id;
    Object.assign(context, { stages: view?.stages, skin, toolbars: toolbars(), isGM: game.user.isGM });
  }

  protected override _replaceHTML(
    parts: Record<string, HTMLElement>,
    content: HTMLElement,
    options: Parameters<Base["_replaceHTML"]>[2],
  ): void {
    this.steady.replace(parts, content, true, (changed) => super._replaceHTML(changed, content, options));
  }

  protected override _attachPartListeners(...args: Parameters<Base["_attachPartListeners"]>): void {
    super._attachPartListeners(...args);
    const [part, element] = args;
    if (part !== "tracker") return;
    element.addEventListener("change", (event) => this.press(event));
    element.addEventListener("keydown", clickByKey);
  }

  /** Foundry handles its header, its footer and each `combatant-control`, such as hiding a row. */
  protected override async _onClickAction(...args: Parameters<Base["_onClickAction"]>): Promise<void> {
    if (args[1].matches(".tp-tracker :not(.combatant-control)")) this.press(args[0]);
    else await super._onClickAction(...args);
  }

  private press(event: Event): void {
    pressTool(event);
    const pressed = pressOf(event);
    const combat = this.viewed;
    const combatant = combat?.combatants.get(
      pressed?.element.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId ?? "",
    );
    if (!pressed || !combat || !combatant) return;
    const { action, value } = pressed;
    const { actor } = combatant;
    if (action === "pickTarget") toggleTarget(combatant, pressed.ask);
    else if (action === "endTurn" && combat.combatant === combatant) void combat.nextTurn();
    else if (action === "overrideInitiative") void combat.setInitiative(combatant.id ?? "", Number(value));
    else if (actor) void gameOf(actor)?.controls[action]?.(actor, pressed);
  }
}
