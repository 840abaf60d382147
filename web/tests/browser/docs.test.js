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
    const { data, kernel, machine, C, standardize } = await sceneOf(page);
    const named = {
      data: data.name ?? "own",
      n: data.n ?? data.points?.length,
      kernel: kernel.name,
      machine: machine?.name,
      v: 2,
    };
    const shown = { ...data, ...kernel, ...machine, C, standardize, ...named, ...(await optionsOf(page)) };
    for (const [name, value] of new URL(path, server.url).searchParams) assert.equal(String(shown[name]), value, path);
    if (shown.tab) assert.equal(await page.getAttribute(`[data-tab=${shown.tab}]`, "aria-expanded"), "true", path);
    assert.equal(await page.textContent("#notices"), "", path);
  }
});
