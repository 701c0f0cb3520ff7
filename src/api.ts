/** `time-puppets/api`: the types of `game.system.api` and of the hooks. The system is compiled against them. */
import type { SharedApi } from "./features/api-types.ts";
import type { Documents } from "./foundry/api-types.ts";
import type * as puppets from "./puppets/api-types.ts";
import type * as puppetsRules from "./puppets/rules/index.ts";
import type * as retra from "./retra/api-types.ts";
import type * as retraRules from "./retra/rules/index.ts";

export type * from "./features/api-types.ts";
export type * from "./foundry/api-types.ts";
export type * from "./puppets/api-types.ts";
export type * from "./retra/api-types.ts";

export interface Api<D extends Documents = Documents>
  extends SharedApi<D, puppetsRules.Harm>, puppets.PuppetsApi<D>, retra.RetraApi<D> {
  readonly rules: { readonly puppets: typeof puppetsRules; readonly retra: typeof retraRules };
}
