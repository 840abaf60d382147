import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { optionsOf, sceneOf, settled, useApp } from "./harness.js";

const { server, open } = useApp();

test("every link on the teachers' page opens what it names", async () => {
  const text = readFileSync(new URL("../../../docs/teaching.md", import.meta.url), "utf8");
  const paths = [...text.matchAll(/\(http:\/\/127\.0\.0\.1:8080(\/[^)]*)\)/g)].map(([, path]) => path);
  assert.ok(paths.length > 20);
  const page = await open();
  for (const path of paths) {
    await page.goto(server.url + path);
    await settled(page);
    const { data, kernel, C } = await sceneOf(page);
    const shown = { ...data, ...kernel, C, data: data.name, kernel: kernel.name, ...(await optionsOf(page)) };
    for (const [name, value] of new URL(path, server.url).searchParams) assert.equal(String(shown[name]), value, path);
    if (shown.tab) assert.equal(await page.getAttribute(`[data-tab=${shown.tab}]`, "aria-expanded"), "true", path);
    assert.equal(await page.textContent("#notices"), "", path);
  }
});
