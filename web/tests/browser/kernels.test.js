// Typed kernels, γ, and maps of any length.
import assert from "node:assert/strict";
import { test } from "node:test";
import { sceneOf, settled, useApp } from "./harness.js";

const { open } = useApp();

async function enter(page, selector, text) {
  await page.fill(selector, text);
  await page.keyboard.press("Enter");
}
const inAddress = (page, fields) =>
  page.waitForFunction(
    (fields) =>
      Object.entries(fields).every(([name, value]) => new URLSearchParams(location.search).get(name) === value),
    fields,
  );

test("the verdict on a typed kernel decides the 3D view", async () => {
  const page = await open("/?data=moons&kernel=formula&k=(dot+1)^2+exp(-dist)");
  assert.equal(await page.inputValue("#k"), "(dot+1)^2+exp(-dist)");
  assert.equal(await page.textContent("#k-verdict"), "A true dot product on these points.");
  assert.match(await page.textContent("#space-pane"), /Lifted along w/);
  await page.check("[name=starter][value=difference]");
  await page.getByText("Not a dot product on these points.").waitFor();
  await page.getByText("Score as height").first().waitFor();
  await inAddress(page, { k: "exp(-3*dist^2) - exp(-dist^2)/2", v: "2" });
});

test("a refused kernel is marked, and the last good one stays in the link", async () => {
  const page = await open("/?kernel=formula&k=dot");
  await enter(page, "#k", "dot² + dst*2");
  await page.getByRole("alert").getByText("K(a, b): unknown name “dst” at position 9").waitFor();
  assert.equal(await page.textContent("#k-mistake mark"), "dst");
  assert.equal(await page.textContent("#k-verdict"), "");
  await enter(page, "#k", "ax*by");
  await page.getByRole("alert").getByText("not symmetric").waitFor();
  assert.ok(await page.isHidden("#k-mistake"));
  assert.equal(await page.getAttribute("#k", "aria-invalid"), "true");
  await inAddress(page, { k: "dot" });
  await page.getByRole("button", { name: "Undo" }).click();
  await settled(page);
  assert.equal(await page.inputValue("#k"), "dot");
});

test("σ and γ follow each other, and so does the line of Python", async () => {
  const page = await open("/?kernel=rbf");
  assert.equal(await page.inputValue("input[name=gamma]"), "3.125");
  await enter(page, "input[name=gamma]", "2");
  await page.getByText('SVC(C=10, kernel="rbf", gamma=2)').waitFor();
  assert.equal(await page.inputValue("input[name=sigma]"), "0.5");
  await inAddress(page, { gamma: "2", sigma: null, v: "2" });
  await page.click("#copy-twin");
  await page.getByRole("button", { name: "Copied" }).waitFor();
  await enter(page, "input[name=sigma]", "0.1");
  await inAddress(page, { gamma: null, sigma: "0.1", v: "1" });
  assert.equal(await page.inputValue("input[name=gamma]"), "50");
  await page.check("[name=kernel][value=map]");
  await page.locator("#twin").waitFor({ state: "hidden" });
});

test("the page's own notation and fractions are taken, and a refused model has no line of Python", async () => {
  const page = await open("/?kernel=formula&k=dot");
  await enter(page, "#k", "(0.5 a·b+1)² + exp(−2×10⁻¹ ‖a−b‖)");
  await inAddress(page, { k: "(0.5*dot+1)^2 + exp(-2*10^-1*dist)" });
  await page.check("[name=kernel][value=poly]");
  await enter(page, "input[name=gamma]", "1/8");
  await enter(page, "input[name=C]", "1/2");
  await page.getByText('SVC(C=0.5, kernel="poly", degree=3, gamma=0.125, coef0=1)').waitFor();
  await enter(page, "input[name=C]", "1/0");
  await page.locator("#twin").waitFor({ state: "hidden" });
  await page.getByRole("button", { name: "Undo" }).click();
  await page.locator("#twin").waitFor();
});

test("the line of Python stays under a hard margin and a threshold", async () => {
  const page = await open("/?kernel=rbf&hard=1&threshold=0.5");
  const line = 'SVC(C=1e+10, kernel="rbf", gamma=3.125)  # class 1 where f > 0.5';
  assert.equal(await page.textContent("#twin code"), line);
});

test("Tune varies γ for a scene that gives it", async () => {
  const page = await open("/?data=moons&n=40&kernel=rbf&gamma=1000&tab=tune");
  await page.locator("[aria-selected=true][role=gridcell]").waitFor();
  assert.equal(await page.textContent(".axis-up"), "γ");
  await page.locator("[role=gridcell]").first().click();
  await settled(page);
  assert.deepEqual(Object.keys((await sceneOf(page)).kernel), ["name", "gamma"]);
});

test("formulas are added up to twelve and removed down to one", async () => {
  const page = await open("/?map=x,y^2");
  const rows = page.locator("#formulas label");
  for (let count = 2; count < 12; count++) await page.click("#add-formula");
  await settled(page);
  assert.equal(new Set((await sceneOf(page)).kernel.map).size, 12);
  assert.ok(await page.isDisabled("#add-formula"));
  await rows.nth(4).locator("input").fill("x+*y");
  await page.locator("#map-mistake mark").getByText("*").waitFor();
  assert.equal(await rows.nth(4).locator("input").getAttribute("aria-invalid"), "true");
  for (let count = 12; count > 1; count--) {
    await rows.nth(count > 2 ? 2 : 0).hover();
    await rows
      .nth(count > 2 ? 2 : 0)
      .getByRole("button")
      .click();
  }
  await inAddress(page, { map: "y^2", v: "2" });
  assert.ok(await rows.locator("button").isHidden());
});

test("the two roads meet under γ, and the Gram matrix follows a typed kernel's verdict", async () => {
  const page = await open("/?data=own&kernel=poly&degree=2&gamma=0.5&tab=trick&pair=0,1#points=1,2,1;-4,-1,-1");
  await page.getByText("K(a, b) = (0.5×(−6) + 1)²").waitFor();
  assert.deepEqual(await page.locator(".road-result strong").allTextContents(), ["4", "4"]);
  const gram = await open("/?n=30&kernel=formula&tab=gram");
  await gram.locator("#gram-verdict").getByText("A dot product on these points").waitFor();
  await gram.check("[name=starter][value=difference]");
  await gram.locator("#gram-verdict").getByText("Not a dot product").waitFor();
});
