import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, sceneOf, settled, useApp } from "./harness.js";
import { spy } from "./spy.js";

const { open, server } = useApp();
const UNBALANCED = "/?data=unbalanced&kernel=rbf&tab=roc";
const thresholdOf = async (page) => (await sceneOf(page)).machine?.threshold ?? 0;

async function centreOf(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return [x + width / 2, y + height / 2];
}

// Holds all that the page shows to the counts that f itself gives at the page's threshold, and returns them.
async function checked(page) {
  await settled(page);
  const { machine, ...scene } = await sceneOf(page);
  const { threshold = 0, ...rest } = machine ?? {};
  const { points } = await server.post("/api/fit", { scene });
  const probes = points.map(([x, y]) => [x, y]);
  const { decision } = await server.post("/api/fit", { scene: { ...scene, machine: rest }, probes });
  const count = (label, above) => points.filter((p, i) => p[2] === label && decision[i] > threshold === above).length;
  const counts = [count(1, true), count(1, false), count(-1, true), count(-1, false)];
  const [found, , alarms, rejected] = counts;
  const cells = await page.locator(".confusion tbody:first-of-type td:not(.recall)").allTextContents();
  assert.deepEqual(cells.map(Number), counts);
  const shown = async (selector) => Number.parseFloat(await page.textContent(selector)) / 100;
  const plot = await page.locator(".roc-plot").boundingBox();
  const [x, y] = await centreOf(page, ".roc-handle");
  for (const [got, want] of [
    [await shown("#figures [data-figure=train] dd"), (found + rejected) / 200],
    [await shown(".roc [data-of=accuracy] dd"), (found + rejected) / 200],
    [await shown(".roc [data-of=recall] dd"), found / 20],
    [await shown(".roc [data-of=precision] dd"), found / (found + alarms)],
    [(x - plot.x) / plot.width, alarms / 180],
    [1 - (y - plot.y) / plot.height, found / 20],
  ])
    assert.ok(Math.abs(got - want) < 0.002, `${got} is not ${want}`);
  return { found, alarms };
}

test("the handle, the keys and the slider move one model along a curve that is not traced again", async () => {
  const page = await open(UNBALANCED);
  await page.waitForSelector(".roc-handle");
  const before = await checked(page);
  assert.match(await page.textContent(".roc .lead"), new RegExp(`yet it finds ${before.found} of the 20`));
  const asked = await spy(page);
  const [x, y] = await centreOf(page, ".roc-handle");
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 50, y - 70, { steps: 5 });
  await page.mouse.up();
  const dragged = await checked(page);
  assert.ok(dragged.found > before.found && dragged.alarms > before.alarms);

  await page.keyboard.press("ArrowRight");
  const stepped = await checked(page);
  assert.equal(stepped.found + stepped.alarms, dragged.found + dragged.alarms + 1);
  await page.keyboard.press("End");
  assert.deepEqual(await checked(page), { found: 20, alarms: 180 });

  const lowest = await thresholdOf(page);
  await page.locator(".roc input[type=range]").fill("40");
  await checked(page);
  assert.ok((await thresholdOf(page)) > lowest);
  await page.click("text=Back to 0");
  assert.deepEqual(await checked(page), before);
  assert.equal((await sceneOf(page)).machine, undefined);
  assert.deepEqual(await asked("roc"), []);

  await page.check(".roc input[type=checkbox]");
  assert.ok((await checked(page)).found > before.found);
  await page.waitForSelector(".roc-chart[aria-busy=false]");
  assert.equal((await asked("roc")).length, 1);
});

test("a finger taps the curve, and drags the handle without scrolling", async () => {
  const page = await open(`${UNBALANCED}&machine=logistic`, PHONE);
  await page.waitForSelector(".roc-handle");
  await page.tap(".roc-plot", { position: { x: 150, y: 15 } });
  const tapped = await checked(page);
  assert.ok(tapped.alarms > 50);
  const [[x, y], plot] = [await centreOf(page, ".roc-handle"), await centreOf(page, ".roc-plot")];
  const device = await page.context().newCDPSession(page);
  for (const [k, type] of ["touchStart", "touchMove", "touchMove", "touchEnd"].entries()) {
    const touchPoints = k < 3 ? [{ x: x - 60 * k, y: y + 30 * k }] : [];
    await device.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  assert.ok((await checked(page)).alarms < tapped.alarms);
  assert.deepEqual(await centreOf(page, ".roc-plot"), plot);
});
