import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { choosePanel } from "./drawer-helpers.js";
import { inApp, optionsOf, PHONE, sceneOf, settled, useApp } from "./harness.js";
import { spy } from "./spy.js";

const { open, server } = useApp();
const axe = createRequire(import.meta.url)("axe-core");
const MOONS = "/?data=moons&noise=0.25&kernel=rbf";

const complete = (page) => page.waitForSelector(".landscape[aria-busy=false] [data-action=best]", { timeout: 120_000 });
const cell = (page, name) => page.locator(`[role=gridcell][aria-label*=": ${name},"]`);
const figure = (page, name) => page.textContent(`#figures [data-figure="${name}"] dd`);
const change = async (page, parts) => {
  await inApp(page, ({ store }, parts) => store.setScene(parts), parts);
  await settled(page);
};

test("pointing previews a cell, and a click goes to the model that it described", async () => {
  const page = await open(`${MOONS}&tab=tune&metric=support`);
  await complete(page);
  assert.equal(await page.locator("[role=gridcell][data-state=scored]").count(), 12 * 13);
  const [before, target] = [await sceneOf(page), cell(page, "σ = 0.062, C = 100")];
  const support = await target.textContent();
  await target.hover();
  await page.waitForSelector("#flat-pane .other-label:has-text('σ = 0.062, C = 100')");
  await settled(page);
  assert.equal(await figure(page, "support"), support);
  assert.deepEqual(await sceneOf(page), before);

  await page.hover("h1");
  await page.waitForSelector("#flat-pane .other-label", { state: "hidden" });
  await settled(page);
  assert.notEqual(await figure(page, "support"), support);

  await target.click();
  await settled(page);
  assert.deepEqual(await sceneOf(page), { ...before, kernel: { name: "rbf", sigma: 0.062 }, C: 100 });
  assert.equal(await figure(page, "support"), support);
  assert.equal(await target.getAttribute("aria-selected"), "true");
  assert.ok(await page.isHidden("#flat-pane .other-label"));
});

test("the keyboard moves through the cells, and best goes to a top one", async () => {
  const page = await open(`${MOONS}&sigma=1&tab=tune`);
  await complete(page);
  await page.focus(".heat-map");
  for (const key of ["ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  await page.waitForSelector("#flat-pane .other-label:has-text('σ = 0.59, C = 30')");
  await page.keyboard.press("Enter");
  const { kernel, C } = await sceneOf(page);
  assert.deepEqual([kernel.sigma, C], [0.59, 30]);

  await page.click("[data-action=best]");
  const scores = (await page.locator("[role=gridcell]").allTextContents()).map(Number);
  assert.equal(Number(await page.textContent("[role=gridcell][aria-selected=true]")), Math.max(...scores));
});

test("C and σ move the mark to the nearest cell, and only other changes compute again", async () => {
  const page = await open(`${MOONS}&tab=tune`);
  await complete(page);
  const asked = await spy(page);
  await change(page, { C: 22, kernel: { name: "rbf", sigma: 1 } });
  const boxes = [page.locator(".setting .near"), cell(page, "σ = 1, C = 30")];
  const [mark, nearest] = (await Promise.all(boxes.map((b) => b.boundingBox()))).map((b) => b.x + b.width / 2);
  assert.ok(Math.abs(mark - nearest) < 2);
  assert.deepEqual(await asked("landscape"), []);
  await change(page, { standardize: true });
  await complete(page);
  assert.equal((await asked("landscape")).length, 1);
});

test("a landscape can be cancelled, leaves the sliders live, and resumes where it was", async () => {
  const page = await open("/?data=moons&noise=0.5&n=1200&kernel=rbf");
  const asked = await spy(page);
  // Cancelling from within the page cannot come too late, however slow the test runs.
  await page.evaluate(() => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector("[data-state=scored]")) return;
      observer.disconnect();
      document.querySelector("[data-action=stop]").click();
    });
    observer.observe(document.body, { subtree: true, childList: true });
  });
  await choosePanel(page, "tune");
  await page.waitForSelector("[data-action=resume]");
  await change(page, { C: 3 });
  const done = await page.locator("[data-state=scored]").count();
  assert.ok(done < 12 * 13 && (await asked("landscape")).at(-1).cancel);
  await page.click("[data-action=resume]");
  assert.equal((await asked("landscape")).at(-1).args.cells.filter(({ state }) => state).length, done);
  await complete(page);
  assert.match(await page.textContent(".landscape-actions"), /1000 of the 1200/);
});

test("a class too small to fold is explained, until it grows", async () => {
  const page = await open("/?n=8&tab=tune");
  await page.waitForSelector(".landscape-message:has-text('only 4')");
  await change(page, { data: { name: "circles", n: 10, noise: 0.1, seed: 1 } });
  await complete(page);
  assert.equal(await page.locator(".bars [data-state=scored]").count(), 13);
});

// Where the 2D picture has the pinned line's colour, in the user's units.
function pinnedPixels({ flat }) {
  const canvas = document.querySelector("#flat-base");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const { left, top } = canvas.getBoundingClientRect();
  const places = [];
  for (let i = 0; i < data.length / 4; i++) {
    if (data.subarray(4 * i, 4 * i + 3).join() !== "109,59,196") continue;
    places.push(flat.toData({ clientX: left + (i % canvas.width) + 0.5, clientY: top + i / canvas.width }));
  }
  return places;
}

test("a pin outlives the drawer and a reload, and follows the data and the window", async () => {
  const page = await open("/?data=moons&kernel=linear&C=2&tab=compare");
  const training = await figure(page, "train");
  await page.click("text=Pin this model");
  await page.click(".tab[data-panels~=compare]");
  await change(page, { kernel: { name: "rbf", sigma: 0.4 }, C: 100 });
  await inApp(page, ({ address }) => address.write());
  await page.reload();
  assert.equal(await page.textContent("#pinned [data-of=train] dd"), training);
  assert.notEqual(await figure(page, "train"), training);

  const data = { name: "blobs", n: 40, noise: 0.1, seed: 5 };
  await inApp(page, ({ store }, data) => store.setScene({ data }, { window: "-2,4,-3,3" }), data);
  await settled(page);
  await page.waitForSelector("#pinned[aria-busy=false]");
  await settled(page);
  const probes = await inApp(page, pinnedPixels);
  const { decision } = await server.post("/api/fit", { scene: { data, kernel: { name: "linear" }, C: 2 }, probes });
  assert.ok(probes.length > 100 && decision.every((f) => Math.abs(f) < 0.15), `${probes.length} pixels`);

  await page.click("#pinned button");
  await settled(page);
  assert.equal((await optionsOf(page)).pin, undefined);
  assert.deepEqual(await inApp(page, pinnedPixels), []);
});

test("a damaged pin says why, and leaves the scene alone", async () => {
  const page = await open("/?pin=rbf;sigma,<b>");
  assert.match(await page.textContent("#pinned .verdict"), /^Width σ.*<b>/);
});

test("each kernel's card has the figures of the scene that it leads to", async () => {
  const page = await open(`${MOONS}&tab=compare`);
  for (const name of ["linear", "poly", "tanh"]) {
    const card = page.locator(`[data-kernel=${name}][aria-busy=false]`);
    await card.waitFor();
    const promised = await card.locator("dd").allTextContents();
    await card.locator("button").click();
    await settled(page);
    assert.equal((await sceneOf(page)).kernel.name, name);
    assert.deepEqual(await Promise.all(["train", "test", "support"].map((of) => figure(page, of))), promised);
  }
});

test("the confusion matrix exposes a model that ignores the rare class", async () => {
  const points = Array.from({ length: 20 }, (_, i) => [i, i % 3, i === 7 || i === 12 ? 1 : -1]).join(";");
  const page = await open(`/?data=own&kernel=linear&C=0.01&tab=compare#positive=ill&negative=well&points=${points}`);
  await page.waitForSelector(".confusion td");
  assert.equal(await figure(page, "train"), "90%");
  const texts = await page.locator(".confusion tbody :is(th, td)").allTextContents();
  assert.deepEqual(texts, ["training", "ill", "0", "2", "0%", "well", "0", "18", "100%"]);
  assert.match(await page.textContent(".confusion .hint"), /well.*90%/);
});

test("the columns are the machine's own parameter, and a cell leads to its figures", async () => {
  const page = await open("/?data=sine&kernel=rbf&machine=ridge&tab=tune&metric=test");
  await complete(page);
  assert.deepEqual(await page.locator(".landscape .chip:visible").allTextContents(), [
    "Cross-validated",
    "Training",
    "Test",
  ]);
  await cell(page, "σ = 0.11, λ = 1").click();
  await settled(page);
  assert.deepEqual((await sceneOf(page)).machine, { name: "ridge", lambda: 1 });
  assert.equal(await page.textContent(".landscape-readout [data-of=test] dd"), await figure(page, "rmse.test"));
  await page.locator(".chip:has-text('Cross-validated')").click();
  await page.click("[data-action=best]");
  await settled(page);
  const errors = (await page.locator("[role=gridcell]").allTextContents()).map(Number);
  assert.equal(Number(await page.textContent("[role=gridcell][aria-selected=true]")), Math.min(...errors));
});

test("the hard margin has one column, whose refused cells say why", async () => {
  const page = await open("/?data=moons&noise=0.15&kernel=rbf&hard=1&tab=tune");
  await complete(page);
  assert.equal(await page.locator("[role=gridcell]").count(), 12);
  await page.locator("[data-state=failed]").first().hover();
  await page.waitForSelector(".landscape-readout:has-text('No plane separates')");
});

test("a kernel that the machine refuses says why, and every kernel's settings survive a reload", async () => {
  const page = await open("/?data=three&machine=logistic&kernel=rbf&sigma=0.2");
  await change(page, { kernel: { name: "linear" } });
  await inApp(page, ({ address }) => address.write());
  await page.reload();
  await choosePanel(page, "compare");
  await page.waitForSelector("[data-kernel=tanh]:has-text('not a true kernel')");
  await page.waitForSelector("[data-kernel=rbf]:has-text('σ = 0.2') dd");
});

test("a model's card has the figures of the scene that it leads to, and can be pinned", async () => {
  const page = await open(`${MOONS}&tab=models`);
  const card = (name) => page.locator(`[data-machine=${name}][aria-busy=false]`);
  await card("logistic").locator(".pin").click();
  await page.waitForSelector("#pinned [data-of=depends]");
  assert.equal(
    await page.textContent("#pinned [data-of=test] dd"),
    await card("logistic").locator("[data-of=test] dd").textContent(),
  );
  assert.match(await card("logistic").textContent(), /Depends on 200 of 200/);
  const promised = await card("perceptron").locator(".model-depends").textContent();
  await card("perceptron").locator(".kernel-card-choice").click();
  await settled(page);
  assert.equal((await sceneOf(page)).machine.name, "perceptron");
  assert.equal(promised, `Depends on ${await figure(page, "depends")} of 200 points`);
  await card("logistic").locator(".pin[aria-pressed=true]").waitFor();
});

test("ten classes' mistakes fit the panel", async () => {
  const points = Array.from({ length: 100 }, (_, i) => [i % 10, (i % 7) / 9, i === 0 ? 9 : i % 10]);
  const classes = Array.from({ length: 10 }, (_, k) => `species number ${k}`);
  for (const settings of [{}, { viewport: { width: 1024, height: 768 } }, PHONE]) {
    const page = await open("/?kernel=linear&tab=compare", settings);
    await change(page, { data: { points, classes, test: points.slice(0, 9) } });
    if (settings !== PHONE) await page.click(".chip:has-text('Confusion matrix')");
    const last = (table) => page.locator(".confusion tbody").nth(table).locator("tr:last-child td").allTextContents();
    assert.deepEqual(await last(0), [..."100000000", "10", "90.9%"]);
    assert.deepEqual(await last(1), [..."1000000000", "0%"]);
    const overflow = (box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight];
    assert.deepEqual(await page.locator("#panel").evaluate(overflow), [0, 0]);
  }
});

test("the panels fit and are accessible, on a laptop in the dark and on a phone", async () => {
  for (const settings of [{ colorScheme: "dark" }, PHONE]) {
    const page = await open(`${MOONS}&pin=linear;C,1`, settings);
    await page.evaluate(axe.source);
    for (const tab of ["tune", "roc", "compare", "models"]) {
      await choosePanel(page, tab);
      await (tab === "tune" ? complete(page) : page.waitForSelector("#panel dd"));
      await page.waitForSelector("#panel [aria-busy=true]", { state: "detached" });
      const faults = await page.evaluate(async () => {
        const { violations } = await window.axe.run(["#panel", "#pinned"], {
          rules: { "target-size": { enabled: true } },
        });
        const overflows = (box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight;
        const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
        return overflows(document.querySelector("#panel")) ? [...found, "the panel overflows"] : found;
      });
      assert.deepEqual(faults, [], tab);
    }
  }
});
