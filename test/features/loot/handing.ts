import type { Locator } from "playwright-core";
import type { Seat } from "../../harness/seat.ts";

/** Everyone who has something of this name, such as "Dot" or "Hild 3". */
export function holders(seat: Seat, name: string) {
  return seat.read((_, wanted) => {
    const tokens = canvas.scene.tokens.filter(({ actorLink }) => !actorLink);
    const linked = game.actors.filter((actor) => !tokens.some(({ actorId }) => actorId === actor.id));
    return [...linked.map((actor) => ({ actor, name: actor.name })), ...tokens].flatMap(({ actor, name: holder }) =>
      actor.items
        .filter((item) => item.name === wanted)
        .map(({ system }) => [holder.split(" ")[0], system.quantity ?? []].flat().join(" ")),
    );
  }, name);
}

export function give(seat: Seat, from: string, name: string, to: string, quantity?: number) {
  return seat.run(
    ({ api, actor, item }, given) =>
      api.give(item(given.from, given.name), given.to === "stash" ? given.to : actor(given.to), {
        quantity: given.quantity,
      }),
    { from, name, to, quantity },
  );
}

/** Undoes a card, counted from the end of the log. */
export function undo(seat: Seat, index = -1) {
  return seat.run(({ api, message }, place) => api.undo(message(place)), index);
}

export async function dropOn(seat: Seat, target: Locator, uuid: string) {
  await target.evaluate((element, dragged) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid: dragged }));
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, uuid);
  await seat.table.idle();
}

/** The GM's client makes so many writes for what another user does, and leaves before any more arrives. */
export async function leaveAfter(guide: Seat, writes: number, act: () => Promise<unknown>) {
  await guide.run((_, allowed) => {
    let left = allowed;
    const { promise, resolve } = Promise.withResolvers();
    window.stalled = promise;
    for (const Class of [Actor, Item, ChatMessage].map(({ implementation }) => implementation))
      for (const name of ["createDocuments", "updateDocuments", "deleteDocuments"]) {
        const write = Class[name];
        Class[name] = (...args) => (left-- > 0 ? write.apply(Class, args) : new Promise(() => resolve()));
      }
  }, writes);
  // A macro waits for its card until the GM has settled it or gone.
  const acting = act();
  await Promise.race([acting, guide.start(() => window.stalled)]);
  await guide.table.idle();
  await guide.table.leave(guide.name);
  await acting;
}
