/** What the stored world should hold, worked out from its cards' dice. It shares no code with the system. */
import type { World } from "../../../../table/protocol.ts";
import type { LoggedWrite } from "../../../../table/server/controls.ts";
import type { Part } from "./casts.ts";

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
const CHARGES = { Bomb: 1, Bandage: 2 };

/** The actors that the tokens stand for, by UUID. */
function fightersIn(world: World) {
  return world.Scene.flatMap((scene) =>
    scene.tokens.flatMap((token) => {
      const base = world.Actor?.find(({ _id }) => _id === token.actorId);
      if (!base) return [];
      const uuid = `${token.actorLink ? "" : `Scene.${scene._id}.Token.${token._id}.`}Actor.${base._id}`;
      const { system, items = [], effects = [] } = token.actorLink ? base : token.delta;
      const track = "hits" in base.system ? "hits" : "wounds";
      return {
        uuid,
        name: base.name,
        field: `${track}.value`,
        value: system?.[track]?.value ?? base.system[track].value,
        receipts: system?.receipts ?? [],
        items: items.filter(({ _tombstone }) => !_tombstone),
        markers: effects.flatMap(({ statuses = [] }) => statuses),
      };
    }),
  );
}

const totalOf = ({ rolls }) => JSON.parse(rolls.at(-1)).total;
const best = ({ faces, reasons }) => Math.max(...faces.slice(0, sum(reasons.map(({ amount }) => amount))));

/**
 * What a standing card adds to a fighter's wounds or hits. Whether healing was needed, and whether a charge was left,
 * depend on the order of events, so those are taken from the card, and the charges are counted below.
 */
function implied(message, uuid: string, { armor = 0 }: Part): number {
  const { type, system: card } = message;
  if (card.undone || card.status === "unconfirmed") return 0;
  if (type === "downtime") return sum(card.gains.filter((gain) => gain.uuid === uuid).map(({ add }) => add));
  const targets = card.targets.map((target) => target.uuid);
  const healsSelf = type === "contest" && targets.length === 0 && card.terms.hits < 0;
  if (!(healsSelf ? [card.actor.uuid] : targets).includes(uuid)) return 0;
  if (type === "hazard") return card.wounds;
  if (type === "heal") return card.result === "healed" && (card.implement || totalOf(message) >= 10) ? -1 : 0;
  if (type === "attack") return card.empty ? 0 : [0, 4, 8].filter((by) => totalOf(message) >= armor + by).length;
  if (best(card.own) <= best(card.opposing)) return 0;
  return card.terms.hits < 0 && card.dealt === 0 ? 0 : card.terms.hits;
}

const live = (receipts, field: string) =>
  receipts.filter(({ change, reversed }) => change.field === field && !reversed);

/** Every way in which the world differs from what its cards imply, in words. */
export function faultsIn(world: World, cast: Part[], writes: LoggedWrite[]) {
  const faults: string[] = [];
  const messages = (world.ChatMessage ?? []).filter(({ system }) => system.revision);
  // What a card had done stays when it is deleted, and when its actor is, which leaves nobody to answer for it.
  const cards = messages.filter(({ system }) => system.status !== "refused");
  const fighters = fightersIn(world);
  let exact = 0;

  for (const { _id, system } of messages) {
    const actorStays = fighters.some(({ uuid }) => uuid === system.actor.uuid);
    if (system.status === "lapsed" || (system.status === "refused" && actorStays))
      faults.push(`${_id} ${system.status}`);
  }
  for (const { uuid, name, field, value, receipts, items, markers } of fighters) {
    const part = cast.find((each) => each.name === name) as Part;
    const held = live(receipts, field);
    for (const card of cards) {
      const made = held.filter((receipt) => receipt.card === card._id).map(({ change }) => change.add);
      const due = implied(card, uuid, part);
      if (String(made) !== String(due || "")) faults.push(`${uuid}: card ${card._id} made [${made}] of ${due}`);
    }
    const orphans = held.filter((receipt) => !cards.some(({ _id }) => _id === receipt.card));
    const amounts = [...cards.map((card) => implied(card, uuid, part)), ...orphans.map(({ change }) => change.add)];
    const history = writes
      .filter(({ type, parentUuid, documents }) => {
        return type === "Actor" && [parentUuid, "Actor", documents[0]._id].filter(Boolean).join(".") === uuid;
      })
      .map(({ documents: [{ system }] }) => system?.[field.split(".")[0]]?.value);
    const clamped = [part.start, ...history].some((held) => held === 0 || held === part.capacity);
    const due = part.start + sum(amounts);
    if (!clamped) exact++;
    if (clamped ? value < 0 || value > part.capacity : value !== due) faults.push(`${uuid} has ${value}, not ${due}`);

    const down = part.type === "adventurer" && value === part.capacity - 1;
    const marker = value >= part.capacity ? "dead" : down ? "unconscious" : "";
    if (String(markers) !== marker) faults.push(`${uuid} is marked [${markers}] at ${value} of ${part.capacity}`);
    const postcards = (world.ChatMessage ?? []).filter(
      ({ type, system }) => type === "postcard" && system.actor.uuid === uuid,
    );
    if (postcards.length !== Number(part.type === "puppet" && marker === "dead")) {
      faults.push(`${uuid} has ${postcards.length} postcards at ${value} of ${part.capacity}`);
    }

    for (const { _id, name: itemName, system } of items.filter((item) => item.name in CHARGES)) {
      const uses = cards.filter(
        ({ system: card }) =>
          card.actor.uuid === uuid &&
          !card.undone &&
          (card.weapon === _id ? !card.empty : card.implement === _id && card.result === "healed"),
      );
      const kept = live(system.receipts, "spent").filter((receipt) => !cards.some((card) => card._id === receipt.card));
      const spent = uses.length + kept.length;
      if (system.spent !== spent || spent > CHARGES[itemName]) {
        faults.push(`${uuid} has spent ${system.spent} of a ${itemName} in ${spent} uses`);
      }
    }
  }
  return { faults, cards: cards.length, exact };
}
