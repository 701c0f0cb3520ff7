import type { Rig } from "../../test/harness/rig.ts";
import { shot } from "./shot.ts";

const SKILLS = { "Ranged weapon": 4, Unarmed: 2, "Vehicle operation": 3, "Healing magic": 3 };
/** What is bought, by words on its tile in the shop. */
const WARES = [/Ranged.*Fast/s, /Armor \+/, /Heals/];

/** A puppet nearly built, and the forecast for the sample fight. */
export async function builderPictures(rig: Rig): Promise<void> {
  const table = await rig.open({ seats: ["guide"], theme: "light", viewport: { width: 1720, height: 1050 } });
  const { guide } = table;
  const builder = guide.locator(".tp-builder");
  await guide.evaluate("game.system.api.build()");
  await builder.getByLabel("Name", { exact: true }).fill("Mabel Meanwhile");
  await builder.getByRole("button", { name: "Dumb luck" }).click();
  for (const [name, points] of Object.entries(SKILLS))
    await builder.getByRole("button", { name: `Points in ${name}: ${points} of` }).click();
  for (const hasText of WARES) await builder.locator('[data-action="pack"]', { hasText }).first().click();
  await table.idle();
  await builder.locator(".window-content").evaluate((content) => content.scrollTo(0, 0));
  await shot(table, "builder", builder);
  await builder.getByRole("button", { name: "Cancel" }).click();

  await guide.evaluate(`game.system.api.balance({ deadliness: "hard" })`);
  await shot(table, "forecast", guide.locator(".tp-forecast"));
  await table.close();
}
