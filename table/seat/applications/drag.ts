import type { Data } from "../../protocol.ts";
import { isData } from "../../shared/objects.ts";

export function startDrag(event: DragEvent, data: Data): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

/** What is being dropped, or an empty object if it is not a document. */
export function getDragEventData(event: DragEvent): Data {
  try {
    const data: unknown = JSON.parse(event.dataTransfer?.getData("text/plain") ?? "");
    return isData(data) ? data : {};
  } catch {
    return {};
  }
}

export function acceptDrops(element: HTMLElement, onDrop: (data: Data, event: DragEvent) => unknown): HTMLElement {
  element.ondragover = (event) => event.preventDefault();
  element.ondrop = (event) => {
    event.preventDefault();
    onDrop(getDragEventData(event), event);
  };
  return element;
}
