/** Each line under a `@ts-expect-error` must fail to compile, and the rest must compile. */
import { type Change, type Reader, addTo, setTo } from "../../src/foundry/data/change.ts";
import { amend } from "../../src/foundry/cards/amend.ts";
import { postCard } from "../../src/foundry/cards/post.ts";
import { fighterAction } from "../../src/puppets/actions/acting.ts";
import type { AttackCard } from "../../src/puppets/chat/attack-card.ts";
import type { FighterModel } from "../../src/puppets/models/fighter.ts";
import type { Price } from "../../src/puppets/rules/turn.ts";
import type { AdventurerModel } from "../../src/retra/models/adventurer.ts";

declare const [fighter, adventurer, card, price, read]: [FighterModel, AdventurerModel, AttackCard, Price, Reader];

// A card's data.
fighterAction(fighter, { type: "attack", title: "", price, system: { blast: true } });
// @ts-expect-error A misspelt key.
fighterAction(fighter, { type: "attack", title: "", price, system: { blsat: true } });
// @ts-expect-error A key of another kind of card.
await postCard({ type: "hazard", title: "", system: { wounds: 1, blast: true } });
// @ts-expect-error A value that is not among the choices.
await postCard({ type: "hazard", title: "", system: { harm: "posion" } });
// @ts-expect-error A type that nobody registered.
await postCard({ type: "atack", title: "" });
await amend(card, { blast: true });
// @ts-expect-error A misspelt key in an amendment.
await amend(card, { undon: true });

// Its outcome.
type Judgement = ReturnType<AttackCard["judge"]>;
export const outcomes: Judgement[] = [
  { changes: [], outcome: { hits: [{ wounds: 1 }] } },
  // @ts-expect-error A misspelt key.
  { changes: [], outcome: { hitz: [], missed: true } },
  // @ts-expect-error A misspelt key further in.
  { changes: [], outcome: { hits: [{ uuid: "", wonds: 1 }] } },
];

// The field that a change names.
export const changes: Change[] = [
  addTo(fighter, "wounds.value", 1),
  setTo(fighter, "magicFailed", true),
  addTo(adventurer, "traits.mighty.rating", 1),
  // @ts-expect-error A misspelt field.
  addTo(fighter, "wonds.value", 1),
  // @ts-expect-error The other game's field.
  addTo(adventurer, "wounds.value", 1),
  // @ts-expect-error Only a number can be added to.
  addTo(fighter, "magicFailed", 1),
  // @ts-expect-error A value of the wrong type.
  setTo(fighter, "magicFailed", "yes"),
  // @ts-expect-error A change that has not been checked against a model.
  { uuid: "", field: "wonds.value", add: 1 },
];
export const wounds: number = read(fighter, "wounds.value");
// @ts-expect-error A misspelt field.
read(fighter, "wonds.value");
