/** Where the Guide makes a venue, stocks it, and takes the party there. */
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
import { folderFor, foldersOf, isFrom, ownVenue, ownVenues, venueOf } from "../actions/own-venues.ts";
import { travelTo } from "../actions/vacation.ts";
import { askToDeleteVenue, askToRenameVenue, setVenue, venueCalled } from "../actions/venue.ts";
import { EquipmentModel } from "../models/equipment.ts";
import { venue } from "../models/settings.ts";
import { VENUE_NAMES, venueName } from "../models/stored-names.ts";
import { KINDS } from "../rules/equipment.ts";

type Held = Actor.Implementation | Item.Implementation;

interface VenuesView {
  choices: { name: string; label: string; selected: boolean }[];
  /** Only a venue of the Guide's own has any. */
  rows: { key: string; label: string; held: Held[] }[];
  /** The name of the party's venue, while another is on show. */
  elsewhere: string | undefined;
}

/** The name of a venue that comes with the system only picks it, since an empty namesake would hide its shelf. */
async function makeVenue(typed: string): Promise<string> {
  const known = venueCalled(typed);
  if (known && !ownVenue(typed)) return known;
  const name = known ?? typed;
  await Promise.all([folderFor(name, "Item"), folderFor(name, "Actor")]);
  return name;
}

async function stock(here: string, name: string, key: string): Promise<unknown> {
  const kind = KINDS.find((known) => known === key);
  if (!kind) return Actor.create({ type: "local", name, folder: await folderFor(here, "Actor") });
  const data: object = plainEquipment(kind);
  return Item.create({ ...data, type: "equipment", name, folder: await folderFor(here, "Item") });
}

function rowsOf(here: string): VenuesView["rows"] {
  const goods = modelsOf(
    game.items.filter((item) => isFrom(here, item)),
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
      held: game.actors.filter((actor) => isFrom(here, actor) && !isCopy(actor)),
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
        this.#pick(actionEvent(event, field).value);
      },
      async travel(this: Venues): Promise<void> {
        await travelTo(this.#shown);
      },
      stay(this: Venues): Promise<void> {
        return setVenue(this.#shown);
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
  #picked: string | Folder.Implementation | undefined;

  /** One of the Guide's own is remembered by a folder, since it may be renamed. */
  #pick(name: string): void {
    this.#picked = name && (foldersOf(name)[0] ?? name);
  }

  get #shown(): string {
    const name = typeof this.#picked === "object" ? venueOf(this.#picked) : (this.#picked ?? venue());
    return ownVenue(name) ?? name;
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
      if (field.name === "made") this.#pick(await makeVenue(name));
      else await stock(here, name, field.name);
    }
    await this.render();
  }

  protected view(): VenuesView {
    const [shown, now] = [this.#shown, ownVenue(venue()) ?? venue()];
    const names = new Set(["", ...Object.values(VENUE_NAMES), ...ownVenues(), now, shown]);
    return {
      choices: [...names].map((name) => ({ name, label: venueName(name), selected: name === shown })),
      rows: ownVenue(shown) ? rowsOf(shown) : [],
      elsewhere: shown === now ? undefined : venueName(now),
    };
  }
}

export async function openVenues(): Promise<void> {
  await windowFor("venues", () => new Venues()).render({ force: true });
}
