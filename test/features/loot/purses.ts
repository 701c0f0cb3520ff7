export const purses = () =>
  ["Hild", "Wick", "Stash"].map((name) => game.actors.find((actor) => actor.name.startsWith(name))?.system.coins ?? 0);

export function pay(seat, from, to, coins) {
  return seat.run(
    ({ api, actor }, [count, ...names]) =>
      api.giveCoins(...names.map((name) => (name === "stash" ? name : actor(name))), count),
    [coins, from, to],
  );
}
