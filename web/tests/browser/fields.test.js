// What is typed into the controls, and what the page says of it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { sceneOf, settled, useApp } from "./harness.js";

const { open } = useApp();

async function type(page, name, text) {
  await page.fill(`input[name=${name}]`, text);
  await page.keyboard.press("Enter");
}

test("boxes take a decimal comma and full-width digits", async () => {
  const page = await open("/?kernel=rbf");
  for (const [name, text] of Object.entries({ sigma: "0,125", C: "２。５", seed: "４２" }))
    await type(page, name, text);
  await settled(page);
  const { kernel, C, data } = await sceneOf(page);
  assert.deepEqual([kernel.sigma, C, data.seed], [0.125, 2.5, 42]);
});

test("a box shows the whole of a long number", async () => {
  const page = await open("/?kernel=rbf");
  for (const text of ["100000", "1000000", "0.00025"]) {
    await type(page, "C", text);
    await page.locator("input[name=C]").blur();
    assert.ok(await page.$eval("input[name=C]", (box) => box.scrollWidth <= box.clientWidth), text);
  }
});

test("a refusal names the control", async () => {
  const page = await open("/?kernel=rbf");
  const refusals = [
    ["sigma", "-1", /^Width σ must be positive/],
    ["C", "1,000", /^Penalty C must be a finite number/],
    ["n", "1", /^Points must be between/],
    ["noise", "-1", /^Noise must be between/],
    ["seed", "0.5", /^Seed must be a whole number/],
  ];
  for (const [name, text, message] of refusals) {
    await type(page, name, text);
    await page.getByRole("alert").getByText(message).waitFor();
    await page.getByRole("alert").getByRole("button", { name: "Undo" }).click();
    await settled(page);
  }
  await page.check("[name=kernel][value=map]");
  await page.locator("#formulas input").last().fill("x+");
  await page.getByRole("alert").getByText("Map T, formula 3").waitFor();
});

test("the kernel's formula brackets a power of ten, and says which sigmoid is scikit-learn's", async () => {
  const page = await open("/?kernel=rbf&sigma=1e6");
  assert.equal(await page.textContent("#notation"), "K(a, b) = exp(−‖a−b‖² / (2·(10⁶)²))");
  assert.ok(await page.isHidden("#kernel-note"));
  await page.check("[name=kernel][value=laplacian]");
  await type(page, "sigma", "2e6");
  assert.equal(await page.textContent("#notation"), "K(a, b) = exp(−‖a−b‖ / (2×10⁶))");
  await page.check("[name=kernel][value=tanh]");
  assert.match(await page.textContent("#kernel-note"), /^Tanh is scikit-learn/);
});

test("a blank drawing has no legend of the data before it", async () => {
  const page = await open("/?data=penguins");
  await page.locator("#legend").getByText("Chinstrap").waitFor();
  await page.check("[name=data][value=own]");
  await page.locator("#legend").getByText("Chinstrap").waitFor({ state: "hidden" });
});
