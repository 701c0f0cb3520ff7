import { sum } from "../../dice/d6.ts";
import { actorFromUuid } from "../../foundry/actor-ref.ts";
import { openSheet } from "../../foundry/applications/open-sheet.ts";
import { WorkWindow, windowFor } from "../../foundry/applications/work-window.ts";
import type { ItemModel } from "../../foundry/data/item.ts";
import type { Pressed } from "../../foundry/dom/press.ts";
import { templatePath } from "../../foundry/dom/templates.ts";
import { localize, percent, refuse } from "../../foundry/i18n.ts";
import { type Somebody, actingAdventurer } from "../actions/acting.ts";
import { adventurerToMake, rollTraits } from "../actions/making.ts";
import { type Stock, barToTaking, basketOf, copyHeld, stock, toggleWare } from "../actions/shop.ts";
import { type AdventurerModel, adventurerOf } from "../models/adventurer.ts";
import { sixPasses } from "../models/settings.ts";
import { traitName } from "../models/traits.ts";
import { WeaponModel } from "../models/weapon.ts";
import { CLASSES, isUntrained } from "../rules/classes.ts";
import { gambleOdds } from "../rules/gamble.ts";
import { allowance, isTwoHanded } from "../rules/limits.ts";
import { formatTrait } from "../rules/trait-text.ts";
import { EXTRINSICS, INTRINSICS, type TraitId } from "../rules/traits.ts";
import { noteOn } from "./rows.ts";

/** Another view of the actor, so it keeps nothing of its own, and can be closed and taken up again at any point. */
class AdventurerBuilder extends WorkWindow {
  static override DEFAULT_OPTIONS = {
    ...WorkWindow.DEFAULT_OPTIONS,
    classes: ["tp-retra", "tp-rolling-up"],
    position: { width: 720, height: 720 },
    window: { title: "RETRA.making.rollUp", resizable: true },
  };

  static override PARTS = { builder: { template: templatePath("retra/builder") } };

  private readonly actor: Actor.Implementation;
  private readonly wares: Stock;
  /** One step at a time, each on the actor as the last left it, so that quick clicks cannot overspend or roll twice. */
  private steps: Promise<unknown> = Promise.resolve();

  constructor(actor: Actor.Implementation, wares: Stock) {
    super({});
    this.actor = actor;
    this.wares = wares;
  }

  protected override onWorldChange(): unknown {
    return actorFromUuid(this.actor.uuid) ? this.render() : this.close();
  }

  protected view(): object {
    const adventurer = adventurerOf(this.actor);
    if (!adventurer) return {};
    const { classId, rolled, traits } = adventurer;
    const traitView = (id: TraitId): object => ({
      id,
      name: traitName(id),
      text: formatTrait(traits[id]),
      note: noteOn(id, traits[id]),
      rolled: rolled.includes(id),
    });
    const { better, same, worse, unbeatable } = gambleOdds({ sixPasses: sixPasses() });
    return {
      name: this.actor.name,
      classes: CLASSES.map((id) => ({
        id,
        name: localize(`RETRA.classes.${id}`),
        about: localize(`RETRA.making.classes.${id}`),
        on: id === classId,
      })),
      extrinsics: EXTRINSICS.map(traitView),
      intrinsics: INTRINSICS.map(traitView),
      gamble: {
        better: percent(better),
        same: percent(same),
        worse: percent(worse),
        unbeatable: unbeatable > 0 && percent(unbeatable),
      },
      shelves: rolled.includes("wealth") && this.shelves(adventurer),
    };
  }

  private shelves(adventurer: AdventurerModel): object[] {
    const { traits, classId, training } = adventurer;
    const [most, basket] = [allowance(traits.wealth), basketOf(adventurer)];
    const wareView = (ware: ItemModel): object => {
      const { uuid, name, img } = ware.parent;
      const held = copyHeld(adventurer, ware) !== undefined;
      const tag = ware instanceof WeaponModel && isTwoHanded(ware, traits.mighty) && localize("RETRA.sheet.twoHanded");
      return { uuid, name, img, facts: ware.facts, held, tag, bar: !held && barToTaking(adventurer, ware) };
    };
    const shelf = (id: keyof Stock, spent: number, allowed: number): object => ({
      title: localize(`RETRA.shop.${id}`),
      budget: localize(`RETRA.shop.budgets.${id}`, { spent, allowed }),
      wares: this.wares[id].map(wareView),
    });
    const caster =
      !isUntrained(classId, training.magic ? ["magic"] : [], "magic") ||
      this.actor.items.some(({ type }) => type === "spell");
    return [
      shelf("weapons", sum(basket.weapons), most.weapons),
      shelf("armor", sum(basket.armor), most.armor),
      ...(caster ? [shelf("spells", 0, traits.clever.limit)] : []),
    ];
  }

  protected press(pressed: Pressed): void {
    this.steps = this.steps.then(() => this.step(pressed)).catch((error: unknown) => console.error(error));
  }

  private async step({ action, data: { key }, value }: Pressed): Promise<unknown> {
    const adventurer = actingAdventurer(this.actor);
    if (!adventurer) return undefined;
    const { weapons, armor, spells } = this.wares;
    const ware = [...weapons, ...armor, ...spells].find(({ parent }) => parent.uuid === key);
    if (ware) return toggleWare(adventurer, ware);
    if (action === "rename") return this.actor.update({ name: value });
    if (action === "chooseClass") return this.actor.update({ system: { classId: CLASSES.find((id) => id === key) } });
    if (action === "rollExtrinsics") return rollTraits(adventurer, EXTRINSICS);
    if (action === "gamble")
      return rollTraits(
        adventurer,
        INTRINSICS.filter((id) => id === key),
      );
    if (action !== "setOut") return undefined;
    if (!adventurer.rolled.includes("wealth")) return refuse("RETRA.making.rollFirst");
    await this.actor.update({ system: { made: true } });
    await this.close();
    return openSheet(this.actor);
  }
}

/** Opens the builder on the given adventurer, the user's own blank one, or a new one. */
export async function rollUp(actor?: Somebody): Promise<Actor.Implementation | undefined> {
  const blank = (await adventurerToMake(actor, localize("RETRA.making.newName")))?.parent;
  if (!blank) return undefined;
  const wares = await stock();
  await blank.sheet?.close();
  await windowFor(`build:${blank.uuid}`, () => new AdventurerBuilder(blank, wares)).render({ force: true });
  return blank;
}
