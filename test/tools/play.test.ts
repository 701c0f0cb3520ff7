import { expect, onTestFinished, test } from "vitest";
import { play } from "../../tools/cli/play.ts";
import { builtSystem, folderWith, under, write } from "./folders.ts";

async function started() {
  const from = folderWith({
    ...under("dist", builtSystem),
    "build/table/index.html": "table",
    "build/packs/locals.json": "[]",
    "package.json": "{}",
  });
  const server = await play(from, 0);
  onTestFinished(() => server.close());
  return { from, url: server.url, text: async (path: string) => (await fetch(server.url + path)).text() };
}

test("serves the table, the system and the packs, on loopback", async () => {
  const { url, text } = await started();
  expect(new URL(url).hostname).toBe("127.0.0.1");
  expect(await text("?core=13&seats=guide")).toBe("table");
  expect(await text("systems/time-puppets/time-puppets.css")).toBe("a {}");
  expect(await text("packs/locals.json")).toBe("[]");
});

test.each(["package.json", "systems/time-puppets/missing.hbs", "systems/time-puppets/..%2Fpackage.json", "%E0%A4%A"])(
  "%s is not found",
  async (path) => {
    expect((await fetch((await started()).url + path)).status).toBe(404);
  },
);

test("a rebuild shows at once, new files too", async () => {
  const { from, url, text } = await started();
  const before = await fetch(url);
  write(from, { "build/table/index.html": "a new table", "dist/added.hbs": "added" });
  expect(before.headers.get("cache-control")).toBe("no-cache");
  expect(await text("")).toBe("a new table");
  expect(await text("systems/time-puppets/added.hbs")).toBe("added");
});

test("a busy port is named, with the way round it", async () => {
  const { from, url } = await started();
  const port = Number(new URL(url).port);
  await expect(play(from, port)).rejects.toThrow(`Port ${port} is already in use. Choose another with --port`);
});

test("a table that is not built is not served", async () => {
  await expect(play(folderWith(under("dist", builtSystem)), 0)).rejects.toThrow("is not built");
});
