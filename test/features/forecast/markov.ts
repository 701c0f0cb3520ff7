/**
 * Solves a small fight exactly, as a Markov chain. It shares no code with the rules: each game's test writes its turn
 * again from the rulebook, and this follows every way in which the turns can go.
 */

/** Runs `work` once for each way in which its choices can fall. A choice is among `[chance, value]`s. */
function branches(work) {
  const found = [];
  const follow = (taken) => {
    let [chance, depth] = [1, 0];
    const choose = (options) => {
      if (depth === taken.length) {
        for (let other = 1; other < options.length; other++) waiting.push([...taken, other]);
        taken.push(0);
      }
      const [share, value] = options[taken[depth++]];
      chance *= share;
      return value;
    };
    const result = work(choose);
    found.push([chance, result]);
  };
  const waiting = [[]];
  while (waiting.length > 0) follow(waiting.pop());
  return found;
}

function merged(options) {
  const chances = new Map();
  for (const [chance, key] of options) chances.set(key, (chances.get(key) ?? 0) + chance);
  return [...chances].map(([key, chance]) => [chance, key]);
}

/** What every throw of so many dice comes to, as choices. */
export function throwsOf(count, read) {
  let throws = [[]];
  for (let die = 0; die < count; die++)
    throws = throws.flatMap((faces) => [1, 2, 3, 4, 5, 6].map((face) => [...faces, face]));
  const options = merged(throws.map((faces) => [1 / throws.length, JSON.stringify(read(faces))]));
  return options.map(([chance, value]) => [chance, JSON.parse(value)]);
}

const evenly = (values) => values.map((value) => [1 / values.length, value]);

/**
 * `fighters` are in turn order, each with `foe`, `falls` and any starting `notes`. `turn` is given the fighter's index,
 * everyone's `{ harm, notes }` to change, `choose`, and `aim`, which finds a target among those that pass a test.
 */
export function solve(fighters, fire, turn) {
  const indices = [...fighters.keys()];
  const isUp = (states, index) => states[index].harm < fighters[index].falls;
  const hasLost = (states, foe) => !indices.some((index) => fighters[index].foe === foe && isUp(states, index));

  // Those who gang up go down a list of their foes, and every order of it is as likely.
  const start = branches((choose) => {
    const line = [];
    for (const foe of fire === "gangingUp" ? [false, true] : []) {
      const rest = indices.filter((index) => fighters[index].foe === foe);
      while (rest.length > 0) line.push(...rest.splice(choose(evenly([...rest.keys()])), 1));
    }
    return JSON.stringify({ line, states: fighters.map(({ notes = {} }) => ({ harm: 0, notes })) });
  });

  const play = (who, key) =>
    branches((choose) => {
      const { line, states } = JSON.parse(key);
      const aim = (passes, stays = true) => {
        const isOpen = (index) => fighters[index].foe !== fighters[who].foe && isUp(states, index) && passes(index);
        if (!indices.some(isOpen)) return undefined;
        if (fire === "gangingUp") return line.find(isOpen);
        const { target } = states[who];
        if (target !== undefined && isOpen(target)) return target;
        const picked = choose(evenly(indices.filter(isOpen)));
        if (stays || target === undefined || !isUp(states, target)) states[who].target = picked;
        return picked;
      };
      turn({ who, states, choose, aim });
      // What can no longer matter is forgotten, which keeps the chain small.
      for (const [index, state] of states.entries()) {
        if (!isUp(states, index) || (state.target !== undefined && !isUp(states, state.target))) delete state.target;
        state.harm = Math.min(state.harm, fighters[index].dies ?? fighters[index].falls);
      }
      return JSON.stringify({ line, states: states.map(({ harm, notes, target }) => ({ harm, notes, target })) });
    });

  const result = { party: 0, foes: 0, down: indices.map(() => 0), death: indices.map(() => 0), rounds: [0] };
  const steps = indices.map(() => new Map());
  let going = merged(start);
  for (let round = 1; going.reduce((total, [chance]) => total + chance, 0) > 1e-7; round++) {
    result.rounds.push(0);
    for (const who of indices) {
      const next = going.flatMap(([chance, key]) => {
        if (!steps[who].has(key)) steps[who].set(key, merged(play(who, key)));
        return steps[who].get(key).map(([share, after]) => [chance * share, after]);
      });
      going = merged(next).filter(([chance, key]) => {
        const { states } = JSON.parse(key);
        const winner = hasLost(states, true) ? "party" : hasLost(states, false) && "foes";
        if (!winner) return true;
        result[winner] += chance;
        result.rounds[round] += chance;
        for (const index of indices) {
          if (!isUp(states, index)) result.down[index] += chance;
          if (states[index].harm >= (fighters[index].dies ?? fighters[index].falls)) result.death[index] += chance;
        }
        return false;
      });
    }
  }
  return result;
}
