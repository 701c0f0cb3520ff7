import { expect } from "vitest";
import { type Seat, text } from "./seat.ts";

/** Who may see what player 1 rolls, in each mode that is not public. */
export const SEERS = { gm: ["guide", "player1"], blind: ["guide"], self: ["player1"] };

/** Puts copies of an actor on the map and in the fight, one for each name. */
export function join(guide: Seat, original: string, ...names: string[]) {
  return guide.run(
    async ({ actor }, given) => {
      for (const name of given.names) {
        const source = await actor(given.original).getTokenDocument({ name, x: 700, y: 300 });
        const [token] = await canvas.scene.createEmbeddedDocuments("Token", [source.toObject()]);
        await game.combat.createEmbeddedDocuments("Combatant", [
          { tokenId: token.id, sceneId: canvas.scene.id, actorId: token.actorId },
        ]);
      }
    },
    { original, names },
  );
}

/** Each of these seats has the marker on this fighter, in this order. */
export async function expectTurn(seats: Seat[], acting: string, order: string[]) {
  for (const seat of seats) expect([await seat.acting(), await seat.order()]).toEqual([acting, order]);
}

function colourName(css: string) {
  const [red, green, blue] = css.match(/\d+/g).map(Number);
  if (green > red) return "green";
  return green > 1.5 * blue ? "amber" : "red";
}

/** Drags a token, and returns the ruler's colour and words from just before it was let go. */
export async function drag(seat: Seat, name: string, squares: [number, number]) {
  let ruler;
  await seat.table.dragToken(seat.frame, name, squares, async () => {
    const colour = await seat.find(".ruler-segment.planned").evaluate((line) => getComputedStyle(line).color);
    ruler = `${colourName(colour)}: ${await text(seat.find(".ruler-label"))}`;
  });
  return ruler;
}

/** Puts so many copies of an actor on one square and in the fight at once, under the name that they come with. */
export function reinforce(guide: Seat, original: string, count: number, square = { x: 700, y: 300 }) {
  return guide.run(
    async (_, given) => {
      const source = await game.actors.getName(given.original).getTokenDocument(given.square);
      const sources = Array.from({ length: given.count }, () => source.toObject());
      const tokens = await canvas.scene.createEmbeddedDocuments("Token", sources);
      const fighters = tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: canvas.scene.id, actorId }));
      await game.combat.createEmbeddedDocuments("Combatant", fighters);
    },
    { original, count, square },
  );
}
