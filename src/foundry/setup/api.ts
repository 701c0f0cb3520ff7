/** The macro functions that amend any card. */
import type { CoreApi } from "../api-types.ts";
import { confirm, onMessage, retarget, undo } from "../cards/amend.ts";
import { ACTORS, MESSAGE, macro } from "./macro.ts";

export const amendingApi: CoreApi<FoundryDocuments> = {
  undo: macro(onMessage(undo), [MESSAGE]),
  confirm: macro(onMessage(confirm), [MESSAGE]),
  retarget: macro(onMessage(retarget), [MESSAGE, ACTORS]),
};
