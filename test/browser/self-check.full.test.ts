import { expect, test } from "vitest";
import { openTable } from "../harness/index.ts";
import { Seat, texts } from "../harness/seat.ts";
import { notPassed, openSelfCheck, runSelfCheck } from "./self-checking.ts";

test("failing checks are reported, and neither they nor a run that was cut off leave anything behind", async () => {
  const table = await openTable({ sample: "empty", seats: ["guide"] });
  const guide = new Seat(table, "guide");
  // With no active scene, the table activates any new one.
  await guide.run(() => canvas.scene.delete());
  await table.reload();
  const before = await table.dump();

  await guide.start(() => {
    Hooks.on("preCreateCombatant", () => {
      window.cutOff = true;
      TokenDocument.prototype._preUpdate = Combat.prototype._preUpdate = () => new Promise(() => {});
    });
  });
  await (await openSelfCheck(guide)).locator('[data-action="run"]').click();
  await guide.frame.waitForFunction("window.cutOff", null, { timeout: 0 });
  await table.reload();
  expect(Object.keys(await table.dump())).toEqual(expect.arrayContaining(["Actor", "Scene", "Combat"]));

  // A Foundry that has renamed a method, and a module that forbids fights.
  await guide.start(() => {
    delete Combat.prototype._onStartRound;
    Hooks.on("preCreateCombat", () => false);
  });
  const report = await runSelfCheck(guide);
  expect(notPassed(report)).toEqual([
    expect.stringMatching(/^- \[FAILED\] Foundry: .*"SystemCombat._onStartRound"/),
    expect.stringMatching(/^- \[FAILED\] Foundry: A move is recorded .* Combat.create\(\) is missing\.$/),
    ...[
      "Foundry: Copies",
      "Time Puppets: A status",
      "Time Puppets: The order",
      "Retra: A status",
      "Retra: The order",
    ].map((check) =>
      expect.stringMatching(new RegExp(String.raw`^- \[FAILED\] ${check} .* Combat.create\(\) is missing\.$`)),
    ),
  ]);
  expect(await texts(guide.find('.tp-self-check [data-outcome="failed"] strong'))).toHaveLength(7);
  expect({ ...(await table.dump()), User: [] }).toEqual({ ...before, User: [] });
  await table.screenshot("self-check", guide.find(".tp-self-check"));
});

test("a check that runs out of time posts nothing when its dice come after all", async () => {
  const table = await openTable({ seats: ["guide"] });
  const guide = new Seat(table, "guide");
  const before = await table.dump();
  // The first roll waits as hand-entered dice would, and its check's time is up at once.
  await guide.start(() => {
    const wait = window.setTimeout.bind(window);
    let timeUp;
    window.setTimeout = (then, ms, ...values) => {
      if (values[0] instanceof Error) timeUp = () => then(...values);
      return wait(then, ms, ...values);
    };
    const evaluate = Reflect.get(Roll.prototype, "evaluate");
    Roll.prototype.evaluate = async function (...values) {
      if (!window.enter && this.formula.includes("2d6")) {
        await new Promise((resolve) => {
          window.enter = resolve;
          timeUp();
        });
      }
      return evaluate.apply(this, values);
    };
  });
  expect(notPassed(await runSelfCheck(guide))).toEqual([expect.stringMatching(/^- \[FAILED\] /)]);
  await guide.run(() => window.enter());
  expect(await table.dump()).toEqual(before);
});
