import { clamp } from "es-toolkit";
import { find, followPointer, h, icon, iconButton } from "../../shared/dom.ts";
import { say } from "../../shared/words.ts";
import type { ApplicationV2 } from "./application.ts";

export interface Position {
  left?: number;
  top?: number;
  width?: number | "auto";
  height?: number | "auto";
}

export interface Frame {
  header: HTMLElement;
  title: HTMLElement;
  content: HTMLElement;
}

const MARGIN = 6;
/** How much of a title bar stays in reach. */
const GRIP = 140;
const CASCADE = 22;
let topmost = 100;

export function bringToFront(element: HTMLElement): void {
  element.style.zIndex = String(++topmost);
}

/** Sizes and places a window in the room that the layout gives it. Its user may drag or resize it beyond that. */
export function placeWindow(element: HTMLElement, position: Position): void {
  const free = element.classList.contains("dragged");
  const room = find("#window-room").getBoundingClientRect();
  const [roomX, roomY] = [room.width - 2 * MARGIN, room.height - 2 * MARGIN];
  const length = (size: Position["width"]): string => (typeof size === "number" ? `${size}px` : "");
  const limits = element.classList.contains("resized")
    ? { maxWidth: "100%", maxHeight: `calc(100% - ${2 * MARGIN}px)` }
    : { maxWidth: `${roomX}px`, maxHeight: `${roomY}px` };
  Object.assign(element.style, { width: length(position.width), height: length(position.height), ...limits });
  const [spareX, spareY] = [roomX - element.offsetWidth, roomY - element.offsetHeight];
  const offset = ((document.querySelectorAll("body > .application").length - 1) % 5) * CASCADE;
  const [left, top] = [position.left ?? spareX / 2 + offset, position.top ?? spareY / 3 + offset];
  position.left = free
    ? clamp(left, GRIP - element.offsetWidth, innerWidth - GRIP)
    : clamp(left, MARGIN, MARGIN + Math.max(0, spareX));
  position.top = free ? clamp(top, 0, innerHeight - GRIP / 4) : clamp(top, MARGIN, MARGIN + Math.max(0, spareY));
  Object.assign(element.style, { left: `${position.left}px`, top: `${position.top}px` });
}

/** Gives an application's element its title bar, which drags it and folds it on a double click. */
export function buildFrame(app: ApplicationV2): Frame {
  const { element, options } = app;
  const title = h("h1.window-title");
  const fold = (): void => {
    element.classList.toggle("minimized");
    app.setPosition();
  };
  const folder = options.window.resizable && iconButton(say("Fold or unfold window"), "minus", fold);
  const closing = { class: "header-control", "data-action": "close", "aria-label": say("Close window") };
  const closer = h("button", closing, icon("xmark"));
  const header = h("header.window-header", title, folder, closer);
  const content = h("section.window-content");
  content.classList.add(...(options.window.contentClasses ?? []));
  title.addEventListener("dblclick", fold);
  title.addEventListener("pointerdown", (event) => {
    const { offsetLeft, offsetTop } = element;
    followPointer(event, (dx, dy) => {
      element.classList.add("dragged");
      app.setPosition({ left: offsetLeft + dx, top: offsetTop + dy });
    });
  });
  const resize = (event: PointerEvent): void => {
    const { offsetWidth, offsetHeight } = element;
    event.preventDefault();
    followPointer(event, (dx, dy) => {
      element.classList.add("resized");
      app.setPosition({ width: offsetWidth + dx, height: offsetHeight + dy });
    });
  };
  element.classList.add("application");
  element.addEventListener("pointerdown", () => app.bringToFront());
  element.append(header, content);
  if (options.window.resizable) element.append(h("div.window-resize-handle", { onpointerdown: resize }));
  return { header, title, content };
}
