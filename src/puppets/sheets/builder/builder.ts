import type { ApplicationOptions } from "../../../foundry/applications/application-mixin.ts";
import { openSheet } from "../../../foundry/applications/open-sheet.ts";
import { SystemWindow, isOpen, windowFor } from "../../../foundry/applications/window.ts";
import { type ActionEvent, actionEvent } from "../../../foundry/dom/action-event.ts";
import { itemIdAt } from "../../../foundry/dom/elements.ts";
import { templatePath } from "../../../foundry/dom/templates.ts";
import { localize } from "../../../foundry/i18n.ts";
import { documentAt } from "../../../foundry/uuid.ts";
import { chooseTalent, drawSurprise, pack, randomName, setPoints, syncSkills } from "../../actions/build-choices.ts";
import type { Draft } from "../../actions/build-draft.ts";
import { type Shelf, loadCatalogue, shelvesOf, venueShelf } from "../../actions/build-offers.ts";
import { draftFor, isBlank, saveDraft } from "../../actions/build.ts";
import { type BuilderView, builderView } from "./view.ts";

/** What the odds of attacks are shown against at first: a puppet in middling armor. */
const USUAL_ARMOR = 12;

/** Drafts that were neither saved nor cancelled, so that closing the builder loses no choice. */
const unfinished = new Map<string, Draft>();

type BuilderAction = (this: Builder, event: Event, target: HTMLElement) => Promise<void>;

/** An action of the builder's. None is taken while the draft is being saved. */
function choice(choose: (builder: Builder, event: ActionEvent) => unknown): BuilderAction {
  return async function (event, target) {
    if (!this.saving) await choose(this, actionEvent(event, target));
  };
}

/** A booking form on one page. Nothing is written until it is saved. */
class Builder extends SystemWindow<BuilderView> {
  static override DEFAULT_OPTIONS: ApplicationOptions = {
    classes: ["tp-puppets", "tp-builder"],
    position: { width: 880, height: 800 },
    actions: {
      name: choice(({ draft }, { value }) => Object.assign(draft, { name: value.trim(), isNamed: true })),
      talent: choice(({ draft }, { data }) => chooseTalent(draft, data.key ?? "")),
      points: choice(({ draft }, { element, data }) => setPoints(draft, itemIdAt(element), Number(data.value))),
      shelf: choice((builder, { value }) => (builder.chosenShelf = value)),
      pack: choice(({ draft, shelf }, { data }) => {
        const good = shelf?.goods[Number(data.key)];
        if (good) pack(draft, good);
      }),
      rename: choice(({ draft }, { element, value }) => draft.edit(itemIdAt(element), { name: value.trim() })),
      ready: choice(({ draft }, { data }) => (draft.outfit.readied = data.value ?? "")),
      wear: choice(({ draft }, { data }) => (draft.outfit.worn = data.value ?? "")),
      remove: choice(({ draft }, { element }) => draft.remove(itemIdAt(element))),
      restore: choice(({ draft }, { data }) => draft.removed.delete(data.key ?? "")),
      against: choice((builder, { value }) => (builder.against = Number(value))),
      surprise: choice((builder) => builder.surprise()),
      cancel: choice((builder) => builder.discard()),
      save: choice((builder) => builder.save()),
    },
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
  saving = false;

  constructor(draft: Draft, catalogue: readonly Item.Implementation[]) {
    super();
    this.draft = draft;
    this.catalogue = catalogue;
    if (!draft.actor) draft.name ??= randomName();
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
    if (!this.draft.actor && !this.draft.isNamed) this.draft.name = randomName();
  }

  /** Saves, closes and shows the sheet. If saving fails, the window stays with every choice in it. */
  async save(): Promise<Actor.Implementation | undefined> {
    if (this.saving) return undefined;
    this.saving = true;
    const actor = await saveDraft(this.draft).finally(() => (this.saving = false));
    if (!actor) return undefined;
    await this.discard();
    await openSheet(actor);
    return actor;
  }

  private async discard(): Promise<void> {
    if (unfinished.get(subjectOf(this.draft)) === this.draft) unfinished.delete(subjectOf(this.draft));
    await this.close();
  }

  protected view(): BuilderView {
    const { draft, against, shelf } = this;
    syncSkills(draft);
    return builderView(draft, { against, shelf, shelves: shelvesOf(this.catalogue) });
  }

  protected override onWorldChange(): unknown {
    const { actor } = this.draft;
    return actor && documentAt(actor.uuid) === null ? this.discard() : super.onWorldChange();
  }
}

/** Puppets whose surprise is being saved. They still look blank, and a second one would double their luggage. */
const underway = new Set<string>();

function subjectOf({ actor }: Draft): string {
  return `build:${actor?.uuid ?? "new"}`;
}

/** The open builder for a draft's puppet, or else a new one that takes up any unfinished draft. */
function builderFor(fresh: Draft, catalogue: readonly Item.Implementation[]): Builder {
  const subject = subjectOf(fresh);
  const draft = unfinished.get(subject) ?? fresh;
  unfinished.set(subject, draft);
  return windowFor(subject, () => new Builder(draft, catalogue));
}

/** Opens the builder on a puppet, or on a new one. */
export async function openBuilder(actor?: Actor.Implementation): Promise<void> {
  const draft = draftFor(actor);
  if (!draft) return;
  await builderFor(draft, await loadCatalogue()).render({ force: true });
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
    const open = builderFor(draft, catalogue);
    open.surprise();
    await open.render({ force: true });
    return undefined;
  }
  if (draft.actor) unfinished.delete(subject);
  const unseen = new Builder(draft, catalogue);
  unseen.surprise();
  underway.add(subject);
  return unseen.save().finally(() => underway.delete(subject));
}
