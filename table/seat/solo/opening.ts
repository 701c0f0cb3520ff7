/** The chat message that sets a solo fight's scene. */
import type { Solo } from "../../samples/sample.ts";
import { getProperty } from "../../shared/objects.ts";
import { say } from "../../shared/words.ts";
import { getDocumentClass } from "../config.ts";
import { Hooks } from "../hooks.ts";

export async function postOpening({ picture, opening }: Solo, alias: string): Promise<void> {
  const content = `${picture}<p>${opening}</p>`;
  await getDocumentClass("ChatMessage").create({ speaker: { alias }, content, flags: { table: { opening: true } } });
}

/** It is stored in English, and shown in the reader's language. */
export function translateOpening({ opening }: Solo): void {
  Hooks.on("renderChatMessageHTML", (message, html) => {
    const paragraph = html instanceof HTMLElement && html.querySelector(".message-content > p");
    if (paragraph && getProperty(message, "flags.table.opening")) paragraph.innerHTML = say(opening);
  });
}
