import { expect, test } from "vitest";
import { openTable } from "../harness/index.ts";

const TIMES = 200;
/** Enough for templates to be compiled and caches filled. */
const WARM_UP = 5;
/** In bytes. */
const HEAP_ALLOWANCE = TIMES * 128;
/** Compiled code grows as the engine optimises it, and the browser's own memory is counted as nodes and listeners. */
const NOT_DATA = ["code", "native"];

/** The bytes that scripts' data take up. */
async function heapOf(session) {
  const chunks = [];
  const add = ({ chunk }) => chunks.push(chunk);
  await session.on("HeapProfiler.addHeapSnapshotChunk", add).send("HeapProfiler.takeHeapSnapshot");
  session.off("HeapProfiler.addHeapSnapshotChunk", add);
  const { snapshot, nodes } = JSON.parse(chunks.join(""));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = [fields.indexOf("type"), fields.indexOf("self_size")];
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length)
    if (!NOT_DATA.includes(types[type][nodes[at + type]])) bytes += nodes[at + size];
  return bytes;
}

/** The Guide's seat, and a count of all that it holds once the garbage has been collected. */
async function watchedSeat() {
  const table = await openTable({ seats: ["guide"] });
  const session = await table.page.context().newCDPSession(table.page);
  const contexts = [];
  session.on("Runtime.executionContextCreated", ({ context }) => contexts.push(context));
  await session.send("Runtime.enable");
  const { frameTree } = await session.send("Page.getFrameTree");
  const seat = contexts.find(({ auxData }) => auxData.isDefault && auxData.frameId !== frameTree.frame.id);

  const objects = async () => {
    const objectGroup = "census";
    const { result } = await session.send("Runtime.evaluate", { expression: "Object.prototype", contextId: seat.id });
    const found = await session.send("Runtime.queryObjects", { prototypeObjectId: result.objectId, objectGroup });
    await session.send("Runtime.releaseObjectGroup", { objectGroup });
    return Number(/\d+/.exec(found.objects.description)[0]);
  };
  const census = async () => {
    await table.idle();
    // A page lets go of what it last drew only at its next frame.
    await table.guide.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    await session.send("HeapProfiler.collectGarbage");
    await session.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners: listeners } = await session.send("Memory.getDOMCounters");
    return { nodes, listeners, heap: await heapOf(session), objects: await objects() };
  };
  const run = (script) => table.guide.evaluate(`(async () => { ${script} })()`);

  /** How much more is held after a script has run so many times. */
  const growthOver = async (times, script) => {
    const repeat = async (count) => {
      await run(`for (let time = 0; time < ${count}; time++) { ${script} }`);
      return census();
    };
    const [before, after] = [await repeat(WARM_UP), await repeat(times)];
    return Object.fromEntries(Object.keys(before).map((key) => [key, after[key] - before[key]]));
  };
  return { table, run, census, growthOver };
}

function expectNothingKept({ nodes, listeners, objects }, times) {
  expect(nodes).toBeLessThanOrEqual(0);
  expect(listeners).toBeLessThanOrEqual(0);
  // A hook, a closure or an entry that is left each time would make at least one.
  expect(objects).toBeLessThan(times / 2);
}

const DOT = `game.actors.getName("Dot Matrix")`;
const ADVENTURER = `{ type: "adventurer", name: "Odo", system: { made: true }, items: [{ type: "weapon", name: "Sling" }] }`;

test.each([
  ["a puppet's sheet", DOT],
  ["an adventurer's sheet", `await Actor.create(${ADVENTURER})`],
  ["an item's sheet", `${DOT}.items.getName("Tommy gun")`],
])("opening and closing %s 200 times leaves nothing behind", async (_, subject) => {
  const { run, growthOver } = await watchedSeat();
  await run(`window.subject = ${subject}`);
  const growth = await growthOver(
    TIMES,
    `
    await subject.sheet.render({ force: true });
    if (!subject.sheet.element.querySelector('[name="name"]')) throw new Error("The sheet did not open.");
    await subject.sheet.close();`,
  );
  expectNothingKept(growth, TIMES);
  expect(growth.heap).toBeLessThan(HEAP_ALLOWANCE);
});

test.each([
  ["the gallery", `${DOT}.sheet.element.querySelector("[data-action=openGallery]").click()`, ".tp-faces"],
  ["the scrapbook", "await game.system.api.scrapbook()", ".tp-scrapbook"],
])("making and closing %s 100 times leaves nothing behind", async (_, open, shown) => {
  const { run, growthOver } = await watchedSeat();
  await run(`await game.system.api.task(${DOT}, { skill: "crafting" });
    await ${DOT}.sheet.render({ force: true });`);
  const growth = await growthOver(
    100,
    `
    ${open};
    while (!document.querySelector("${shown}")) await new Promise(requestAnimationFrame);
    await foundry.applications.instances.get(document.querySelector("${shown}").closest(".application").id).close();`,
  );
  expectNothingKept(growth, 100);
});

test("the count sees a listener, a node, a hook and a text that are left behind", async () => {
  const { growthOver } = await watchedSeat();
  const growth = await growthOver(
    TIMES,
    `
    const node = document.createElement("p");
    addEventListener("resize", () => node);
    const text = JSON.stringify(Array(100).fill(time));
    Hooks.on("updateActor", () => text);`,
  );
  expect(Math.min(growth.nodes, growth.listeners, growth.objects)).toBeGreaterThanOrEqual(TIMES);
  expect(growth.heap).toBeGreaterThan(HEAP_ALLOWANCE);
});

test("requests and their answers are not held once they are deleted", async () => {
  const { growthOver } = await watchedSeat();
  const growth = await growthOver(
    30,
    `
    const request = await game.system.api.request("task crafting routine", [${DOT}]);
    const answered = new Promise((resolve) => Hooks.once("createChatMessage", resolve));
    (await request.renderHTML()).querySelector("[data-action=answer]").click();
    const answer = await answered;
    await ui.chat.updateMessage(request);
    // The trip log would keep a memory of each, on purpose.
    await ChatMessage.deleteDocuments([request.id, answer.id], { timePuppetsForgetting: true });`,
  );
  expectNothingKept(growth, 30);
});

test("a card that has scrolled out of the log is not held", async () => {
  const { table, run, census } = await watchedSeat();
  await run(`window.drawn = [];
    for (let time = 0; time < 120; time++) {
      const { id } = await game.system.api.task(${DOT}, { skill: "crafting" });
      await ui.chat.updateMessage(game.messages.get(id));
      drawn.push(new WeakRef(document.querySelector('[data-message-id="' + id + '"] .message-content')));
    }`);
  await census();
  const held = await table.guide.evaluate("drawn.flatMap((copy) => copy.deref()?.isConnected ?? [])");
  expect(held.length).toBeLessThan(120);
  expect(held).not.toContain(false);
});
