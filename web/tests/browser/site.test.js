// What only a static site has. The other files run on one too: see harness.js.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeEach, test } from "node:test";
import { pathToFileURL } from "node:url";
import { inApp, optionsOf, Site, sceneOf, settled, useApp } from "./harness.js";
import { assertAccessible, chooseFile, confirmImport, downloaded, longTable, outcome } from "./own-data.js";

const { server: site, open } = useApp({ Host: Site });

beforeEach(() => {
  site.asked = [];
  site.intercept = async () => false;
});

const heavyParts = () => [
  ...new Set(site.asked.flatMap((path) => /\/(imports|exports|shell)\./.exec(path)?.[1] ?? [])),
];
const accuracy = (page) => inApp(page, ({ store }) => store.picture.report.train.accuracy);
const kept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

// A new service worker waits until the old one is stopped as idle, which Chromium never does under a debugger.
async function takeUpdate(page) {
  await settled(page);
  const registration = await page.evaluateHandle(async () => (await navigator.serviceWorker.ready).update());
  const session = await page.context().newCDPSession(page);
  await session.send("ServiceWorker.enable");
  for (let tries = 1; tries < 300; tries++) {
    const state = await registration.evaluate((r) => (r.installing ?? r.waiting ?? r.active).state);
    if (state === "activated") return;
    if (state === "installed" && tries % 20 === 0) await session.send("ServiceWorker.stopAllWorkers");
    await page.waitForTimeout(100);
  }
  assert.fail("the newer copy never took over");
}

function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), "kernelscope-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

function lessonTitled(t, title) {
  const file = join(scratch(t), "lesson.yaml");
  writeFileSync(
    file,
    `cards:\n  - id: ours\n    title: ${title}\n    steps:\n      - text: Look.\n        scene: {data: {name: xor}}\n`,
  );
  return file;
}

test("the opening scenes are drawn while the engine downloads, and a control moved meanwhile is honoured", async () => {
  let release;
  const released = new Promise((done) => {
    release = done;
  });
  site.intercept = async (path, response, content) => {
    if (!path.includes("/engine.")) return false;
    response.write(content.subarray(0, content.length / 2));
    released.then(() => response.end(content.subarray(content.length / 2)));
    return true;
  };
  await (await open("/lesson/")).context().close();
  const page = await open("/");
  await page.waitForSelector(".loading progress[value='0.50']");
  assert.equal(await accuracy(page), 1);
  await assertAccessible(page);
  await page.check("[name=kernel][value=linear]");
  assert.equal(await page.getAttribute("html", "data-status"), "working");
  release();
  await settled(page);
  assert.equal(
    await accuracy(page),
    (await site.post("/api/fit", { scene: await sceneOf(page) })).report.train.accuracy,
  );
  assert.ok((await accuracy(page)) < 0.8);
  assert.deepEqual([await page.locator(".loading, #class").count(), heavyParts()], [0, []]);
});

test("the worker makes the server's points exactly, and its model", async () => {
  const page = await open("/?n=20");
  const { datasets, families, machines } = await page.evaluate(
    () => JSON.parse(document.getElementById("boot").textContent).tables,
  );
  const probes = Array.from({ length: 25 }, (_, i) => [(i % 5) / 2 - 1, Math.floor(i / 5) / 2 - 1]);
  const fitInWorker = async ({ transport }, request) =>
    (await transport.call("fit", {}, JSON.stringify(request))).json();
  for (const [i, { task, classCount, since, ...data }] of datasets.entries()) {
    const suited = machines.filter((machine) => (machine.task === "regress") === (task === "regress"));
    for (const [k, { name }] of families.entries()) {
      // Each machine has its turn under the RBF, and one that takes any kernel has the rest.
      const machine = suited[name === "rbf" && data.name !== "unbalanced" ? (i + k) % suited.length : 0];
      const scene = {
        data: data.n ? { ...data, seed: i + name.length } : data,
        kernel: { name },
        machine: { name: machine.name },
        standardize: !data.n,
      };
      const [ours, theirs] = [
        await inApp(page, fitInWorker, { scene, probes }),
        await site.post("/api/fit", { scene, probes }),
      ];
      assert.deepEqual(ours.points, theirs.points);
      const gap = Math.max(...theirs.decision.map((f, k) => Math.abs(f - ours.decision[k]) / Math.max(1, Math.abs(f))));
      assert.ok(gap < 0.01, `${data.name} with ${name} differs by ${gap}`);
    }
  }
});

test("a newer request takes over from a long fit, in the same worker", async () => {
  const page = await open("/?n=20");
  const [worker] = page.workers();
  const finished = await inApp(page, async ({ store }) => {
    const next = (change) => new Promise((done) => store.on(change, done));
    const sizes = [];
    store.on("settled", () => sizes.push(store.picture.train.flags.length));
    // Points with no pattern are slow to fit, and so many are slow to read.
    const points = Array.from({ length: 20000 }, (_, i) => [Math.sin(i * i), Math.cos(7 * i), i % 2 ? 1 : -1]);
    for (const C of [1e9, 1e8]) {
      store.setScene({ data: { points }, kernel: { name: "rbf", sigma: 0.05 }, C });
      while (store.shown.scene.C !== C) await next("picture");
    }
    store.setScene({ data: { name: "moons", n: 30, noise: 0.1, seed: 1 } });
    await next("settled");
    return sizes;
  });
  assert.deepEqual([finished, page.workers()], [[30], [worker]]);
});

test("the worker is sent a scene's points once, however a slider moves", async () => {
  const page = await open("/?n=20");
  const seen = await inApp(page, async ({ store }) => {
    const { postMessage } = Worker.prototype;
    let sent = 0;
    Worker.prototype.postMessage = function (message) {
      if (message.data) sent++;
      postMessage.call(this, message);
    };
    const own = (length) => ({ points: Array.from({ length }, (_, i) => [i, i % 3, i % 2 ? 1 : -1]) });
    const seen = [];
    for (const change of [{ data: own(5) }, { C: 2 }, { C: 3 }, { data: own(6) }]) {
      store.setScene(change);
      await new Promise((done) => store.on("settled", done));
      seen.push(`${store.picture.train.flags.length} points, sent ${sent}`);
    }
    return seen;
  });
  assert.deepEqual(seen, ["5 points, sent 1", "5 points, sent 1", "5 points, sent 1", "6 points, sent 2"]);
});

test("imports, figures and the web page each load on first use", async (t) => {
  const page = await open("/?n=20");
  await chooseFile(page, "table.csv", longTable(40));
  await confirmImport(page);
  assert.deepEqual(heavyParts(), ["imports"]);
  await page.click("#export");
  await page.waitForSelector("#export-preview img:visible");
  for (const [format, start] of Object.entries({ pdf: /^%PDF/, png: /^.PNG/, python: /SVC\(/ }))
    assert.match(String((await downloaded(page, `[data-format=${format}]`)).content), start);
  const body = JSON.stringify({ scene: await sceneOf(page) });
  const csv = await fetch(`${site.api.url}/api/export?format=csv`, { method: "POST", body });
  assert.equal(String((await downloaded(page, "[data-format=csv]")).content), await csv.text());
  assert.deepEqual(heavyParts(), ["imports", "exports"]);

  const { name, content } = await downloaded(page, "#export-page");
  const file = join(scratch(t), name);
  writeFileSync(file, content);
  assert.deepEqual(await sceneOf(await open(pathToFileURL(file).href, { offline: true })), await sceneOf(page));
});

test("links stay within the site, in the reader's language or the link's", async () => {
  const page = await open("/lesson?card=rbf", { locale: "zh-TW" });
  assert.equal(await page.getAttribute("html", "lang"), "zh-Hans");
  await page.click("#open-in-explorer");
  await page.click("#share");
  assert.ok((await page.inputValue("#share-link")).startsWith(`${site.url}/?data=`));
  assert.equal(await page.getAttribute("#to-lesson", "href"), `${site.url}/lesson/`);

  await page.goto(`${site.url}/lesson/index.html?lang=en`);
  await page.click("#to-explorer");
  await page.waitForURL(`${site.url}/index.html?*`);
  assert.equal(await page.textContent("#share"), "Share");
});

test("the teachers' page is in the site, and its links open there", async () => {
  const page = await open("/teaching/", { wait: false });
  const links = await page.locator("main a").evaluateAll((all) => all.map((link) => link.href));
  const manual = readFileSync(new URL("../../../docs/teaching.md", import.meta.url), "utf8");
  assert.equal(links.length, manual.split("(http://127.0.0.1:8080/").length - 1);
  for (const link of links) assert.ok([`${site.url}/`, `${site.url}/lesson/`].includes(link.split("?")[0]), link);
  assert.ok(await page.evaluate(async () => (await document.fonts.load("1em Inter")).length > 0));
  for (const [colorScheme, ink] of Object.entries({ light: "rgb(27, 35, 51)", dark: "rgb(237, 240, 246)" })) {
    await page.emulateMedia({ colorScheme });
    assert.equal(await page.evaluate(() => getComputedStyle(document.body).color), ink);
    await assertAccessible(page);
  }
  await page.getByRole("link", { name: "invent a map" }).click();
  await settled(page);
  assert.equal((await optionsOf(page)).card, "moons");
});

test("after one visit the site works offline, and then picks up a newer copy", async (t) => {
  t.after(() => site.write());
  const page = await open("/?n=20");
  await page.click("#export");
  await page.waitForSelector("#export-preview img:visible");
  await kept(page);
  await site.close();
  await page.goto(`${site.url}/lesson?card=rbf&lang=zh`);
  await settled(page);
  await page.goto(`${site.url}/?data=spirals&kernel=rbf&sigma=0.15`);
  await settled(page);
  assert.ok((await accuracy(page)) > 0.95);
  await page.click("#export");
  await page.waitForSelector("#export-preview img:visible");
  await page.keyboard.press("Escape");
  await chooseFile(page, "table.csv", longTable(40));
  await outcome(page, "downloaded on first use");

  site.write("-lesson", lessonTitled(t, "Week seven"));
  await site.listen();
  site.asked = [];
  await page.goto(`${site.url}/lesson/`);
  await page.getByRole("heading", { name: "Week seven" }).waitFor();
  await takeUpdate(page);
  assert.ok(!site.asked.some((path) => path.includes("/engine.")), "the same engine was downloaded again");
  await site.close();
  await page.reload();
  await site.listen();
  await settled(page);
  await page.getByRole("heading", { name: "Week seven" }).waitFor();
});

test("writing a site again drops its old parts, and replaces nobody else's files", (t) => {
  t.after(() => site.write());
  const notes = join(site.folder, "static", "notes.bin");
  writeFileSync(notes, "mine");
  for (const title of ["One", "Two", "Three"]) site.write("-lesson", lessonTitled(t, title));
  assert.equal(readdirSync(join(site.folder, "static")).filter((name) => name.startsWith("en.")).length, 2);
  assert.ok(existsSync(notes));

  const taken = scratch(t);
  mkdirSync(join(taken, "lesson"));
  writeFileSync(join(taken, "lesson", "index.html"), "mine");
  assert.throws(() => site.write("-site", taken), /index.html is not Kernelscope's/);
  assert.deepEqual(readdirSync(taken), ["lesson"]);
});
