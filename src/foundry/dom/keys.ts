import { isElement, isInput } from "./elements.ts";
import { numberIn } from "./input.ts";

const STEPS: Record<string, number> = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };

/** Enter and Space click what cannot be a real button, such as a picture or a fold. Arrows step a number field or a track of boxes. */
export function onControlKey(event: KeyboardEvent): void {
  const { key, target } = event;
  if (!isElement(target)) return;
  const step = STEPS[key];
  const isPressable = target.role === "button" || target.matches("summary");
  const track = target.closest(".tp-track");
  if (isPressable && ["Enter", " "].includes(key)) target.click();
  else if (isInput(target) && target.min && step && ["ArrowUp", "ArrowDown"].includes(key)) stepNumber(target, step);
  else if (!isInput(target) && track && step) stepTrack(track, step);
  else return;
  // Foundry would also pause the game, or move the selected token.
  event.preventDefault();
  event.stopPropagation();
}

function stepNumber(input: HTMLInputElement, step: number): void {
  const value = (numberIn(input.value) ?? 0) + step;
  if (value < Number(input.min) || value > Number(input.max)) return;
  input.value = String(value);
  for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, { bubbles: true }));
}

function stepTrack(track: Element, step: number): void {
  const filled = track.querySelectorAll('[aria-pressed="true"]').length;
  track.querySelectorAll("button")[step > 0 ? filled : filled - 1]?.click();
}
