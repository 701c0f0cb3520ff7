import type { Rig } from "../../test/harness/rig.ts";
import type { Table } from "../../test/harness/table.ts";
import { shot } from "./shot.ts";

const LEFTY = `canvas.tokens.placeables.find(({ name }) => name === "Lefty")`;

async function run(table: Table, seat: "guide" | "player1", script: string): Promise<void> {
  await table.seat(seat).evaluate(`(async () => { const { api } = game.system; ${script} })()`);
  await table.idle();
}

/** A player's view. The Guide joins only to settle the cards. */
async function playing(rig: Rig): Promise<void> {
  const table = await rig.open({ seats: ["player1"], theme: "light", viewport: { width: 1860, height: 880 } });
  const { player1 } = table;
  await table.dice("player1", [4, 5, 2, 3, 3, 6]);
  await run(table, "player1", `${LEFTY}.setTarget(true); await api.attack(game.user.character);`);
  await table.join("guide");
  await table.leave("guide");
  await run(
    table,
    "player1",
    `await game.user.character.sheet.render({ force: true, position: { width: 760, height: 800 } });`,
  );
  await shot(table, "puppet-sheet", player1.locator(".tp-sheet"));
  await table.close();
}

async function guiding(rig: Rig): Promise<void> {
  const table = await rig.open({ seats: ["guide"], theme: "dark", viewport: { width: 1500, height: 1000 } });
  const { guide } = table;
  await table.dice("guide", [4, 5, 3, 6, 6, 5]);
  await run(
    table,
    "guide",
    `await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
    const [dot, scoop] = ["Dot Matrix", "Scoop Tomorrow"].map((name) => game.actors.getName(name));
    ${LEFTY}.setTarget(true);
    await api.attack(dot);
    await api.hazard({ wounds: 5, name: "Falling chandelier", targets: [scoop] });`,
  );
  await shot(table, "attack-card", guide.locator('.tp-card[data-type="attack"]'));
  await shot(table, "postcard", guide.locator('.tp-card[data-type="postcard"]'));
  await run(table, "guide", `await api.newVacationForAll(); await api.request("task vehicle operation routine");`);
  await guide.click('[data-action="answer"]');
  await shot(table, "request", guide.locator('.tp-card[data-type="request"]'));
  await run(table, "guide", `await ${LEFTY}.actor.sheet.render({ force: true, position: { top: 150 } });`);
  await shot(table, "local-sheet", guide.locator(".tp-sheet"));
  await table.page.setViewportSize({ width: 1500, height: 620 });
  await shot(table, "tracker", guide.locator(".tp-tracker"));
  await table.close();
}

export async function puppetsPictures(rig: Rig): Promise<void> {
  await playing(rig);
  await guiding(rig);
}
