import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { inApp, optionsOf, SERVER_ONLY, Server, sceneOf, settled, useApp } from "./harness.js";
import {
  assertAccessible,
  chooseFile,
  clickAt,
  confirmImport,
  downloaded,
  dropFile,
  FOUR_POINTS,
  longTable,
  outcome,
} from "./own-data.js";

// Under any name but its own, the loopback server is plain HTTP to the browser, which then hides navigator.clipboard.
const { server, open } = useApp({
  browserArgs: ["--host-resolver-rules=MAP kernelscope.test 127.0.0.1", "--no-proxy-server"],
});

test("over plain HTTP, Share copies a link that restores the points, the tab and the camera", async () => {
  const page = await open(server.url.replace("127.0.0.1", "kernelscope.test") + FOUR_POINTS);
  assert.equal(await page.evaluate(() => "clipboard" in navigator), false);
  await page.click("#draw");
  await clickAt(page, 0.1, 0.7);
  await inApp(page, ({ store }) => store.setOptions({ tab: "matrix", cam: "40,30,1.5", present: "1" }));
  await page.locator("#share").dispatchEvent("click");
  await page.click("#share-link + button");
  await page.getByText("Copied.").waitFor();
  await assertAccessible(page);
  await page.evaluate(() =>
    addEventListener("paste", (e) => Object.assign(window, { pasted: e.clipboardData.getData("text") })),
  );
  await page.keyboard.press("Control+v");

  const other = await open(await page.evaluate(() => window.pasted));
  assert.deepEqual(await sceneOf(other), await sceneOf(page));
  assert.deepEqual(await optionsOf(other), { tab: "matrix", cam: "40,30,1.5", window: "-1,1,-1,1" });
  assert.deepEqual(await inApp(other, ({ space }) => space.camera), [40, 30, 1.5]);
});

test("Share gives out the public address, and says when a link or an embed cannot work", SERVER_ONLY, async (t) => {
  const behindProxy = await new Server("-public-url", "https://example.edu/k").start();
  t.after(() => behindProxy.stop());
  const named = server.url.replace("127.0.0.1", "kernelscope.test");
  for (const [opened, given, warnings] of [
    [server.url, server.url, ["share-loopback", "share-insecure"]],
    [named, named, ["share-insecure"]],
    [behindProxy.url, "https://example.edu/k", []],
  ]) {
    const page = await open(`${opened}/lesson?card=rbf`);
    await page.click("#share");
    assert.ok((await page.inputValue("#share-link")).startsWith(`${given}/lesson?data=`));
    assert.ok((await page.inputValue("#share-embed")).startsWith(`<iframe src="${given}/lesson?data=`));
    assert.deepEqual(await page.locator(".caution:visible").evaluateAll((all) => all.map(({ id }) => id)), warnings);
    assert.ok(await page.isVisible("#save-page"));
    await page.context().close();
  }
});

test("1,000 imported points of six digits travel in a link", async () => {
  const page = await open();
  const sixDigits = longTable(1000).replace(/\d+\.\d+/g, (number) => Number(number).toPrecision(6));
  await chooseFile(page, "exercise.csv", sixDigits);
  await confirmImport(page);
  await page.click("#share");
  assert.deepEqual(await sceneOf(await open(await page.inputValue("#share-link"))), await sceneOf(page));
});

test("a scene too large for a link travels as a file", async () => {
  const page = await open("/?cam=10,20,1");
  await chooseFile(page, "long.csv", longTable(800));
  await confirmImport(page);
  await page.click("#share");
  await page.getByText("too many for a link").waitFor();
  const { name, content } = await downloaded(page, "#save-scene");

  const other = await open("/?lift=height&theme=dark&lang=zh");
  await dropFile(other, name, String(content));
  await other.waitForSelector("[data-topic=own]");
  assert.deepEqual(await sceneOf(other), await sceneOf(page));
  assert.deepEqual(await optionsOf(other), { cam: "10,20,1", lang: "zh" });
});

test("a bad or newer file changes nothing, and a bare scene opens", async () => {
  const page = await open(FOUR_POINTS);
  const before = await sceneOf(page);
  for (const [content, cause] of [
    ['{"format": "kernelscope", "version": 3}', "newer Kernelscope"],
    ['{"scene": {"C": ', "not valid JSON"],
    ['{"data": {"points": [[1, 2, 0], [0, 0, 1]]}}', "label"],
    ['{"C": "10"}', "C must be a finite number"],
    ['{"kernel": {"name": "rbf", "degree": 1}}', "kernel.degree"],
    ['{"machine": {"name": "oracle"}}', "machine.name"],
    ['{"kernel": {"name": "rbf", "sigma": -1}}', "kernel.sigma must be positive"],
  ]) {
    await chooseFile(page, "scene.json", content);
    await outcome(page, cause);
    assert.deepEqual(await sceneOf(page), before);
  }
  await chooseFile(page, "scene.json", '{"data": {"name": "moons", "n": 50}, "kernel": {"name": "rbf"}}');
  await page.waitForSelector("[data-topic=own]");
  await settled(page);
  assert.equal(await inApp(page, ({ store }) => store.picture.train.flags.length), 50);
  await page.keyboard.press("Control+z");
  assert.deepEqual(await sceneOf(page), before);
});

test("a link typed by hand opens, and a damaged one still gives a working page", async () => {
  const page = await open("/?data=moons&n=200&noise=0.15&seed=1&kernel=rbf&sigma=0.4&C=10");
  const data = { name: "moons", n: 200, noise: 0.15, seed: 1 };
  assert.deepEqual(await sceneOf(page), { data, kernel: { name: "rbf", sigma: 0.4 }, C: 10, standardize: false });
  const refused = [
    "v=9",
    "data=own&n=9#points=1,2,1",
    "data=nope",
    "kernel=constructor",
    "n=0&C=%E0",
    "map=x,y,z",
    "machine=nope",
    "machine=nu-svm&nu=7",
  ];
  const ignored = ["window=1,a&cam=,,&rise=z&tab=__proto__&theme=%3C&controls=no&embed=0"];
  for (const query of [...refused, ...ignored]) {
    await page.goto(`${server.url}/?${query}`);
    await settled(page);
    assert.equal(await page.isVisible("[data-topic=link]"), refused.includes(query), query);
  }
});

for (const [width, height, withControls] of [
  [960, 540, false],
  [700, 450, true],
]) {
  test(`the embed fits ${width}×${height} in another site's page, and leaves its history alone`, async (t) => {
    const page = await open(`${FOUR_POINTS}&positive=${encodeURIComponent('"></iframe><b>&lt;')}`);
    await page.click("#share");
    await page.setChecked("[name=embed-controls]", withControls);
    const snippet = await page.inputValue("#share-embed");
    const scene = await sceneOf(page);
    const host = createServer((_, response) => {
      response.setHeader("Content-Type", "text/html");
      response.end(snippet.replace('width="960" height="540"', `width="${width}" height="${height}"`));
    }).listen(0, "127.0.0.1");
    t.after(() => host.close().closeAllConnections());
    await once(host, "listening");
    await page.goto(`http://127.0.0.1:${host.address().port}/`);
    const frame = await (await page.waitForSelector("iframe")).contentFrame();
    await settled(frame);

    assert.deepEqual(await sceneOf(frame), scene);
    assert.deepEqual([await frame.isVisible("#masthead"), await frame.isVisible("#controls")], [false, withControls]);
    const [flat, space] = [await frame.locator("#flat").boundingBox(), await frame.locator("#space").boundingBox()];
    assert.ok(flat.x + flat.width <= space.x && Math.min(flat.height, flat.width, space.width) > 200);
    const size = await frame.evaluate(() => [
      document.documentElement.scrollWidth,
      document.documentElement.scrollHeight,
    ]);
    assert.deepEqual(size, [width, height]);

    const entries = await page.evaluate(() => history.length);
    await inApp(frame, ({ store, address }) => {
      store.setScene({ C: 3 });
      address.write();
    });
    await settled(frame);
    assert.equal(await page.evaluate(() => history.length), entries);
    const full = await open(await frame.getByText("Open in Kernelscope").getAttribute("href"));
    assert.deepEqual(await sceneOf(full), { ...scene, C: 3 });
    assert.ok(await full.isVisible("#masthead"));
  });
}
