import { isElement } from "../dom/elements.ts";

/** Above this many boxes, a track is shown as a number alone. */
const MAX_BOXES = 20;

/** A row of boxes for `templates/shared/track.hbs`. A click fills up to a box, or empties the last filled one. */
export function trackView(field: string, label: string, { value, max }: { value: number; max: number }): object {
  const boxes = Array.from({ length: max > MAX_BOXES ? 0 : max }, (_, index) => ({
    number: index + 1,
    filled: index < value,
    sets: index + 1 === value ? index : index + 1,
  }));
  return { field, label, value, max, boxes };
}

const STEPS: Record<string, number> = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };

/** The arrow keys fill and empty a track. */
export function stepTrack(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  const track = isElement(event.target) ? event.target.closest(".tp-track") : null;
  if (!step || !track) return;
  // Foundry would also move the selected token.
  event.preventDefault();
  event.stopPropagation();
  const filled = track.querySelectorAll('[aria-pressed="true"]').length;
  track.querySelectorAll("button")[step > 0 ? filled : filled - 1]?.click();
}
