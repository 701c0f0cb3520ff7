/** The table does what Foundry's types and public reports describe, even where that is less convenient. */
import { expect, test } from "vitest";
import { openProbe } from "./probe-system.ts";

test("parts are drawn in the order asked for", async () => {
  const { guide } = await openProbe({ seats: ["guide"] });
  const drawn = await guide.evaluate(async () => {
    const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
    class Pair extends HandlebarsApplicationMixin(ApplicationV2) {
      static PARTS = { first: { template: "sheet.hbs" }, second: { template: "sheet.hbs" } };
    }
    const { element } = await new Pair().render({ force: true, parts: ["second", "first"] });
    return [...element.querySelectorAll("[data-application-part]")].map(({ dataset }) => dataset.applicationPart);
  });
  expect(drawn).toEqual(["second", "first"]);
});
