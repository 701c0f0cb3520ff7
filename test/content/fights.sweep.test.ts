/** Every fight of every adventure, from its button to its end, for a party of two and a party of five. */
import { range, sumBy } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { BANDS } from "../../src/dice/forecast/terms.ts";
import { documentsOf } from "./compiled.ts";
import { begin, fighters } from "./playing.ts";

const adventures = [...documentsOf("puppets-adventure"), ...documentsOf("retra-adventure")];
const SIZES = (process.env.PARTY_SIZES ?? "2,5").split(",").map(Number);

/** The fights that size themselves, each with the buttons on its page that bring more into it. */
function fightsOf({ journal, scenes }) {
  return journal
    .flatMap(({ pages }) => pages)
    .flatMap(({ _id, name: page, text }) => {
      const commands = [...text.content.matchAll(/\[\[\/(fight .*?)\]\]/g)].map(([, command]) => command);
      const scene = scenes.find(({ journalEntryPage }) => journalEntryPage === _id) ?? scenes[0];
      const arrival = text.content.includes("[[/arrive") ? page : "Start here";
      const joiners = commands.filter((command) => !command.includes("balance="));
      return commands.flatMap((command) => {
        const [, level] = /balance=(\w+)/.exec(command) ?? [];
        return level ? { page, arrival, scene, command, level, joiners } : [];
      });
    });
}

/** Whether a wall runs through a token, and not just along its edge. */
function cuts({ c }, { x, y, size }) {
  const [x1, y1, x2, y2] = c.map((pixels) => pixels / 100);
  return range(201).some((step) => {
    const [across, down] = [x1 + ((x2 - x1) * step) / 200 - x, y1 + ((y2 - y1) * step) / 200 - y];
    return [across, down].every((at) => at > 0.01 && at < size - 0.01);
  });
}

/** The fighters who are off the map, on a wall or on another token. */
function misplaced(here, others, { walls, width, height }) {
  const overlap = (a, b) => a.x < b.x + b.size && b.x < a.x + a.size && a.y < b.y + b.size && b.y < a.y + a.size;
  const isOff = ({ x, y, size }) => x < 0 || y < 0 || x + size > width / 100 || y + size > height / 100;
  const isBad = (each) =>
    isOff(each) || walls.some((wall) => cuts(wall, each)) || others.filter((other) => overlap(each, other)).length > 1;
  return here.filter(isBad).map(({ name }) => name);
}

/** Plays one turn, for `Seat.read`: the foes' from their row, and a character's against the first foe who stands. */
async function playTurn({ api }) {
  const { combat } = game;
  const stands = ({ actor, isDefeated }) => !isDefeated && actor.system.track.value < actor.system.endurance;
  const party = combat.turns.filter((each) => stands(each) && each.actor.system.playable);
  const foes = combat.turns.filter((each) => stands(each) && !each.actor.system.playable);
  if (party.length === 0 || foes.length === 0) return party.length > 0 ? "won" : "lost";
  const { actor } = combat.combatant;
  if (!actor.system.playable) {
    // The GM's targets are attacked wherever they stand, which spares the test the walking.
    party.forEach(({ token }, at) => token.object.setTarget(true, { releaseOthers: at === 0 }));
    await api.playTurn();
  } else if (stands(combat.combatant)) {
    const target = foes[0].actor;
    await (actor.type === "puppet" ? api.attack(actor, { targets: [target] }) : api.strike(actor, { target }));
  }
  if (combat.combatant.actor === actor) await combat.nextTurn();
  return undefined;
}

test("each stop has a fight, from a safe one to a grim one, and no table of foes is left", () => {
  const levels = adventures.map((adventure) => fightsOf(adventure).map(({ level }) => level));
  expect(levels).toEqual([...range(4).map(() => ["easy", "fair", "grim"]), ["easy", "hard", "hard", "grim"]]);
  expect(JSON.stringify(adventures)).not.toMatch(/<th>Guests|Leave out/);
});

describe.each(adventures.map((each) => [each.name, fightsOf(each)]))("%s", (adventure, fights) => {
  test.each(fights)("$page is $level for every party", { timeout: 600_000 }, async (fight) => {
    const { page, arrival, scene, command, level, joiners } = fight;
    const strengths: number[] = [];
    for (const size of SIZES) {
      const evening = await begin(adventure, size);
      const { guide, party, turnTo, press, notices } = evening;
      await turnTo(arrival);
      await press("arrive");
      await turnTo(page);
      await evening.fight(command);

      const began = await guide.read(fighters);
      const foes = began.filter(({ playable }) => !playable);
      const deadliness = await guide.read(async ({ api }) => (await api.forecast()).deadliness);
      if (process.env.PARTY_SIZES)
        console.log(page, size, deadliness, foes.map(({ name, harm }) => name + (harm ? ` (${harm})` : "")).join(", "));
      expect.soft(deadliness, `for ${size}`).toBeGreaterThanOrEqual(BANDS[level][0]);
      expect.soft(deadliness, `for ${size}`).toBeLessThanOrEqual(BANDS[level][1]);
      expect(began.filter(({ playable }) => playable).map(({ kind }) => kind)).toEqual(expect.arrayContaining(party));
      expect(began).toHaveLength(foes.length + size);
      strengths.push(sumBy(foes, ({ harm }) => (harm > 0 ? 0.5 : 1)));

      for (const joiner of joiners) await press(joiner);
      const all = await guide.read(fighters);
      expect(all).toHaveLength(began.length + sumBy(joiners, (joiner) => Number(/\d+/.exec(joiner))));
      expect(all.filter(({ hidden, onScene }) => hidden || !onScene)).toEqual([]);
      const tokens = await guide.read(() =>
        canvas.scene.tokens.map(({ x, y, width, hidden, disposition, actor, inCombat }) => ({
          x: x / 100,
          y: y / 100,
          size: width,
          isIdle: !hidden && disposition < 0 && actor.system.takesTurns && !inCombat,
          name: actor.name,
        })),
      );
      expect(misplaced(all, tokens, scene)).toEqual([]);
      const kinds = foes.map(({ kind }) => kind);
      expect(tokens.filter(({ isIdle, name }) => isIdle && kinds.includes(name))).toEqual([]);
      expect(notices()).toEqual([]);
      if (process.env.PARTY_SIZES) continue;

      await guide.run(
        (_, names) => {
          const late = game.combat.combatants.filter(({ name }) => !names.includes(name)).map(({ id }) => id);
          return game.combat.deleteEmbeddedDocuments("Combatant", late);
        },
        began.map(({ name }) => name),
      );
      let ending;
      for (let turn = 0; turn < 400 && !ending; turn++) {
        ending = await guide.read(playTurn);
        await guide.table.idle();
      }
      expect(ending, `for ${size}`).toMatch(/won|lost/);
    }
    expect(strengths.at(-1)).toBeGreaterThan(strengths[0]);
  });
});
