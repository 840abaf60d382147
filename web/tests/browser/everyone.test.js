// The page for every reader and every screen.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { choosePanel, PANELS } from "./drawer-helpers.js";
import { optionsOf, PHONE, sceneOf, settled, useApp } from "./harness.js";

const { server, open } = useApp();

async function assertAccessible(page, where) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const rules = { "target-size": { enabled: true } };
  const { violations } = await page.evaluate((rules) => window.axe.run({ rules, resultTypes: ["violations"] }), rules);
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${where}: ${id} at ${target}`)),
    [],
  );
  assert.ok(
    await page.evaluate(() => document.documentElement.scrollWidth <= document.documentElement.clientWidth),
    where,
  );
}

const screens = [
  ["a laptop, light, English", { colorScheme: "light", locale: "en-GB" }],
  ["a laptop, dark, Chinese", { colorScheme: "dark", locale: "zh-CN" }],
  ["a phone, light, Chinese", { ...PHONE, colorScheme: "light", locale: "zh-CN" }],
  ["a phone, dark, English", { ...PHONE, colorScheme: "dark", locale: "en-GB" }],
];

for (const [name, settings] of screens) {
  test(`the explorer, its panels and its dialogs pass axe and fit on ${name}`, async () => {
    const page = await open("/?data=xor", settings);
    assert.equal(await page.getAttribute("html", "data-theme"), settings.colorScheme);
    await page.locator("#remedy button").waitFor();
    await assertAccessible(page, "the explorer");
    await page.check("input[name=kernel][value=poly]");
    for (const name of PANELS) {
      await choosePanel(page, name);
      await page.locator(".panel :is(table, canvas, svg, button)").first().waitFor({ state: "attached" });
      await settled(page);
      await assertAccessible(page, name);
    }
    for (const button of await page.locator(":is(#actions button, #help):not(#present):visible").all()) {
      await button.click();
      await page.getByRole("dialog").waitFor();
      await assertAccessible(page, await button.getAttribute("id"));
      await page.keyboard.press("Escape");
    }
  });

  test(`each kind of card passes axe and fits on ${name}`, async () => {
    const page = await open("/lesson", settings);
    for (const card of ["street", "rbf", "moons", "new-point"]) {
      await page.selectOption("#contents", card);
      await settled(page);
      await assertAccessible(page, card);
      await page.click("#next");
      await settled(page);
      await assertAccessible(page, `${card}, step 2`);
    }
  });
}

test("the keyboard works the controls and the 3D view, and the descriptions follow", async () => {
  const page = await open();
  const tabTo = async (selector) => {
    for (let presses = 0; presses < 60; presses++) {
      await page.keyboard.press("Tab");
      if (await page.locator(`${selector}:focus-visible`).count()) return;
    }
    assert.fail(`Tab never reaches ${selector}`);
  };
  assert.match(await page.textContent("#flat-description"), /Circles.*loops of boundary: 1\./);
  await tabTo("[name=data]");
  await page.keyboard.press("ArrowRight");
  await tabTo("[data-control=C] [type=range]");
  await page.keyboard.press("End");
  await tabTo("#space");
  await page.keyboard.press("ArrowLeft");
  await settled(page);
  assert.equal((await sceneOf(page)).C, 10000);
  assert.equal((await optionsOf(page)).cam, "-18,17,1");
  assert.match(await page.textContent("#flat-description"), /^XOR/);
});

test("a finger on either picture scrolls the page", async () => {
  for (const picture of ["#flat", "#space"]) {
    const page = await open("/", PHONE);
    await page.locator(picture).evaluate((element) => element.scrollIntoView({ block: "center" }));
    const before = await page.evaluate(() => scrollY);
    const { x, y, width, height } = await page.locator(picture).boundingBox();
    const touch = await page.context().newCDPSession(page);
    // No finger moves quite straight.
    for (const [i, type] of ["touchStart", "touchMove", "touchMove", "touchMove", "touchEnd"].entries()) {
      const touchPoints = type === "touchEnd" ? [] : [{ x: x + width / 2 + 3 * i, y: y + height / 2 - 40 * i }];
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await page.waitForFunction((before) => scrollY > before + 40, before);
    // A follower who turned the camera would stop following the presenter's.
    assert.equal((await optionsOf(page)).cam, undefined);
  }
});

test("the first load is under 700 KB, all from this server", async (t) => {
  const page = await open("/lesson?card=trick&step=2&lang=zh");
  await page.waitForLoadState("networkidle");
  const loads = await page.evaluate(() => {
    const entries = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
    return entries.map(({ name, transferSize }) => ({ name, transferSize }));
  });
  const bytes = loads.reduce((sum, { transferSize }) => sum + transferSize, 0);
  t.diagnostic(`${bytes} bytes in ${loads.length} requests`);
  assert.ok(bytes > 150_000 && bytes < 700_000);
  assert.deepEqual(
    loads.filter(({ name }) => !name.startsWith(server.url)),
    [],
  );
});

test("switching language and theme keeps the scene", async () => {
  const page = await open("/?data=spirals&kernel=rbf&sigma=0.2");
  const scene = await sceneOf(page);
  await page.click("#theme");
  await page.click("#language");
  await page.getByRole("heading", { name: "输入空间" }).waitFor();
  await settled(page);
  assert.deepEqual(await sceneOf(page), scene);
  assert.equal(await page.getAttribute("html", "data-theme"), "dark");
  await page.fill("[name=sigma]", "-1");
  await page.keyboard.press("Enter");
  await page.getByRole("alert").getByText("必须是正数").waitFor();
});
