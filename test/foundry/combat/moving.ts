import { ORDER } from "../../puppets/fight.ts";

export const [DOT, KNUCKLES, LEFTY, TWO_STEP, SAL, SCOOP] = ORDER;

export function walk(seat, name, squares) {
  return seat.run(({ token }, [who, by]) => token(who).move({ x: token(who).x + by * 100 }), [name, squares]);
}
export const history = (seat, name) => seat.read(({ token }, who) => token(who).movementHistory.length, name);
export const left = (seat, name) =>
  seat.read(({ actor, combatant }, who) => actor(who).system.actions(combatant(who)).left, name);
