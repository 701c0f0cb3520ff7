/** Where the Guide picks a venue, makes one, and stocks it. */
import type { ApplicationOptions } from "../../foundry/applications/application-mixin.ts";
import { openSheet } from "../../foundry/applications/open-sheet.ts";
import { SystemWindow, windowFor } from "../../foundry/applications/window.ts";
import { modelsOf } from "../../foundry/data/item.ts";
import { actionEvent } from "../../foundry/dom/action-event.ts";
import { isInput } from "../../foundry/dom/elements.ts";
import { templatePath } from "../../foundry/dom/templates.ts";
import { localize } from "../../foundry/i18n.ts";
import { plainEquipment } from "../actions/build-offers.ts";
import { folderFor, isFrom, ownVenue, ownVenues } from "../actions/own-venues.ts";
import { setVenue } from "../actions/venue.ts";
import { venueName } from "../chat/postcard.ts";
import { EquipmentModel } from "../models/equipment.ts";
import { VENUES, venue } from "../models/settings.ts";
import { KINDS } from "../rules/equipment.ts";

type Held = Actor.Implementation | Item.Implementation;

interface VenuesView {
  choices: { name: string; label: string; selected: boolean }[];
  /** Only a venue of the Guide's own has any. */
  rows: { key: string; label: string; held: Held[] }[];
}

/** An action that takes the name out of its field, so that it is used once. */
function named(
  use: (name: string, key: string) => Promise<unknown>,
): (event: Event, field: HTMLElement) => Promise<void> {
  return async (_event, field) => {
    if (!isInput(field)) return;
    const name = field.value.trim();
    field.value = "";
    if (name) await use(name, field.dataset.key ?? "");
  };
}

async function makeVenue(typed: string): Promise<void> {
  const name = ownVenue(typed) ?? typed;
  await Promise.all([folderFor(name, "Item"), folderFor(name, "Actor")]);
  await setVenue(name);
}

async function stock(name: string, key: string): Promise<unknown> {
  const [here, kind] = [ownVenue(venue()), KINDS.find((known) => known === key)];
  if (!here) return undefined;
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
    { key: "local", label: localize("PUPPETS.venue.locals"), held: game.actors.filter((actor) => isFrom(here, actor)) },
  ];
}

class Venues extends SystemWindow<VenuesView> {
  static override DEFAULT_OPTIONS: ApplicationOptions = {
    classes: ["tp-puppets", "tp-venues"],
    window: { title: "PUPPETS.tools.venue" },
    position: { width: 620 },
    actions: {
      pick: (event: Event, field: HTMLElement) => setVenue(actionEvent(event, field).value),
      make: named(makeVenue),
      stock: named(stock),
      open: async (_event: Event, { dataset }: HTMLElement) => {
        const held = game.items.get(dataset.key ?? "") ?? game.actors.get(dataset.key ?? "");
        if (held) await openSheet(held);
      },
    },
  };

  static override PARTS = { venues: { template: templatePath("puppets/venues") } };

  protected view(): VenuesView {
    const own = ownVenue(venue());
    const now = own ?? venue();
    const names = new Set(["", ...VENUES.map((id) => localize(`PUPPETS.venues.${id}`)), ...ownVenues(), now]);
    return {
      choices: [...names].map((name) => ({ name, label: venueName(name), selected: name === now })),
      rows: own ? rowsOf(own) : [],
    };
  }
}

export async function openVenues(): Promise<void> {
  await windowFor("venues", () => new Venues()).render({ force: true });
}
