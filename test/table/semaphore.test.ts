import { expect, test } from "vitest";
import { Semaphore } from "../../table/seat/semaphore.ts";

test("a semaphore runs one task at a time, in order, and outlives a task that fails", async () => {
  const [semaphore, log] = [new Semaphore(), []];
  const task = async (name, ms) => {
    log.push(`${name} starts`);
    await new Promise((resolve) => setTimeout(resolve, ms));
    log.push(`${name} ends`);
    if (name === "a") throw new Error("no");
    return name;
  };
  const results = await Promise.allSettled([semaphore.add(task, "a", 10), semaphore.add(task, "b", 0)]);
  expect(log).toEqual(["a starts", "a ends", "b starts", "b ends"]);
  expect(results).toMatchObject([{ status: "rejected" }, { value: "b" }]);
});
