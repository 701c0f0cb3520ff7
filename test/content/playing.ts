/** Running an adventure from its notes, as a GM does. */
import { expect, vi } from "vitest";
import { text } from "../harness/seat.ts";
import { sit } from "../harness/sitting.ts";

/** Imports an adventure into a new world, where a player takes so many of its characters. Any that it lacks are copies. */
export async function begin(adventure: string, size: number) {
  const sitting = await sit({ sample: "empty", seats: ["guide"] });
  const { guide } = sitting;
  const party: string[] = await guide.read(
    async (_, given) => {
      const packs = game.packs.filter(({ documentName }) => documentName === "Adventure");
      const all = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
      await all.find(({ name }) => name === given.adventure).import({ dialog: false });
      const ready = game.actors.filter(({ system }) => system.playable).sort((a, b) => a.sort - b.sort);
      for (let at = 0; ready.length < given.size; at++) {
        const name = `Cousin of ${ready[at].name}`;
        ready.push(await ready[at].clone({ name, prototypeToken: { name } }, { save: true }));
      }
      const chosen = ready.slice(0, given.size);
      const player = game.users.find(({ isGM }) => !isGM).id;
      await Actor.updateDocuments(chosen.map(({ id }) => ({ _id: id, ownership: { [player]: 3 } })));
      return chosen.map(({ name }) => name);
    },
    { adventure, size },
  );
  await sitting.table.idle();
  const buttons = (command: string) => guide.find(`.journal-sheet [data-action="perform"][data-command^="${command}"]`);
  return {
    ...sitting,
    party,
    buttons,
    turnTo: async (page: string) => {
      await guide.run(async (_, name) => {
        const found = game.journal.contents.flatMap(({ pages }) => pages.contents).find((each) => each.name === name);
        await found.parent.sheet.render({ force: true, pageId: found.id });
      }, page);
    },
    /** Presses the first button of a command that has these words on it. */
    press: (command: string, label: string | RegExp = "") =>
      guide.click(buttons(command).filter({ hasText: label }).first()),
    /** Presses a fight's button, and waits for it to be sized, which a worker does. */
    fight: async (command: string, label = "") => {
      await guide.click(buttons(command).filter({ hasText: label }).first());
      await vi.waitFor(async () => expect(await guide.read(() => game.combat?.round)).toBe(1), 60_000);
      await sitting.table.idle();
    },
    /** What the newest card says. */
    card: () => text(guide.card),
  };
}

/** Everyone in the tracker, for `Seat.read`. Places are in squares. */
export function fighters() {
  return game.combat.combatants.map(({ name, actor, token, hidden }) => ({
    name,
    kind: actor.isToken ? token.baseActor.name : actor.name,
    playable: actor.system.playable,
    harm: actor.system.track.value,
    hidden: hidden || token.hidden,
    onScene: token.parent === canvas.scene,
    x: token.x / canvas.scene.grid.size,
    y: token.y / canvas.scene.grid.size,
    size: token.width,
  }));
}
