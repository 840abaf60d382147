import assert from "node:assert/strict";
import { test } from "node:test";
import { settled, useApp } from "./harness.js";
import {
  assertAccessible,
  chooseFile,
  clickAt,
  confirmImport,
  FOUR_POINTS,
  longTable,
  pointsOf,
  press,
} from "./own-data.js";

const { server, open } = useApp();

const storedSizes = (page) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.includes(".work."))
      .map((key) => JSON.parse(localStorage[key]).data.points.length)
      .sort(),
  );
const cardOf = (page, count) => page.getByRole("group", { name: `Points: ${count},` });

test("a second tab opens the drawing as the first has left it", async () => {
  const first = await open(FOUR_POINTS);
  await first.click("#draw");
  await clickAt(first, 0, 0);
  const second = await first.context().newPage();
  await second.goto(server.url);
  await second.waitForSelector(".thumbnail.own [stroke*=positive]", { state: "attached" });
  await clickAt(first, 0, 0.8);
  await second.waitForFunction(
    () => document.querySelector(".thumbnail.own [stroke*=positive]").getAttribute("d").split("M").length === 5,
  );
  await second.check("[name=data][value=own]");
  assert.deepEqual(await pointsOf(second), await pointsOf(first));
  assert.deepEqual(await storedSizes(second), [6]);
});

test("full storage is reported, and deleting makes space and can be taken back", async () => {
  const page = await open();
  await chooseFile(page, "long.csv", longTable(90));
  await confirmImport(page);
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage[size] = "x".repeat(size);
      } catch {}
    }
  });
  await chooseFile(page, "short.csv", longTable(8));
  await confirmImport(page);
  assert.deepEqual(await storedSizes(page), [90]);
  await press(page, "Make space");
  await cardOf(page, 8).getByText("Not saved").waitFor();
  await assertAccessible(page);
  await cardOf(page, 90).getByText("Delete").click();
  assert.deepEqual(await storedSizes(page), [8]);
  assert.equal(await page.locator("[data-topic=storage]").count(), 0);

  await cardOf(page, 8).getByText("Delete").click();
  assert.deepEqual([await storedSizes(page), await pointsOf(page)], [[], []]);
  await cardOf(page, 90).getByText("Restore").click();
  await cardOf(page, 90).locator(".thumbnail").click();
  assert.deepEqual([await storedSizes(page), (await pointsOf(page)).length], [[90], 90]);
});

test("in a frame where touching storage throws, drawing goes on and is said not to be kept", async () => {
  const page = await open();
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    for (const area of ["localStorage", "sessionStorage"]) Object.defineProperty(window, area, { get });
    window.parent = {};
  });
  await page.goto(server.url + FOUR_POINTS);
  await settled(page);
  await page.click("#draw");
  await clickAt(page, 0, 0);
  await page.getByText("will not be kept").waitFor();
  await page.check("[name=data][value=xor]");
  await page.check("[name=data][value=own]");
  assert.equal((await pointsOf(page)).length, 5);
});
