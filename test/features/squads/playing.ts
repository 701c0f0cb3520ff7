import { sit } from "../../harness/sitting.ts";
import { nextTurn } from "../../puppets/fight.ts";

export const misses = (count) => Array(2 * count).fill(1);
export const left = (seat, ...names) => Promise.all(names.map((name) => seat.actionsLeft(name)));
export const volleys = (seat) => seat.read(() => game.messages.filter(({ type }) => type === "volley").length);

/** The sample fight at the gangsters' turn. */
export async function gangsTurn(options = {}) {
  const sitting = await sit(options);
  await nextTurn(sitting.guide);
  return sitting;
}
