import { uuidSteps } from "../../shared/embedding.ts";
import { game, worldCollection } from "../game.ts";
import type { IndexEntry } from "../packs.ts";
import type { Document } from "./document.ts";

const IN_PACK = /^Compendium\.([^.]+\.[^.]+)\.(.+)$/;

function descend(root: Document | undefined, steps: [string, string][]): Document | null {
  return steps.reduce((at, [type, id]) => at?.getEmbeddedDocument(type, id), root) ?? null;
}

export function fromWorldUuid(uuid: string | null | undefined): Document | null {
  const [root, ...steps] = uuidSteps(uuid ?? null);
  return root ? descend(worldCollection(root[0])?.get(root[1]), steps) : null;
}

/** Of a document in a compendium this gives only the index entry, which is all that Foundry promises. */
export function fromUuidSync(uuid: string | null | undefined): Document | IndexEntry | null {
  const [, pack, rest] = IN_PACK.exec(uuid ?? "") ?? [];
  return rest ? (game.packs.get(pack)?.index.get(uuidSteps(rest)[0]?.[1]) ?? null) : fromWorldUuid(uuid);
}

export async function fromUuid(uuid: string | null | undefined): Promise<Document | null> {
  const [, pack, rest] = IN_PACK.exec(uuid ?? "") ?? [];
  const [root, ...steps] = uuidSteps(rest ?? null);
  return root ? descend(await game.packs.get(pack)?.getDocument(root[1]), steps) : fromWorldUuid(uuid);
}
