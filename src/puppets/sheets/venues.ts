/** Where the Guide makes a venue, stocks it, and takes the party there. */
import { uniqBy } from "es-toolkit";
import { isCopy } from "../../features/fights/index.ts";
import type { ApplicationOptions } from "../../foundry/applications/application-mixin.ts";
import { openSheet } from "../../foundry/applications/open-sheet.ts";
import { SystemWindow, windowFor } from "../../foundry/applications/window.ts";
import { modelsOf } from "../../foundry/data/item.ts";
import { actionEvent } from "../../foundry/dom/action-event.ts";
import { isInput } from "../../foundry/dom/elements.ts";
import { commitField } from "../../foundry/dom/input.ts";
import { templatePath } from "../../foundry/dom/templates.ts";
import { localize } from "../../foundry/i18n.ts";
import { plainEquipment } from "../actions/build-offers.ts";
import { folderFor, foldersOf, homeIdOf } from "../actions/own-venues.ts";
import { holidayAt } from "../actions/vacation.ts";
import { askToDeleteVenue, askToRenameVenue } from "../actions/venue.ts";
import { EquipmentModel } from "../models/equipment.ts";
import {
  NOWHERE,
  STANDARD_VENUES,
  type Venue,
  goTo,
  knownVenue,
  newVenueId,
  ownVenues,
  venue,
  venueName,
  venueNow,
} from "../models/venue.ts";
import { KINDS } from "../rules/equipment.ts";

type Held = Actor.Implementation | Item.Implementation;

interface VenuesView {
  choices: { id: string; label: string; selected: boolean }[];
  /** Only a venue of the Guide's own has any. */
  rows: { key: string; label: string; held: Held[] }[];
  /** The name of the party's venue, while another is on show. */
  elsewhere: string | undefined;
}

/** The name of a venue that comes with the system only picks it, since an empty namesake would hide its shelf. */
async function makeVenue(typed: string): Promise<Venue> {
  const made = knownVenue(typed) ?? { id: newVenueId(), name: typed };
  if (!STANDARD_VENUES.includes(made)) await Promise.all([folderFor(made, "Item"), folderFor(made, "Actor")]);
  return made;
}

async function stock(here: Venue, name: string, key: string): Promise<unknown> {
  const kind = KINDS.find((known) => known === key);
  if (!kind) return Actor.create({ type: "local", name, folder: await folderFor(here, "Actor") });
  const data: object = plainEquipment(kind);
  return Item.create({ ...data, type: "equipment", name, folder: await folderFor(here, "Item") });
}

function rowsOf(here: Venue): VenuesView["rows"] {
  const goods = modelsOf(
    game.items.filter((item) => homeIdOf(item) === here.id),
    EquipmentModel,
  );
  return [
    ...KINDS.map((key) => ({
      key,
      label: localize(`PUPPETS.kinds.${key}`),
      held: goods.filter(({ kind }) => kind === key).map(({ parent }) => parent),
    })),
    {
      key: "local",
      label: localize("PUPPETS.venue.locals"),
      held: game.actors.filter((actor) => homeIdOf(actor) === here.id && !isCopy(actor)),
    },
  ];
}

class Venues extends SystemWindow<VenuesView> {
  static override DEFAULT_OPTIONS: ApplicationOptions = {
    classes: ["tp-puppets", "tp-venues"],
    window: { title: "PUPPETS.tools.venue" },
    position: { width: 620 },
    actions: {
      pick(this: Venues, event: Event, field: HTMLElement): void {
        this.#picked = this.#choices.find(({ id }) => id === actionEvent(event, field).value);
      },
      async travel(this: Venues): Promise<void> {
        await holidayAt(this.#shown);
      },
      stay(this: Venues): Promise<void> {
        return goTo(this.#shown);
      },
      renameVenue(this: Venues): Promise<void> {
        return askToRenameVenue(this.#shown);
      },
      async deleteVenue(this: Venues): Promise<void> {
        if (await askToDeleteVenue(this.#shown)) this.#picked = undefined;
        await this.render();
      },
      open: async (_event: Event, { dataset }: HTMLElement) => {
        const held = game.items.get(dataset.key ?? "") ?? game.actors.get(dataset.key ?? "");
        if (held) await openSheet(held);
      },
    },
  };

  static override PARTS = { venues: { template: templatePath("puppets/venues") } };

  /** Preparing a venue does not move the party, whose rolls still belong to the trip that they are on. */
  #picked: Venue | undefined;

  get #shown(): Venue {
    return this.#picked ? venueNow(this.#picked) : venue();
  }

  get #choices(): Venue[] {
    return uniqBy([NOWHERE, ...STANDARD_VENUES, ...ownVenues(), venue(), this.#shown], ({ id }) => id);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing || !isInput(event.target)) return;
      event.preventDefault();
      void this.#useNames();
    });
  }

  /** Only Enter makes anything, so a name that is abandoned leaves nothing behind. */
  async #useNames(): Promise<void> {
    const here = this.#shown;
    const fields = [...this.element.querySelectorAll("input")].filter((field) => field.value.trim());
    const typed = fields
      .filter((field) => commitField(field) !== undefined)
      .map((field) => ({ field, name: field.value.trim() }));
    for (const { field } of typed) field.value = "";
    for (const { field, name } of typed) {
      if (field.name === "made") this.#picked = await makeVenue(name);
      else await stock(here, name, field.name);
    }
    await this.render();
  }

  protected view(): VenuesView {
    const [shown, now] = [this.#shown, venue()];
    return {
      choices: this.#choices.map((each) => ({ id: each.id, label: venueName(each), selected: each.id === shown.id })),
      rows: foldersOf(shown.id).length > 0 ? rowsOf(shown) : [],
      elsewhere: shown.id === now.id ? undefined : venueName(now),
    };
  }
}

export async function openVenues(): Promise<void> {
  await windowFor("venues", () => new Venues()).render({ force: true });
}
