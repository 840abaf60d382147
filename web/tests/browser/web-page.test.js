// The web page that is one file.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { choosePanel } from "./drawer-helpers.js";
import { FileHost } from "./file-host.js";
import { inApp, optionsOf, pixels, Server, sceneOf, settled, useApp } from "./harness.js";
import { assertAccessible, clickAt, downloaded, dropFile, pointsOf } from "./own-data.js";

const { server, open } = useApp({ Host: Server });
const folder = mkdtempSync(join(tmpdir(), "kernelscope-"));
const host = new FileHost(folder);
before(() => host.listen());
after(async () => {
  await host.close();
  rmSync(folder, { recursive: true });
});

async function exported(request, query = "") {
  const response = await fetch(`${server.url}/api/export?format=html${query}`, {
    method: "POST",
    body: JSON.stringify(request),
  });
  assert.equal(response.headers.get("Content-Type"), "text/html; charset=utf-8");
  return Buffer.from(await response.arrayBuffer());
}

function onDisk(content, name = "saved.html") {
  writeFileSync(join(folder, name), content);
  return pathToFileURL(join(folder, name)).href;
}

async function checkSliderWorks(page) {
  await page.locator("[data-control=C] input[type=range]").press("Home");
  await settled(page);
  const scene = await sceneOf(page);
  const { report } = await server.post("/api/fit", { scene });
  assert.equal(scene.C, 0.01);
  assert.equal(await inApp(page, ({ store }) => store.picture.report.supportVectors), report.supportVectors);
  assert.ok(report.supportVectors > 0);
}

test("20,000 points and 5,000 to test on, at full precision, fit in 4 MB and open exactly, and their names stay text", async (t) => {
  const evil = "</script><img src=x onerror=alert(1)><!--$&";
  const rows = Array.from({ length: 25000 }, (_, i) => [
    Math.sin(i) + 9 * (i % 2),
    Math.cos(3 * i) / 1e7,
    i % 2 ? 1 : -1,
  ]);
  const data = {
    points: rows.slice(0, 20000),
    test: rows.slice(20000),
    names: { x: evil, y: "密度", negative: evil, positive: "b" },
  };
  const content = await exported({ scene: { data, kernel: { name: "linear" } } }, "&lang=zh");
  t.diagnostic(`${content.length} bytes`);
  assert.ok(content.length <= 4e6, `${content.length} bytes`);
  for (const holder of ["The Go Authors", "three.js authors", "Gonum Authors", "SIL OPEN FONT"])
    assert.ok(content.includes(holder), holder);
  const page = await open(onDisk(content), { offline: true });
  assert.deepEqual((await sceneOf(page)).data, data);
  assert.ok((await page.textContent("#legend")).includes(evil));
  assert.deepEqual([await page.locator("img[src=x]").count(), await page.getAttribute("html", "lang")], [0, "zh-Hans"]);
});

test("from a disk with no network, it has the saved scene, the panels and the lesson, and offers no more", async () => {
  const source = await open("/lesson?card=rbf&data=xor&n=60&kernel=rbf&sigma=0.3&cam=40,30,1");
  await source.click("#export");
  const { name, content } = await downloaded(source, "#export-page");
  const requests = [];
  const prepare = (page) =>
    page.on("request", (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()));
  const url = onDisk(content, name);
  const page = await open(url, { offline: true, prepare });
  assert.deepEqual([await sceneOf(page), await optionsOf(page)], [await sceneOf(source), await optionsOf(source)]);
  const places = Array.from({ length: 9 }, (_, i) => [100 + 30 * i, 120 + 20 * i]);
  for (const canvas of ["#flat-base", "#space-base"]) {
    const [ours, theirs] = [(await pixels(page, canvas, places)).flat(), (await pixels(source, canvas, places)).flat()];
    assert.ok(new Set(ours).size > 4 && ours.every((value, i) => Math.abs(value - theirs[i]) < 16), canvas);
  }
  await source.context().close();

  await page.click("#open-in-explorer");
  await checkSliderWorks(page);
  await choosePanel(page, "gram");
  await page.waitForSelector("[data-panel=gram] canvas");
  await assertAccessible(page);
  await dropFile(page, "table.csv", "1,2,a\n3,4,b");
  assert.equal(await page.locator("#share, #export, #class, #import, dialog").count(), 0);
  assert.deepEqual(requests, [url]);

  // Another file saved in its place is not mistaken for a reload.
  onDisk(await exported({ scene: { C: 7 } }), name);
  await page.reload();
  await settled(page);
  assert.equal((await sceneOf(page)).C, 7);
});

for (const attribute of ["src", "srcdoc"]) {
  test(`it works in a sandboxed frame by ${attribute}, and a change of language keeps a drawing`, async () => {
    const content = await exported({ scene: { data: { name: "moons", n: 40 }, kernel: { name: "rbf" } } });
    onDisk(content);
    const escaped = String(content).replaceAll("&", "&amp;").replaceAll('"', "&quot;");
    const frameHtml = `<iframe sandbox="allow-scripts" ${attribute}="${attribute === "src" ? "saved.html" : escaped}" width="1340" height="740">`;
    onDisk(`<!doctype html><meta charset="utf-8"><body style="margin:0">${frameHtml}</iframe>`, "course.html");
    const page = await open(`${host.url}/course.html`, { wait: false });
    const frame = await (await page.waitForSelector("iframe")).contentFrame();
    await settled(frame);
    assert.equal(await frame.evaluate(() => origin), "null");
    await checkSliderWorks(frame);
    await frame.click("#draw");
    await clickAt({ mouse: page.mouse, evaluateHandle: (run) => frame.evaluateHandle(run) }, 0.1, 0.7);
    await frame.waitForFunction(() => window.kernelscope.app.store.shown.scene.data.points?.length === 41);
    const drawn = await pointsOf(frame);
    await frame.click("#language");
    await frame.waitForSelector("html[lang=zh-Hans]");
    await settled(frame);
    assert.deepEqual(await pointsOf(frame), drawn);
    await frame.click("#to-lesson");
    await frame.waitForSelector("#card h2");
    await settled(frame);
  });
}

test("a file that is cut short says so", async () => {
  const content = await exported({ scene: {} });
  for (const length of [content.length / 2, content.length - 60]) {
    const page = await open(onDisk(content.subarray(0, length)), { wait: false });
    await page.getByText("could not start").waitFor();
  }
});
