/**
 * The model test of conditions. Users give, end and undo them while the turn moves both ways and the GM comes and goes.
 * After each step every seat must agree with `Ledger`, which shares no code with the system and counts whole turns.
 */
import fc from "fast-check";
import { expect } from "vitest";
import type { Table } from "../../../harness/index.ts";
import { Seat } from "../../../harness/seat.ts";
import { CASTS, type Game, stage } from "./casts.ts";

const CAPACITY = 90;
const IDS = ["burning", "burning", "cover", "prone"];
const DEEDS = { next: 10, back: 3, card: 5, give: 3, end: 2, undo: 5, kill: 1, presence: 2 };

class Ledger {
  /** What has landed, in order: `give`, `end` (an id, or all), `gone` (ended by hand) and `harm`. */
  events = [];
  waiting = [];
  /** The turns that a GM has dealt with. */
  seen = new Set();
  /** Those who took their turn of this round in the GM's absence, which stepping back does not give them again. */
  early = [];
  /** The last round whose order a GM has written. */
  ordered = 1;
  round = 1;
  turn = 0;
  /** For each fighter, the place of the first of those who share their turn: copies of a foe are a squad. */
  squads = [];

  /** The last round in which a fighter, by their place in the order, has begun a turn. */
  begun(who) {
    const early = this.ordered === this.round ? this.early : [];
    return this.round - Number(!early.includes(who) && (this.squads[who] > this.turn || early.includes(this.turn)));
  }

  gift(who, id, rounds) {
    const first = this.begun(who) + 1;
    return { id, first, last: rounds ? first + rounds - 1 : Infinity };
  }

  replay(who) {
    let [gifts, harm] = [[], 0];
    for (const event of this.events.filter((each) => each.who === who)) {
      if (event.give) gifts.push(event.give);
      if (event.gone) gifts = gifts.filter((gift) => !event.gone.includes(gift));
      if (event.endsAll) gifts = [];
      harm = Math.min(CAPACITY, harm + (event.harm ?? 0));
    }
    return { gifts, harm };
  }

  /** Each condition in force, with the rounds that are left. */
  held(who) {
    const { gifts, harm } = this.replay(who);
    const ended = this.begun(who) - Number(this.squads[who] === this.turn);
    const left: Record<string, number> = {};
    for (const { id, first, last } of harm < CAPACITY ? gifts.filter(({ over }) => !over) : []) {
      const rounds = last - Math.max(ended, first - 1);
      if (rounds > 0) left[id] = Math.max(left[id] ?? 0, rounds);
    }
    return Object.entries(left).map(([id, rounds]) => `${id} ${rounds}`);
  }

  /** The turns that have begun since a GM last looked, and that deal harm. */
  ticks(fighters: number) {
    const due = [];
    for (let round = 1; round <= this.round; round++) {
      for (let who = 0; who < fighters; who++) {
        const { gifts, harm } = this.replay(who);
        const burns = gifts.some(({ id, first, last }) => id === "burning" && first <= round && round <= last);
        if (round > this.begun(who) || this.seen.has(`${round} ${who}`) || !this.everBurns(who, round)) continue;
        this.seen.add(`${round} ${who}`);
        if (burns && harm < CAPACITY) due.push({ who, round });
      }
    }
    return due;
  }

  /** A turn that was stepped back over, and had nothing to deal the first time, deals what has been given since. */
  everBurns(who, round) {
    const gone = this.events.flatMap((event) => event.gone ?? []);
    return this.events.some(
      ({ give, ...event }) =>
        event.who === who &&
        give?.id === "burning" &&
        give.first <= round &&
        round <= give.last &&
        !gone.includes(give),
    );
  }
}

/** Runs in a seat. */
function viewOf() {
  return game.combat.turns.map(({ actor }) => ({
    held: actor.system.held
      .map(({ id, lasts, rounds }) => `${id} ${lasts === "rounds" ? rounds : Infinity}`)
      .toSorted(),
    statuses: Array.from(actor.statuses, String)
      .filter((id) => id !== "dead")
      .toSorted(),
    shown: actor.effects.contents
      .flatMap(({ statuses }) => [...statuses])
      .filter((id) => id !== "dead")
      .toSorted(),
    harm: actor.system.track.value,
  }));
}

function castOf(game: Game) {
  const roomy =
    game === "puppets" ? { wounds: { value: 0, max: CAPACITY } } : { hitDice: CAPACITY, hits: { value: 0 } };
  return CASTS[game].slice(1).map((part) => ({ ...part, system: { ...part.system, ...roomy } }));
}

/** Plays one seed with the Guide and player 2, and counts what happened in it. */
export async function conditionsTrial(table: Table, game: Game, seed: number, numRuns = 45) {
  const [guide, player] = [new Seat(table, "guide"), new Seat(table, "player2")];
  await guide.run(() => game.combat?.delete());
  await guide.frame.evaluate(stage, castOf(game));
  await table.idle();
  const owned = await player.read(() => game.combat.turns.map(({ isOwner }) => isOwner));
  const ledger = new Ledger();
  ledger.squads = await player.read(() =>
    game.combat.turns.map(({ actorId }, _, all) => all.findIndex((other) => other.actorId === actorId)),
  );
  const counts = { undone: 0, ticks: 0, missed: 0, expired: 0 };
  const story = [];
  const newest = () => player.read(({ message }) => message().id);
  let isAway = false;

  const deeds = {
    next: () => (isAway ? player : guide).run(() => game.combat.nextTurn()),
    back: () => !isAway && ledger.round > 1 && guide.run(() => game.combat.previousTurn()),
    async card({ who, id, rounds }) {
      await player.run((_, place) => game.combat.turns[place].token.object.setTarget(true), who);
      await player.run((_, content) => ChatMessage.create({ content }), `[[/condition ${id} ${rounds || ""}]]`);
      await player.press(player.find("#chat .tp-inline").last(), "perform");
      ledger.waiting.push({ card: await newest(), who, give: ledger.gift(who, id, rounds) });
    },
    async give({ who, id, rounds }) {
      if ((isAway && !owned[who]) || ledger.replay(who).harm === CAPACITY) return;
      const options = rounds ? { rounds } : {};
      await (owned[who] ? player : guide).run(
        ({ api }, [place, ...rest]) => api.addCondition(game.combat.turns[place].actor, ...rest),
        [who, id, options],
      );
      ledger.events.push({ who, give: ledger.gift(who, id, rounds) });
    },
    async end({ who, id }) {
      if (isAway && !owned[who]) return;
      await (owned[who] ? player : guide).run(
        ({ api }, [place, name]) => api.removeCondition(game.combat.turns[place].actor, name),
        [who, id],
      );
      const gone = ledger.replay(who).gifts.filter((gift) => gift.id === id);
      ledger.events.push({ who, gone });
      // The cards that wait came first, so what they give is ended too.
      const promised = ledger.waiting
        .filter((event) => event.who === who && event.give?.id === id)
        .map(({ give }) => give);
      if (promised.length > 0) ledger.waiting.push({ who, gone: promised });
      // The turns that were begun with it while the GM was away still deal their harm.
      for (const gift of isAway ? [...gone, ...promised] : [])
        ledger.events.push({ who, give: { ...gift, last: Math.min(gift.last, ledger.begun(who)), over: true } });
    },
    async undo({ back }) {
      const card = ledger.events.filter((event) => event.card).at(-1 - back)?.card;
      if (isAway || !card) return;
      await guide.run(({ api }, id) => api.undo(game.messages.get(id)), card);
      ledger.events = ledger.events.filter((event) => event.card !== card);
      counts.undone++;
    },
    async kill({ who }) {
      if (isAway || game !== "puppets" || owned[who]) return;
      await guide.run(
        ({ api }, [place, wounds]) => api.hazard({ wounds, targets: [game.combat.turns[place].actor] }),
        [who, CAPACITY],
      );
      ledger.events.push({ card: await newest(), who, harm: CAPACITY, endsAll: ledger.replay(who).harm < CAPACITY });
    },
    async presence() {
      isAway = !isAway;
      await (isAway ? table.leave("guide") : table.join("guide"));
      if (isAway || ledger.ordered >= ledger.round) return;
      ledger.early = [...owned.keys()].filter((who) => who < ledger.turn && ledger.replay(who).harm < CAPACITY);
      ledger.ordered = ledger.round;
    },
  };

  const step = fc.record({
    deed: fc.constantFrom(...Object.entries(DEEDS).flatMap(([deed, weight]) => Array(weight).fill(deed))),
    who: fc.nat(owned.length - 1),
    id: fc.constantFrom(...IDS),
    rounds: fc.nat(3),
    back: fc.nat(2),
  });
  for (const choice of fc.sample(step, { seed, numRuns, unbiased: true })) {
    story.push(Object.values(choice).join(" "));
    const heldBefore = owned.flatMap((_, who) => ledger.held(who)).length;
    await deeds[choice.deed](choice);
    // Whose turn it is has tests of its own, and is taken from the tracker.
    const [round, turn] = await player.read(() => [game.combat.round, game.combat.turn]);
    if (!isAway && round > ledger.round) Object.assign(ledger, { ordered: round, early: [] });
    Object.assign(ledger, { round, turn: ledger.squads[turn] });
    if (choice.deed === "next") counts.expired += heldBefore - owned.flatMap((_, who) => ledger.held(who)).length;
    if (!isAway) ledger.events.push(...ledger.waiting.splice(0));
    for (const tick of isAway ? [] : ledger.ticks(owned.length)) {
      const card = await player.read((_, { who, round: number }) => {
        const key = `.${number}.${game.combat.turns[who].id}`;
        return game.messages.find(({ system }) => system.tick?.endsWith(key))?.id;
      }, tick);
      ledger.events.push({ card, who: tick.who, harm: 1 });
      counts[choice.deed === "presence" ? "missed" : "ticks"]++;
    }

    const due = owned.map((_, who) => {
      const held = ledger.held(who).toSorted();
      const ids = held.map((words) => words.split(" ")[0]);
      // With no GM online, nobody may take a status off a foe's token.
      return { held, statuses: ids, shown: isAway ? expect.any(Array) : ids, harm: ledger.replay(who).harm };
    });
    for (const seat of isAway ? [player] : [guide, player])
      expect(await seat.read(viewOf), `Seed ${seed}, in ${seat.name}: ${story.join(", ")}`).toEqual(due);
  }
  if (isAway) await table.join("guide");
  return counts;
}
