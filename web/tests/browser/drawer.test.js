// The drawer's tabs, and the room that the controls and the pictures keep on each screen.
import assert from "node:assert/strict";
import { test } from "node:test";
import { choosePanel, filled, inSight, PANELS } from "./drawer-helpers.js";
import { optionsOf, PHONE, settled, useApp } from "./harness.js";

const { server, open } = useApp();

const PROJECTOR = { viewport: { width: 1024, height: 768 } };

const boxes = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()));

const spilling = (page, selector) =>
  page
    .locator(selector)
    .evaluateAll((all) => all.filter((e) => e.scrollWidth > e.clientWidth + 1).map((e) => e.textContent));

test("five tabs hold every panel that a link can name, and a tab reopens where it was left", async () => {
  const page = await open();
  const names = ["New point", "Kernel trick", "Training", "Tune", "Compare"];
  assert.deepEqual(await page.locator("#tabs button:visible").allTextContents(), names);
  for (const name of PANELS) {
    await page.goto(`${server.url}/?kernel=poly&n=40&tab=${name}`);
    await page.locator(`[data-panel=${name}] > *`).first().waitFor({ state: "attached" });
    assert.ok(await page.isVisible(`[data-tab=${name}][aria-expanded=true]`), name);
    assert.equal(await page.locator(".tab[aria-expanded=true]").count(), 1, name);
  }
  await choosePanel(page, "savings");
  await page.getByRole("button", { name: "Close the panel" }).click();
  assert.equal((await optionsOf(page)).tab, undefined);
  await page.keyboard.press("Enter");
  assert.equal((await optionsOf(page)).tab, "savings");
});

for (const lang of ["en", "zh"]) {
  test(`beside any panel on a projector, both pictures stay large and nothing spills, in ${lang}`, async () => {
    const page = await open(`/?present=1&data=xor&kernel=poly&n=60&lang=${lang}`, PROJECTOR);
    for (const name of PANELS) {
      await choosePanel(page, name);
      await filled(page);
      for (const { height } of await boxes(page, "#flat, #space")) assert.ok(height > 280, `${name}: ${height}`);
      assert.deepEqual(await spilling(page, "#tabs, #panel, #lift-controls, .kernel-card b"), [], name);
    }
    await page.locator(".gallery-head .chip").last().click();
    const { seen, height } = await inSight(page, ".confusion table");
    assert.ok(height > 100 && seen > height - 4);
  });

  test(`the kernels, the legend and the scrubber fit every screen, in ${lang}`, async () => {
    const page = await open();
    const screens = [
      [1366, 768, ""],
      [1024, 768, "&present=1"],
      [800, 450, "&embed=1"],
      [375, 667, ""],
    ];
    for (const [width, height, more] of screens) {
      await page.setViewportSize({ width, height });
      await page.goto(`${server.url}/?kernel=rbf&test=1&lang=${lang}${more}`);
      await settled(page);
      const tops = (await boxes(page, "#kernels .chip")).map(({ top }) => top);
      const counts = [...new Set(tops)].map((row) => tops.filter((top) => top === row).length);
      assert.deepEqual(counts, [4, 4], `${width}`);
      assert.deepEqual(await spilling(page, "#kernels, #kernels .chip, #legend, #lift-controls"), [], `${width}`);
      const [[track], [middle]] = [await boxes(page, "#rise"), await boxes(page, "#rise-middle")];
      assert.ok(track.width > middle.width + 20, `${width}`);
    }
  });
}

test("neither the offer of another map nor another model's label covers a picture", async () => {
  const page = await open("/?data=xor");
  await page.locator("#remedy button").waitFor();
  const [[offer], [space]] = [await boxes(page, "#remedy"), await boxes(page, "#space")];
  assert.ok(offer.top >= space.bottom);
  await page.click("#remedy button");
  await page.locator("#remedy").waitFor({ state: "hidden" });
  assert.ok(Math.abs((await boxes(page, "#space"))[0].height - space.height) < 2);

  await page.goto(`${server.url}/?tab=support&only=1`);
  await page.locator("#space-pane .other-label").waitFor();
  const [labels, pictures] = [await boxes(page, ".other-label"), await boxes(page, "#flat, #space")];
  for (const i of [0, 1]) assert.ok(labels[i].bottom <= pictures[i].top);
});

test("on a phone, a panel opens in sight under the input space, from a link or a tap", async () => {
  const page = await open("/?kernel=poly&n=40&tab=compare", PHONE);
  for (const name of ["", ...PANELS]) {
    if (name) await choosePanel(page, name);
    await filled(page);
    await settled(page);
    for (const part of ["#flat", "#tabs"]) {
      const { seen, height } = await inSight(page, part);
      assert.ok(seen > height - 4, `${name}: ${part}`);
    }
    assert.ok((await inSight(page, "#panel")).seen > 200, name);
  }
});
