import type { Seat } from "../../harness/seat.ts";

export function give(seat: Seat, who: string, id: string | object, rounds?: number) {
  return seat.run(
    ({ api, actor }, [name, condition, count]) =>
      api.addCondition(actor(name), condition, { rounds: count ?? undefined }),
    [who, id, rounds],
  );
}

export function statuses(seat: Seat, who: string) {
  return seat.read(({ actor }, name) => Array.from(actor(name).statuses, String).toSorted(), who);
}

/** The statuses of the effects that the token shows. */
export function shown(seat: Seat, who: string) {
  return seat.read(
    ({ actor }, name) =>
      actor(name)
        .appliedEffects.flatMap((effect) => [...effect.statuses])
        .toSorted(),
    who,
  );
}

export async function link(seat: Seat, command: string) {
  await seat.run((_, content) => ChatMessage.create({ content }), `[[/${command}]]`);
  return seat.find("#chat .tp-inline").last();
}
