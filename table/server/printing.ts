/** A browser would print the bar, and of each frame only what fits its box. So this page prints a copy of one seat. */
import { h } from "../shared/dom.ts";

/** The frames of the seats in view, with the one that was used last at the end. */
const used = new Set<HTMLIFrameElement>();

/** The seats' styles, switched off. They are loaded ahead, since printing does not wait for a stylesheet. */
let seatStyles: Element[] | undefined;

function stylesOf(page: Document): Element[] {
  return [...page.head.querySelectorAll('style, link[rel="stylesheet"]')];
}

function switchOn(styles: Element[], isOn: boolean): void {
  for (const style of styles) style.setAttribute("media", isOn ? "all" : "not all");
}

/** Takes a seat that has started as one that may be printed. */
export function offerForPrinting(frame: HTMLIFrameElement): void {
  const page = frame.contentDocument;
  if (!page) return;
  const use = (): unknown => used.delete(frame) && used.add(frame);
  for (const type of ["pointerdown", "keydown"]) page.addEventListener(type, use, { capture: true });
  for (const old of used) if (!old.isConnected) used.delete(old);
  used.add(frame);
  if (seatStyles) return;
  seatStyles = stylesOf(page).map((style) => document.importNode(style, true));
  switchOn(seatStyles, false);
  document.head.append(...seatStyles);
  addEventListener("beforeprint", copySeat);
}

/** Until the printing ends, this page is the seat that was used last, of those with a window open if any has one. */
function copySeat(): void {
  const seats = [...used].flatMap((frame) => frame.contentDocument?.body ?? []);
  const seat = seats.findLast((body) => body.querySelector(":scope > .application")) ?? seats.at(-1);
  if (!seat) return;
  const { body } = document;
  const { className } = body;
  const styles = seatStyles ?? [];
  const ownStyles = stylesOf(document).filter((style) => !styles.includes(style));
  const copies = [
    h("style", "#bar, #earlier, #unsaved, body > main { display: none }"),
    ...Array.from(seat.children, (child) => document.importNode(child, true)),
  ];
  const show = (isSeat: boolean): void => {
    switchOn(ownStyles, !isSeat);
    switchOn(styles, isSeat);
    body.className = isSeat ? seat.className : className;
    if (isSeat) body.append(...copies);
    else for (const copy of copies) copy.remove();
  };
  show(true);
  addEventListener("afterprint", () => show(false), { once: true });
}
