/** The pieces of a view that both games' templates share. */
import type { ItemModel } from "../../foundry/data/item.ts";

/** One of a row of buttons or options, of which those that are `on` are chosen. */
export interface Choice {
  id: string | number;
  label: string;
  on: boolean;
}

/** What every row of an item shows. A row that is no item, such as bare hands, has no id. */
export interface ItemRow {
  id?: string | null;
  name: string;
  img?: string | null | undefined;
  facts?: string[];
  portable?: boolean;
}

export function itemRow({ parent: { id, name, img }, facts, isPortable }: ItemModel): ItemRow {
  return { id, name, img, facts, portable: isPortable };
}

/** A row of boxes for `templates/features/sheets/track.hbs`. */
export interface TrackView {
  field: string;
  label: string;
  value: number;
  max: number;
  /** A click on a box `sets` the value: it fills up to that box, or empties the last filled one. */
  boxes: { number: number; filled: boolean; sets: number }[];
}

/** Above this many boxes, a track is shown as a number alone. */
const MAX_BOXES = 20;

export function trackView(field: string, label: string, { value, max }: { value: number; max: number }): TrackView {
  const boxes = Array.from({ length: max > MAX_BOXES ? 0 : max }, (_, index) => ({
    number: index + 1,
    filled: index < value,
    sets: index + 1 === value ? index : index + 1,
  }));
  return { field, label, value, max, boxes };
}
