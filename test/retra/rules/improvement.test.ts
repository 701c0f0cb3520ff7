import { describe, expect, test } from "vitest";
import { retra } from "../../../src/rules.ts";
import { amounts, frozen, shareOf, withDice } from "../../dice/throws.ts";
import { trait } from "./trait.ts";

const after = (text, faces, sixPasses) => {
  const check = frozen({ hitDice: faces.length, trait: trait(text), sixPasses });
  return retra.formatTrait(withDice(faces, (d6) => retra.traitCheck(check, d6)).trait);
};
const level = (fields, ...traits) => frozen({ hitDice: 1, drops: 0, intrinsics: traits.map(trait), ...fields });
const rolled = (check, faces) => withDice(faces, (d6) => retra.levelCheck(check, d6));

describe("earning a check", () => {
  const used = { clever: trait("10/4"), quick: trait("9/3"), size: trait("10/4") };
  const earned = (outcome, best, held) => retra.checksEarned({ outcome, best: [best, 1] }, used, held);

  test("R22 a success with best die 4 earns Clever 10/4 a check, but no extrinsic; a 5 earns none", () => {
    expect([earned("success", 4), earned("success", 5), earned("success", 3)]).toEqual([["clever"], [], ["quick"]]);
  });

  test("R3 R22 a standoff or a failure earns none", () => {
    expect([earned("standoff", 4), earned("failure", 4)]).toEqual([[], []]);
  });

  test("R24 a trait holds one check at a time", () => {
    expect(earned("success", 4, ["clever"])).toEqual([]);
  });
});

describe("trait checks", () => {
  test("R23 10/4 with 2 HD: dice 5, 6 give 11/4, and dice 4, 6 no change", () => {
    expect([after("10/4", [5, 6]), after("10/4", [4, 6])]).toEqual(["11/4", "10/4"]);
  });

  test("R17 a passed check leaves 12/4 as it is, and never lowers a rating that the referee set higher", () => {
    expect(["11/4", "12/4", "15/4"].map((text) => after(text, [6]))).toEqual(["12/4", "12/4", "15/4"]);
    expect(retra.traitCheckOdds({ hitDice: 1, trait: trait("12/4") })).toMatchObject({ chance: 0, bar: "capped" });
  });

  test("R28 a limit of 6 is never beaten, unless a 6 always passes", () => {
    const check = { hitDice: 1, trait: trait("13/6") };
    expect([after("13/6", [6]), after("13/6", [6], true), after("13/6", [5, 6], true)]).toEqual([
      "13/6",
      "14/6",
      "13/6",
    ]);
    expect(retra.traitCheckOdds(check)).toMatchObject({ chance: 0, bar: "unbeatable" });
    expect(retra.traitCheckOdds({ ...check, sixPasses: true })).toMatchObject({ chance: 1 / 6, bar: undefined });
  });

  test("R23 R28 more HD make a check harder", () => {
    const chances = [1, 2, 3].map((hitDice) => retra.traitCheckOdds({ hitDice, trait: trait("8/3") }).chance);
    expect(chances).toEqual([1 / 2, 1 / 4, 1 / 8]);
  });
});

describe("Level checks", () => {
  test("R25 it takes class success, survival and spoils", () => {
    const all = { classSuccess: true, survived: true, spoils: true };
    expect(retra.earnsLevelCheck(all)).toBe(true);
    for (const missing of Object.keys(all)) expect(retra.earnsLevelCheck({ ...all, [missing]: false })).toBe(false);
  });

  test("R26 1,000 coins a level drop a die, and so does a foe of more HD than the Level", () => {
    const drops = (flaunted, greatestFoe) => retra.dropsEarned({ level: 2, flaunted, greatestFoe });
    expect([drops(1999, 2), drops(2000, 2), drops(0, 3), drops(9000, 9)]).toEqual([0, 1, 1, 2]);
  });

  test("R26 R27 1 HD, both drops, best trait 10/4, dice 1, 2, 5: keeps the 5 and gains a level", () => {
    const result = rolled(level({ drops: 2 }, "10/4"), [1, 2, 5]);
    expect(result).toMatchObject({ kept: 5, success: true });
    expect(amounts(result.reasons)).toEqual({ hitDice: 1, drops: 2 });
  });

  test("R25 R26 the lowest die left after the drops must be above the limit", () => {
    expect(rolled(level({ hitDice: 3, drops: 1 }, "10/4"), [6, 1, 4])).toMatchObject({ kept: 4, success: false });
  });

  test("R27 the best trait has the highest rating; of equals, the lower limit", () => {
    expect(retra.levelCheckPool(level({}, "10/4", "12/6", "12/5", "5/2")).limit).toBe(5);
  });

  test("R28 a best trait with a limit of 6 gains no level, unless a 6 always passes", () => {
    expect(retra.levelCheckOdds(level({ drops: 2 }, "13/6"))).toEqual({ chance: 0, bar: "unbeatable" });
    expect([false, true].map((sixPasses) => rolled(level({ sixPasses }, "13/6"), [6]).success)).toEqual([false, true]);
  });

  test.each([1, 2, 3, 4].flatMap((hitDice) => [0, 1, 2].map((drops) => [hitDice, drops])))(
    "R25 to R28 the odds with %i HD and %i drops match a count of every throw",
    (hitDice, drops) => {
      for (const sixPasses of [false, true])
        for (const limit of [1, 2, 3, 4, 5, 6]) {
          const needed = sixPasses ? Math.min(limit + 1, 6) : limit + 1;
          const share = shareOf(Math.max(hitDice, drops + 1), (faces) => faces.sort((a, b) => a - b)[drops] >= needed);
          const { chance } = retra.levelCheckOdds(level({ hitDice, drops, sixPasses }, `10/${limit}`));
          expect(chance).toBeCloseTo(share, 12);
        }
    },
  );
});
