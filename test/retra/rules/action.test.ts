import { describe, expect, test } from "vitest";
import { replay } from "../../../src/dice/d6.ts";
import * as retra from "../../../src/retra/rules/index.ts";

const outcomes = (action, ...faces) => retra.contests(action, replay(faces)).map(({ outcome }) => outcome);

/** Every throw of all the dice, judged here without the rules. */
function counted({ pools, rollsOnce }) {
  const shared = rollsOnce ? Math.max(...pools.map(([own]) => own)) : 0;
  const dice = pools.reduce((total, [own, theirs]) => total + theirs + (rollsOnce ? 0 : own), shared);
  const counts = { success: 0, standoff: 0, failure: 0 };
  for (let each = 0; each < 6 ** dice; each++) {
    const faces = Array.from({ length: dice }, (_, place) => Math.floor(each / 6 ** place) % 6);
    const caster = faces.splice(0, shared);
    const lead = Math.max(
      ...pools.map(
        ([own, theirs]) =>
          Math.max(...(rollsOnce ? caster.slice(0, own) : faces.splice(0, own))) - Math.max(...faces.splice(0, theirs)),
      ),
    );
    counts[lead > 0 ? "success" : lead < 0 ? "failure" : "standoff"] += 1 / 6 ** dice;
  }
  return counts;
}

const poolsOf = (written) => written.split(" ").map((pair) => pair.split("v").map(Number));

describe("an action of several contests", () => {
  test.each([
    ["R33", "1v1 1v1", false],
    ["R33", "2v1 1v2", false],
    ["R34", "2v2", true],
    ["R34", "1v1 1v1 1v1", true],
    ["R34", "3v1 1v2", true],
    ["R34", "2v1 3v1 1v1", true],
  ])("%s the odds of %s are those of every throw", (_rule, written, rollsOnce) => {
    const action = { pools: poolsOf(written), rollsOnce };
    const odds = retra.actionOdds(action);
    for (const [outcome, chance] of Object.entries(counted(action))) expect(odds[outcome]).toBeCloseTo(chance, 10);
  });

  test("R33 each attack rolls its own dice, and the attacks go round the targets", () => {
    expect(outcomes({ pools: poolsOf("1v1 1v1") }, 6, 2, 1, 2)).toEqual(["success", "failure"]);
    expect(retra.shareOut(["a", "b"], 3)).toEqual(["a", "b", "a"]);
    expect(retra.shareOut(["a", "b"], 1)).toEqual(["a", "b"]);
    expect(retra.shareOut([], 2)).toEqual([undefined, undefined]);
  });

  test("R34 the caster rolls once, and a die earned against one target counts against that one alone", () => {
    expect(outcomes({ pools: poolsOf("1v1 2v1"), rollsOnce: true }, 2, 6, 4, 4)).toEqual(["failure", "success"]);
  });

  test("R34 only an action whose every contest failed is a failure", () => {
    expect(retra.outcomeOfAll(["failure", "failure"])).toBe("failure");
    expect(retra.outcomeOfAll(["failure", "standoff"])).toBe("standoff");
    expect(retra.outcomeOfAll(["failure", "success"])).toBe("success");
  });

  test("R33 a shot uses one piece of ammunition while there is any, and a range includes its last foot", () => {
    expect([5, 1, 0].map((held) => retra.ammunitionUsed(2, held))).toEqual([2, 1, 0]);
    expect([retra.isInRange(30, 30), retra.isInRange(30, 35), retra.isInRange(0, 500)]).toEqual([true, false, true]);
  });

  test("R33 gear helps its own kind of action while it is in use, and once for each name", () => {
    const bar = { name: "Crowbar", dice: 1, activity: "other", trait: "mighty", inUse: true, quantity: 1 };
    expect(retra.aidsIn([bar, bar], "other", "mighty")).toEqual([{ name: "Crowbar", effects: { dice: 1 } }]);
    expect(retra.aidsIn([{ ...bar, trait: "none" }], "other", undefined)).toHaveLength(1);
    for (const change of [{ activity: "talent" }, { trait: "quick" }, { inUse: false }, { quantity: 0 }])
      expect(retra.aidsIn([{ ...bar, ...change }], "other", "mighty")).toEqual([]);
  });

  test("bad input is refused by name", () => {
    expect(() => retra.actionOdds({ pools: [] })).toThrow("at least one contest");
    expect(() => retra.actionOdds({ pools: poolsOf("1v1 31v1") })).toThrow("31 dice");
    expect(() => retra.shareOut([], Number.NaN)).toThrow("attacks");
  });
});
