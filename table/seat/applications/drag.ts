import type { Data } from "../../protocol.ts";
import { isData } from "../../shared/objects.ts";
import type { Document } from "../documents/document.ts";
import { fromUuid } from "../documents/uuid.ts";

export function startDrag(event: DragEvent, data: Data): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

/** What is being dropped, or an empty object if it is not a document. */
function getDragEventData(event: DragEvent): Data {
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

export async function findDropped({ type, uuid }: Data): Promise<Document> {
  const document = await fromUuid(String(uuid));
  if (!document) throw new Error(`The dropped ${String(type)} could not be found.`);
  return document;
}
