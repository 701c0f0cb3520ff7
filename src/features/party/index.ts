/** Joining and leaving the party, and taking it to a scene. The core's `data/party.ts` says who is in it. */
import { provide } from "../../foundry/data/registry.ts";
import { asLeader } from "../../foundry/settlement/leader.ts";
import { inlineArrival } from "./arrival.ts";
import { releaseFollowers } from "./membership.ts";

export {
  type PartyView,
  adviceOnCharacter,
  chooseCharacter,
  partyView,
  toggleAway,
  toggleExtra,
} from "./membership.ts";

export function register(): void {
  provide({ commands: { arrive: inlineArrival } });
  Hooks.on("deleteActor", (actor) => asLeader(() => releaseFollowers(actor)));
}
