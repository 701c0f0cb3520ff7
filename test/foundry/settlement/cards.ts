import { texts } from "../../harness/seat.ts";

export const undo = (seat, index = -1) => seat.run(({ api, message }, at) => api.undo(message(at)), index);
export const buttons = (card) => texts(card.locator(".tp-card-foot button"));
export const chargesLeft = (seat, who, name) =>
  seat.read(({ item }, given) => item(...given).system.chargesLeft, [who, name]);
export const alone = { seats: ["guide"] };
