// A worker that fails, in a browser that gives WebAssembly only 32 MB.
import assert from "node:assert/strict";
import { test } from "node:test";
import { inApp, Site, sceneOf, settled, useApp } from "./harness.js";

const { server: site, open } = useApp({ Host: Site, browserArgs: ["--js-flags=--wasm-max-mem-pages=512"] });

const reported = (page) => page.getByText("Starting it again").waitFor();
const pointCount = (page) => inApp(page, ({ store }) => store.picture.train.flags.length);

test("an engine that is missing or cut short is reported, and loaded again", async () => {
  const faults = [
    (response) => response.writeHead(404, { "Cache-Control": "max-age=600" }).end(),
    (response, content) => response.end(content.subarray(1000)),
  ];
  for (const fault of faults) {
    site.intercept = async (path, response, content) => path.includes("/engine.") && fault(response, content);
    const page = await open("/?data=xor&n=30", { wait: false });
    await reported(page);
    await page.check("[name=kernel][value=rbf]");
    site.intercept = async () => false;
    await settled(page);
    assert.deepEqual([await pointCount(page), (await sceneOf(page)).kernel.name], [30, "rbf"]);
    assert.equal(await page.textContent("#notices"), "");
    await page.context().close();
  }
});

test("after a crash, the worker starts again on the same scene", async () => {
  const page = await open("/?data=own&kernel=linear#points=0,0,1;1,1,-1;0,1,1");
  const scene = await sceneOf(page);
  const [first] = page.workers();
  const restarted = Promise.all([reported(page), page.waitForEvent("worker")]);
  await first.evaluate(() => void setTimeout(() => self.postMessage()));
  await restarted;
  await settled(page);
  assert.deepEqual([await sceneOf(page), await pointCount(page)], [scene, 3]);
});

test("a scene that runs out of memory twice is refused, and the last one is a click away", async () => {
  const page = await open("/?data=moons&n=30&noise=0.5&kernel=rbf&sigma=0.05");
  await inApp(page, ({ store }) => store.setScene({ data: { ...store.scene.data, n: 20000 } }));
  await page.getByText("stopped the engine twice").waitFor();
  assert.equal((await sceneOf(page)).data.n, 20000);
  await page.getByRole("button", { name: "Undo" }).click();
  await settled(page);
  assert.equal(await pointCount(page), 30);
});
