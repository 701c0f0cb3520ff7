import { openSheet } from "../../../foundry/applications/open-sheet.ts";
import { WorkWindow, isOpen, windowFor } from "../../../foundry/applications/work-window.ts";
import type { Pressed } from "../../../foundry/dom/press.ts";
import { templatePath } from "../../../foundry/dom/templates.ts";
import { localize } from "../../../foundry/i18n.ts";
import { chooseTalent, drawSurprise, pack, randomName, setPoints, syncSkills } from "../../actions/build-choices.ts";
import type { Draft } from "../../actions/build-draft.ts";
import { type Shelf, loadCatalogue, shelvesOf, venueShelf } from "../../actions/build-offers.ts";
import { draftFor, isBlank, saveDraft } from "../../actions/build.ts";
import { builderView } from "./view.ts";

/** What the odds of attacks are shown against at first: a puppet in middling armor. */
const USUAL_ARMOR = 12;

/** A booking form on one page. Nothing is written until it is saved. */
class Builder extends WorkWindow {
  static override DEFAULT_OPTIONS = {
    ...WorkWindow.DEFAULT_OPTIONS,
    classes: ["tp-puppets", "tp-builder"],
    position: { width: 880, height: 800 },
  };

  static override PARTS = {
    head: { template: templatePath("puppets/builder/head") },
    talents: { template: templatePath("puppets/builder/talents") },
    skills: { template: templatePath("puppets/builder/skills") },
    luggage: { template: templatePath("puppets/builder/luggage") },
    shop: { template: templatePath("puppets/builder/shop") },
    stub: { template: templatePath("puppets/builder/stub") },
  };

  private readonly draft: Draft;
  private readonly catalogue: readonly Item.Implementation[];
  /** Until one is chosen, it follows the venue. */
  private chosenShelf: string | undefined;
  private against = USUAL_ARMOR;
  /** A surprise may name the puppet only while nobody else has. */
  private named: boolean;
  private saving = false;

  constructor(draft: Draft, catalogue: readonly Item.Implementation[]) {
    super();
    this.draft = draft;
    this.catalogue = catalogue;
    this.named = draft.actor !== undefined;
    if (!this.named) draft.name = randomName();
  }

  override get title(): string {
    const { actor } = this.draft;
    return actor ? localize("PUPPETS.builder.titleFor", { name: actor.name }) : localize("PUPPETS.builder.title");
  }

  private get shelf(): Shelf | undefined {
    const shelves = shelvesOf(this.catalogue);
    const wanted = this.chosenShelf ?? venueShelf();
    return shelves.find(({ id }) => id === wanted) ?? shelves.find(({ id }) => id === "plain");
  }

  surprise(): void {
    drawSurprise(this.draft, this.shelf?.goods ?? []);
    if (!this.named) this.draft.name = randomName();
  }

  /** Saves, closes and shows the sheet. If saving fails, the window stays with every choice in it. */
  async save(): Promise<Actor.Implementation | undefined> {
    if (this.saving) return undefined;
    this.saving = true;
    const actor = await saveDraft(this.draft).finally(() => (this.saving = false));
    if (!actor) return undefined;
    await this.close();
    await openSheet(actor);
    return actor;
  }

  protected view(): object {
    const { draft, against, shelf } = this;
    syncSkills(draft);
    return builderView(draft, { against, shelf, shelves: shelvesOf(this.catalogue) });
  }

  protected press({ action, data, value, element }: Pressed): unknown {
    const { draft } = this;
    const key = data.key ?? "";
    const id = element.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "";
    const good = (): unknown => {
      const found = this.shelf?.goods[Number(key)];
      return found && pack(draft, found);
    };
    const deeds: Record<string, () => unknown> = {
      name: () => ([draft.name, this.named] = [value.trim(), true]),
      talent: () => chooseTalent(draft, key),
      points: () => setPoints(draft, id, Number(data.value)),
      shelf: () => (this.chosenShelf = value),
      pack: good,
      rename: () => draft.edit(id, { name: value.trim() }),
      ready: () => (draft.outfit.readied = data.value ?? ""),
      wear: () => (draft.outfit.worn = data.value ?? ""),
      remove: () => draft.remove(id),
      restore: () => draft.removed.delete(key),
      against: () => (this.against = Number(value)),
      surprise: () => this.surprise(),
      cancel: () => this.close(),
      save: () => this.save(),
    };
    return this.saving ? undefined : deeds[action]?.();
  }

  protected override onWorldChange(): unknown {
    const { actor } = this.draft;
    return actor && foundry.utils.fromUuidSync(actor.uuid) === null ? this.close() : super.onWorldChange();
  }
}

/** Puppets whose surprise is being saved. They still look blank, and a second one would double their luggage. */
const underway = new Set<string>();

function subjectOf({ actor }: Draft): string {
  return `build:${actor?.uuid ?? "new"}`;
}

/** Opens the builder on a puppet, or on a new one. */
export async function openBuilder(actor?: Actor.Implementation): Promise<void> {
  const draft = draftFor(actor);
  if (!draft) return;
  const catalogue = await loadCatalogue();
  await windowFor(subjectOf(draft), () => new Builder(draft, catalogue)).render({ force: true });
}

/**
 * Gives a blank or new puppet a random build at once, and resolves to it.
 * For a puppet that has a build, or is in the builder already, the random one is only shown in the builder, to be saved or not.
 */
export async function surpriseMe(actor?: Actor.Implementation): Promise<Actor.Implementation | undefined> {
  const draft = draftFor(actor);
  if (!draft) return undefined;
  const catalogue = await loadCatalogue();
  const subject = subjectOf(draft);
  if (draft.actor && (!isBlank(draft.actor) || isOpen(subject) || underway.has(subject))) {
    const open = windowFor(subject, () => new Builder(draft, catalogue));
    open.surprise();
    await open.render({ force: true });
    return undefined;
  }
  const unseen = new Builder(draft, catalogue);
  unseen.surprise();
  underway.add(subject);
  return unseen.save().finally(() => underway.delete(subject));
}
