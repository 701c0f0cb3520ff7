/** Each kind of card, under the name of its type. Its TypeScript type and its entry in the manifest follow from this. */
export { AttackCard as attack } from "./attack-card.ts";
export { HazardCard as hazard } from "./hazard-card.ts";
export { HealCard as heal } from "./heal-card.ts";
export { MoveCard as move } from "./move-card.ts";
export { TaskCard as task } from "./task-card.ts";
export { VacationCard as vacation } from "./vacation-card.ts";
export { Postcard as postcard } from "./postcard.ts";
