import assert from "node:assert/strict";
import { test } from "node:test";
import { choosePanel } from "./drawer-helpers.js";
import { inApp, optionsOf, SERVER_ONLY, sceneOf, settled, useApp } from "./harness.js";

const { open, server } = useApp();
const THREE = "#points=3,3,1;4,3,1;1,1,-1";

const shows = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
const cells = (page, column) => page.locator(`.long-table td[data-column=${column}]`).allTextContents();
const read = async (page, selector) => (await page.textContent(selector)).replaceAll("\u00a0", " ");
const reading = async (page, name) => Number((await read(page, `[data-reading=${name}] strong`)).replace("−", "-"));
const pointsOf = async (page) => (await sceneOf(page)).data.points;
const setScene = (page, parts, options) =>
  inApp(page, ({ store }, [parts, options]) => store.setScene(parts, options), [parts, options]);

function paste(page, text) {
  return page.locator(".table-entry [name=x]").evaluate((input, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

test("the two examples read as the books have them", async () => {
  const page = await open("/?tab=table");
  await page.click("[data-start=three]");
  await shows(page, "[data-line=collapsed]", "f = ½x + ½y − 2");
  assert.equal(await read(page, "[data-line=plane]"), "w = (½, ½), b = −2");
  assert.equal(await read(page, "[data-line=expansion]"), "f(p) = ¼ K(x₁, p) − ¼ K(x₃, p) − 2");
  await shows(page, ".long-table", "3/2");
  assert.deepEqual(await cells(page, "alpha"), ["¼", "0", "¼"]);
  assert.deepEqual(await cells(page, "condition"), ["α > 0, y·f = 1", "α = 0, y·f ≥ 1", "α > 0, y·f = 1"]);

  await page.click("[data-start=xor]");
  await shows(page, "[data-line=collapsed]", /^f = xy$/);
  await shows(page, ".long-table", "⅛");
  assert.deepEqual(await cells(page, "alpha"), ["⅛", "⅛", "⅛", "⅛"]);
  await choosePanel(page, "gram");
  await shows(page, "#gram-values", "9");
  assert.equal((await page.locator("#gram-values td").allTextContents()).join(""), "9111191111911119");
  await choosePanel(page, "solver");
  await shows(page, "#solver-step", "Converged");
  // Σα − ½‖w‖² = ½ − ¼.
  await shows(page, ".solver-charts figcaption", /^dual 0.25$/);
  await page.getByRole("button", { name: "One step back" }).click();
  await shows(page, "#solver-step", /Step 1 of.*Points/);
  const [before, after] = await page.locator("#solver-numbers tbody tr").allTextContents();
  assert.equal(before, "before00000");
  assert.equal(after.match(/⅛/g).length, 2);
});

test("an exercise can be typed and pasted, and a bad entry changes nothing", async () => {
  const page = await open("/?tab=table&C=100");
  await page.click("[data-start=blank]");
  for (const key of ["2", "/", "2", "Tab", "0", "Enter"]) await page.keyboard.press(key);
  await paste(page, "2 0 +1\n4,0,-1\n5 0 7");
  await shows(page, "[role=alert]", "Row 3: “7” is not one of the labels −1, 1");
  assert.deepEqual(await pointsOf(page), [[1, 0, 1]]);
  await paste(page, "(2, 0, +1), (4, 0, −1)\n5\t0\tclass −1\n6 0 1\n");
  await setScene(page, { kernel: { name: "poly", degree: 2, c: 1 } });
  // The parabola through (2, 1), (5, −1) and (6, 1).
  await shows(page, "[data-line=collapsed]", "f = ⅔x² − (16/3)x + 9");
  await shows(page, ".long-table", "22/3");
  assert.deepEqual(await cells(page, "alpha"), ["0", "5/2", "0", "22/3", "29/6"]);
  await page.getByLabel("Point 2: x").fill("two");
  await page.keyboard.press("Enter");
  await shows(page, "[role=alert]", "“two” is not a number");
  assert.equal((await pointsOf(page))[1][0], 2);
  await page.fill(".table-entry [name=x]", "3");
  await page.keyboard.press("Enter");
  await shows(page, "[role=alert]", "needs both x and y");
});

test("a point's card goes with the point", async () => {
  const page = await open(`/?data=own&kernel=linear&point=2${THREE}`);
  await shows(page, "#point-card", "Point 3");
  await setScene(page, { data: { points: [] } });
  await page.waitForSelector("#point-card", { state: "hidden" });
});

test("a regression's lift leaves out the coordinates that are always 0", async () => {
  const page = await open("/?tab=trick&data=sine&machine=ridge&kernel=poly&degree=3&c=1");
  await shows(page, "[data-road=long] h3", "3 coordinates and a constant");
  assert.doesNotMatch(await read(page, ".road-scroll thead"), /y/);
  assert.equal(await read(page, ".road-sign"), "=");
  assert.doesNotMatch(await read(page, "#point-stepper"), /support/);
});

test("editing a dataset makes it the user's own, which is kept and can be undone", async () => {
  const page = await open("/?tab=table&data=three&n=30&kernel=rbf");
  const { points } = await inApp(page, ({ trainer }) => trainer.ask("points"));
  await page.getByLabel("Point 2: y").fill("0.25");
  await page.keyboard.press("Enter");
  await page.getByLabel("Point 3: label").selectOption(String((points[2][2] + 1) % 3));
  await page.getByLabel("Remove point 1", { exact: true }).click();
  const edited = [points[1].with(1, 0.25), points[2].with(2, (points[2][2] + 1) % 3), ...points.slice(3)];
  assert.deepEqual(await pointsOf(page), edited);
  const kept = await page.evaluate(() => Object.values(localStorage).filter((text) => text.includes('"points"')));
  assert.deepEqual(
    kept.map((text) => JSON.parse(text).data.points),
    [edited],
  );
  for (let step = 0; step < 3; step++) await page.getByLabel("Undo the last change to the points").click();
  assert.equal((await sceneOf(page)).data.name, "three");
});

test("a long table builds few rows, sorts, and is linked to the pictures", async () => {
  const page = await open("/?tab=table&data=moons&n=20000&noise=0.2&kernel=linear&point=15000");
  await shows(page, "tr[data-pointed] th", "15001");
  await shows(page, ".long-table", "y·f ≥ 1");
  assert.ok((await page.locator(".long-table tr").count()) < 30);
  await page.click("th[data-column=loss] button");
  await page.locator(".long-table").evaluate((table) => table.scrollTo(0, 0));
  const { slack } = await server.post("/api/fit", { scene: await sceneOf(page) });
  const worst = slack.indexOf(Math.max(...slack));
  await shows(page, "tr[aria-rowindex='2'] th", new RegExp(`^${worst + 1}$`));
  await page.hover("tr[aria-rowindex='2'] th");
  const hasText = new RegExp(`Point ${worst + 1} .*C = 10.*Misclassified`);
  await page.locator("#point-card[hidden]", { hasText }).waitFor({ state: "attached" });
  await page.locator(".long-table").evaluate((table) => table.scrollTo(0, table.scrollHeight));
  await page.locator("tr[aria-rowindex='20001']").waitFor();
});

test("the loss panel turns the sticks on, and its numbers are the closed form's", async () => {
  // Both α are at C = 0.1, so w = (0.2, 0.2), and the two slacks add up to 2 − 0.8.
  const page = await open("/?tab=loss&data=own&kernel=linear&C=0.1#points=3,3,1;1,1,-1");
  await shows(page, "#loss-points", "Σξ = 1.2");
  const numbers = await Promise.all(["complexity", "paid", "primal", "dual"].map((name) => reading(page, name)));
  assert.deepEqual(numbers, [0.04, 0.12, 0.16, 0.16]);
  assert.ok(await inApp(page, ({ store }) => store.picture.lift.sticks.length > 0));
  const box = await page.locator("#loss-points canvas").boundingBox();
  for (let x = 30; x < box.width && (await inApp(page, ({ store }) => store.pointed)) < 0; x += 20)
    await page.mouse.move(box.x + x, box.y + 8 + ((box.height - 26) * (x - 30)) / (0.625 * (box.width - 70)));
  await shows(page, "#point-card", /y·f.*slack ξ/);

  await setScene(page, { machine: { name: "svm", hard: true } });
  await shows(page, "#loss-tradeoff", "C = ∞");
  assert.deepEqual([await reading(page, "primal"), await reading(page, "dual")], [0.25, 0.25]);
  await setScene(page, { machine: { name: "nu-svm", nu: 0.5 } });
  await shows(page, "#loss-tradeoff", "amounts to C = 0.5");
  await setScene(page, { machine: undefined, kernel: { name: "tanh", gamma: 0.1, c: 0 } });
  await shows(page, "#loss-duality", "no primal");
  assert.equal(await page.locator("[data-reading=complexity]:visible, [data-reading=primal]").count(), 0);
});

test("moving C does not survey it again", SERVER_ONLY, async () => {
  const asked = [];
  const prepare = (page) =>
    page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => asked.push(JSON.parse(payload).ask)));
  const page = await open("/?tab=loss&data=moons&n=3000&noise=0.3&kernel=linear", { prepare });
  await shows(page, "#loss-tradeoff", "Estimated from 2000 of 3000");
  for (const C of [1, 3]) {
    const before = await read(page, "[data-reading=paid]");
    await setScene(page, { C });
    await page.locator("[data-reading=paid]", { hasNotText: before }).waitFor();
  }
  await page.waitForSelector("#loss-duality[aria-busy=false]");
  assert.equal(asked.filter((ask) => ask === "tradeoff").length, 1);
});

test("a new point is told in each machine's words", async () => {
  const page = await open(`/?tab=probe&probe=2.5,2.5&data=own&kernel=linear&threshold=0.75${THREE}`);
  await shows(page, "#probe-verdict", /f\(p\) = 0.5class −1f is not above the threshold, 0.75/);
  await setScene(page, { machine: { name: "logistic" } });
  await shows(page, "#probe-verdict", "P(class +1)");
  const [score, chance] = (await read(page, "#probe-verdict")).match(/(?<== )[\d.]+/g).map(Number);
  assert.ok(Math.abs(chance - 1 / (1 + Math.exp(-score))) < 2e-3);
  await setScene(page, { machine: { name: "ridge", lambda: 1 } });
  await shows(page, "#probe-verdict", /^x = 2.5f\(x\) = 2.04$/);
  await setScene(page, { machine: { name: "one-class", nu: 0.1 } });
  await shows(page, "#probe-verdict", "Inside");
  await setScene(page, { machine: { name: "pca", component: 1 } });
  await shows(page, "#probe-verdict", "component 1");
  const points = [
    [0, 0, 0],
    [4, 0, 1],
    [0, 4, 2],
  ];
  await setScene(page, { machine: undefined, data: { classes: ["ash", "elm", "oak"], points } }, { probe: "1,3" });
  await shows(page, "#probe-verdict", /oak102It has the most votes/);
  assert.deepEqual(await page.locator("#probe-election td:last-child").allTextContents(), ["ash", "oak", "oak"]);
});

test("each of the perceptron's many mistakes can be reached, with its point ringed", async () => {
  const page = await open("/?tab=solver&machine=perceptron&data=moons&noise=0.3&kernel=linear&iteration=700");
  await shows(page, "#solver-step", /Mistake 700 of \d{4}/);
  await page.getByRole("button", { name: "One step on" }).click();
  await shows(page, "#solver-step", /Mistake 701 of.*Pass \d+: point \d+ had y·f = −/);
  await shows(page, ".other-label", "701");
  const [ringed] = await inApp(page, ({ store }) => store.picture.origin.ringed);
  await shows(page, "#solver-step", `point ${ringed + 1} had`);
  assert.equal((await optionsOf(page)).iteration, "701");
});

test("every panel that a machine is offered fills, and has all its words", async () => {
  const page = await open("/?kernel=poly&degree=2&point=3");
  const machines = await page.evaluate(() => JSON.parse(document.querySelector("#boot").textContent).tables.machines);
  for (const { name, task, params = [], panels } of machines.slice(1)) {
    const machine = { name, ...Object.fromEntries(params.map((param) => [param.name, param.default])) };
    await setScene(page, { machine, data: { name: task === "regress" ? "sine" : "circles", n: 20 } });
    await settled(page);
    for (const tab of panels.filter((panel) => !/tune|compare|roc|models|savings/.test(panel))) {
      await setScene(page, {}, { tab, only: true });
      await page.waitForSelector(`[data-panel=${tab}][aria-busy=false] .trick-body`);
      const text = (await page.innerText("#panel")) + (await page.textContent("#point-card"));
      assert.doesNotMatch(text, /undefined|NaN|\{\w+\}/, `${name}: ${tab}`);
      if (task === "regress" || task === "detect") assert.doesNotMatch(text, /class [+−]|margin/, `${name}: ${tab}`);
    }
  }
});

test("the solver says when it leaps, and when it works in rounds", async () => {
  const page = await open("/?data=checkerboard&n=1000&noise=0.1&kernel=poly&degree=8&C=10000&tab=solver");
  await shows(page, "#solver-step", "Converged");
  await page.getByRole("button", { name: "One step back" }).click();
  await shows(page, "#solver-step", "leapt");
  const raw = await open("/?data=penguins&kernel=poly&degree=3&C=10&tab=solver");
  await shows(raw, "#drawer", /From step \d+ the solver nears w in rounds/);
  await raw.getByRole("button", { name: "One step back" }).click();
  await shows(raw, ".solver-charts figcaption", "this round’s estimate");
});
