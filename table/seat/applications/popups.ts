import DOMPurify from "dompurify";
import { clamp } from "es-toolkit";
import { button, closest, h } from "../../shared/dom.ts";
import { i18n } from "../i18n.ts";

export type MenuEntry = [label: string, icon: string, run: () => unknown];

/** Shows an element at a point, kept inside the seat. */
function pop(element: HTMLElement, x: number, y: number): void {
  document.body.append(element);
  element.showPopover();
  element.style.left = `${clamp(x, 4, innerWidth - element.offsetWidth - 4)}px`;
  element.style.top = `${clamp(y, 4, innerHeight - element.offsetHeight - 4)}px`;
}

/** A menu that loses the focus may be in the middle of being removed, so it is only hidden. */
export function hideMenu(menu: HTMLElement): void {
  if (menu.hasAttribute("popover")) menu.hidePopover();
  menu.hidden = true;
}

export function closeMenu(): void {
  document.getElementById("context-menu")?.remove();
}

/** Given a row, the menu hangs from inside it, as one of Foundry's does unless it is `fixed`. */
export function showMenu(event: MouseEvent, entries: (MenuEntry | false)[], row?: HTMLElement | null): void {
  event.preventDefault();
  closeMenu();
  const buttons = entries.filter((entry) => !!entry).map((entry) => button(...entry));
  if (!buttons.length) return;
  const menu: HTMLElement = h(
    "nav",
    { id: "context-menu", popover: !row && "manual", onclick: () => menu.remove() },
    ...buttons,
  );
  menu.addEventListener("focusout", ({ relatedTarget }) => menu.contains(relatedTarget as Node) || hideMenu(menu));
  const anchor = (event.target as Element).getBoundingClientRect();
  row?.style.setProperty("position", "relative");
  if (row) row.append(menu);
  else pop(menu, event.clientX || anchor.left, event.clientY || anchor.bottom);
  buttons[0]?.focus();
}

/** As in Foundry, `data-tooltip` is a key or HTML, and only `data-tooltip-text` is text. */
export function activateTooltips(): void {
  const tooltip = h("aside", { id: "tooltip", role: "tooltip", popover: "manual" });
  let timer = 0;
  const hide = (): void => {
    clearTimeout(timer);
    tooltip.remove();
  };
  const show = (owner: HTMLElement): void => {
    const { tooltip: key, tooltipText, tooltipHtml } = owner.dataset;
    const html = tooltipHtml ?? i18n.localize(key ?? "");
    if (html) tooltip.innerHTML = DOMPurify.sanitize(html);
    else tooltip.textContent = tooltipText ?? owner.ariaLabel;
    if (!owner.isConnected || !tooltip.textContent) return;
    const { left, width, top, bottom } = owner.getBoundingClientRect();
    pop(tooltip, 0, 0);
    const below = bottom + tooltip.offsetHeight + 10 < innerHeight;
    pop(tooltip, left + (width - tooltip.offsetWidth) / 2, below ? bottom + 6 : top - tooltip.offsetHeight - 6);
  };
  addEventListener("pointerover", (event) => {
    const owner = closest(event, "[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
    hide();
    if (owner) timer = setTimeout(() => show(owner), 400);
  });
  for (const type of ["pointerdown", "pointerout"]) addEventListener(type, hide);
}
