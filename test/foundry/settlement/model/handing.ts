/** The model test of loot: users hand things around without waiting for each other, and an oracle counts the things. */
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { SeatName } from "../../../../table/protocol.ts";
import type { Table } from "../../../harness/index.ts";

/** Runs in a seat: how many there are of each thing, and of coins, on the characters, the unlinked tokens and the stash. */
export function census() {
  const tokens = canvas.scene.tokens.filter(({ actorLink }) => !actorLink);
  const linked = game.actors.filter((actor) => !tokens.some(({ actorId }) => actorId === actor.id));
  const holders = [...linked, ...tokens.map(({ actor }) => actor)];
  const counts = { coins: holders.reduce((sum, { system }) => sum + (system.coins ?? 0), 0) };
  for (const { name, system } of holders.flatMap(({ items }) => items.contents))
    counts[name] = (counts[name] ?? 0) + (system.quantity ?? 1);
  return counts;
}

/** Runs in the GM's seat: every foe falls, and may be searched. */
export async function fell() {
  for (const { actor } of canvas.scene.tokens.filter(
    (token) => token.actor.system.carries && !token.actor.system.playable,
  )) {
    await actor.update({ [`system.${actor.system.harmField}`]: actor.system.track.max });
    await game.system.api.allowSearch(actor);
  }
}

/** Runs in a seat, and does not wait for what it starts. A few things are in demand, so that users meet over them. */
function deed([kind, one, two, three]) {
  const { api } = game.system;
  const actors = [
    ...canvas.scene.tokens.map(({ actor }) => actor),
    ...game.actors.filter(({ type }) => type === "stash"),
  ];
  const things = actors
    .filter(({ isOwner, system }) => isOwner || system.searchable || "stash" === system.parent.type)
    .flatMap(({ items }) => items.filter(({ name }) => /^(Torch|Rusty|Dented|Revolver|Hatpin|Medicinal)/.test(name)));
  const [thing, cards] = [
    things[one % things.length],
    game.messages.filter(({ type }) => ["give", "payment"].includes(type)).slice(-4),
  ];
  const waiting = cards.findLast(({ isOwner, system }) => isOwner && system.revision !== system.settled);
  if (kind === 3 && waiting && !game.users.activeGM) return void waiting.delete();
  if (kind < 3 && cards.length > 0) return void api.undo(cards[two % cards.length]);
  const purses = game.actors.filter(({ type }) => type === "adventurer");
  if (kind > 6 && purses.length > 0) {
    const givers = [...purses.filter(({ isOwner }) => isOwner), "stash"];
    const giver = givers[one % givers.length];
    const receivers = giver === "stash" ? givers.slice(0, -1) : [...purses.filter((each) => each !== giver), "stash"];
    return void api.giveCoins(giver, receivers[two % receivers.length], 1 + (three % 7));
  }
  const takers = thing?.isOwner ? [...actors, "stash"] : actors.filter(({ isOwner }) => isOwner);
  const quantity = three % 2 ? undefined : 1;
  return thing && void api.give(thing, takers[two % takers.length], { quantity });
}

export async function handAround(table: Table, everyone: SeatName[], seed: number) {
  const random = xoroshiro128plus(seed);
  const below = (most) => uniformInt(random, 0, most - 1);
  for (let step = 0; step < 80; step++) {
    await table.seats[below(table.seats.length)].evaluate(deed, [below(10), below(99), below(99), below(99)]);
    await new Promise((resolve) => setTimeout(resolve, below(30)));
    if (step % 20 !== 10) continue;
    // A GM's client goes in the middle of whatever it is writing.
    const gms = step % 40 === 10 ? [everyone[below(2)]] : everyone.slice(0, 2);
    await table.page.evaluate((names) => names.forEach((name) => table.leave(name)), gms);
    // With both gone, the players delete what they can of what is waiting.
    for (const seat of gms.length > 1 ? [...table.seats, ...table.seats] : []) {
      await table.idle();
      if (!seat.isDetached()) await seat.evaluate(deed, [3, below(99), below(99), below(99)]);
    }
    await table.idle();
    for (const gm of gms) await table.join(gm);
  }
}
