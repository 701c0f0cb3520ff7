/** The kinds of card that the games share, each under the name of its type. */
export { ItemCard as item } from "../data/item-card.ts";
export { ConditionCard as givesCondition } from "../enrichers/condition-card.ts";
export { RequestCard as request } from "../enrichers/request-card.ts";
export { TickCard as tick } from "../documents/tick-card.ts";
export { VolleyCard as volley } from "../documents/volley-card.ts";
export { WelcomeCard as welcome } from "./welcome.ts";
export { GiveCard as give } from "../documents/give-card.ts";
export { SearchCard as search } from "../documents/search-card.ts";
export { TallyCard as tally } from "../enrichers/tally-card.ts";
