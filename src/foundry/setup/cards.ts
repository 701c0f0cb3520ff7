/** The kinds of card that the games share, each under the name of its type. */
export { ItemCard as item } from "../../features/items/item-card.ts";
export { ConditionCard as givesCondition } from "../../features/conditions/condition-card.ts";
export { RequestCard as request } from "../../features/requests/request-card.ts";
export { TickCard as tick } from "../../features/conditions/tick-card.ts";
export { VolleyCard as volley } from "../../features/squads/volley-card.ts";
export { WelcomeCard as welcome } from "../../features/adventures/welcome.ts";
export { GiveCard as give } from "../../features/loot/give-card.ts";
export { SearchCard as search } from "../../features/loot/search-card.ts";
export { TallyCard as tally } from "../../features/commands/tally-card.ts";
