/**
 * Commands that hold links, such as `[[/fight 6 @UUID[…]]]`. Foundry draws links before it calls our enrichers, which then
 * see only the text up to the first link. So that start is marked, and the rest is gathered once it is on the page.
 */
import { isElement } from "../../foundry/dom/elements.ts";

/** Takes the rest of a command off the page, and gives all of it with UUIDs for its links. One that is never closed stays. */
export function gather(start: HTMLElement): string | undefined {
  let source = start.textContent ?? "";
  const rest: ChildNode[] = [];
  for (let node = start.nextSibling; node; node = node.nextSibling) {
    rest.push(node);
    const isLink = isElement(node) && node.matches("a.content-link");
    if (isElement(node) && !isLink) return undefined;
    const text = node.textContent ?? "";
    const [closing] = (!isLink && /^[^[\]]*\]\](\{[^{}]+\})?/.exec(text)) || [];
    source += closing ?? ((isElement(node) && node.dataset.uuid) || text);
    if (closing === undefined) continue;
    node.textContent = text.slice(closing.length);
    for (const each of rest.slice(0, -1)) each.remove();
    return source;
  }
  return undefined;
}
