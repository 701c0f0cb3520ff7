import { join } from "node:path";
import { expect, inject, onTestFinished, test } from "vitest";
import { openBrowser } from "../../tools/browser.ts";
import { LiveReload } from "../../tools/live-reload.ts";
import { serveTable } from "../../tools/serve.ts";
import { folderWith, write } from "./folders.ts";

test("the page of npm run dev shows a rebuild, at the same address", async () => {
  const from = folderWith({
    "build/table/index.html": '<head></head><p></p><script src="main.js"></script>',
    "build/table/main.js": 'document.querySelector("p").append("before")',
  });
  const live = new LiveReload(join(from, "build/table/index.html"));
  const server = await serveTable({ from, middleware: live.handle });
  onTestFinished(() => server.close());
  const browser = await openBrowser(inject("browser"));
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await Promise.all([page.waitForResponse("**/rebuilds"), page.goto(`${server.url}?seats=guide`)]);
  expect(await page.textContent("p")).toBe("before");

  write(from, { "build/table/main.js": 'document.querySelector("p").append("afterwards")' });
  live.reload();
  await page.getByText("afterwards").waitFor();
  expect(page.url()).toBe(`${server.url}?seats=guide`);
});
