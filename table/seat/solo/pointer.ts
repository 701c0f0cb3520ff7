import { arrow, autoUpdate, computePosition, flip, offset, shift } from "@floating-ui/dom";
import type { Hint, Square } from "../../samples/sample.ts";
import { find, h } from "../../shared/dom.ts";
import { world } from "../map/board.ts";

/** Leaves a token's name in view. */
const GAP = 24;

function refuge({ column, row }: Square): HTMLElement {
  return h("div.refuge", { style: `left: calc(${column} * var(--square)); top: calc(${row} * var(--square))` });
}

/** What the box keeps clear of: all that is ringed, and from the left also the rest of its panel. */
function outlineOf(elements: HTMLElement[], side: Hint["side"]): DOMRect {
  const boxes = elements.map((element) => element.getBoundingClientRect());
  const panel = side === "left" ? elements[0]?.closest("#sidebar, #chat") : undefined;
  const left = panel?.getBoundingClientRect().left ?? Math.min(...boxes.map((box) => box.left));
  const top = Math.min(...boxes.map((box) => box.top));
  const [right, bottom] = [Math.max(...boxes.map((box) => box.right)), Math.max(...boxes.map((box) => box.bottom))];
  return new DOMRect(left, top, right - left, bottom - top);
}

async function place(box: HTMLElement, elements: HTMLElement[], side: Hint["side"]): Promise<void> {
  // The tracker may have been drawn again, and the coach will soon point at the new row.
  if (!elements.every(({ isConnected }) => isConnected)) return;
  const tip = find(".arrow", box);
  const reference = { getBoundingClientRect: (): DOMRect => outlineOf(elements, side) };
  const { x, y, placement, middlewareData } = await computePosition(reference, box, {
    strategy: "fixed",
    placement: side,
    middleware: [
      offset(elements[0]?.matches(".token") ? GAP : GAP / 2),
      flip({ fallbackAxisSideDirection: "start", crossAxis: false }),
      shift({ padding: 6 }),
      arrow({ element: tip, padding: 12 }),
    ],
  });
  box.dataset.side = placement;
  Object.assign(box.style, { left: `${x}px`, top: `${y}px` });
  tip.style.setProperty("--along", `${middlewareData.arrow?.x ?? middlewareData.arrow?.y}px`);
}

/** Rings the elements, and keeps the box beside them until the function that it returns is called. */
export function pointAt(box: HTMLElement, elements: HTMLElement[], { side, to }: Hint): () => void {
  const [anchor] = elements;
  if (!anchor) throw new Error("A hint has nothing to point at.");
  const square = to && world.appendChild(refuge(to));
  for (const element of elements) element.toggleAttribute("data-hinted", true);
  // A window that the hint is not about covers it.
  box.toggleAttribute("data-over-windows", anchor.closest(".application") !== null);
  if (anchor.closest("#combat, #chat")) anchor.scrollIntoView({ block: "nearest" });
  const stop = autoUpdate(anchor, box, () => void place(box, elements, side));
  return () => {
    stop();
    square?.remove();
    for (const element of elements) element.removeAttribute("data-hinted");
  };
}
