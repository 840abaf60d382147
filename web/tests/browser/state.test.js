import assert from "node:assert/strict";
import { test } from "node:test";
import { choosePanel } from "./drawer-helpers.js";
import { inApp, sceneOf, settled, useApp } from "./harness.js";

const { open } = useApp();

const MOONS = "/?data=moons&noise=0.2&kernel=rbf&sigma=0.3";
const query = (page) => Object.fromEntries(new URL(page.url()).searchParams);
const addressHas = (page, name, value) => page.waitForURL((url) => url.searchParams.get(name) === value);
const label = (page) => page.locator("#flat-pane .other-label");

async function pick(page, group, value) {
  await page.locator(`input[name=${group}][value=${value}]`).check();
  await settled(page);
}

async function refuse(page, field, text) {
  await field.fill(text);
  await field.press("Enter");
  await page.waitForSelector("html[data-status=refused]");
  await inApp(page, ({ address }) => address.write());
}

// The words of the figure that Export shows.
async function exported(page) {
  await page.evaluate(() => {
    const create = URL.createObjectURL;
    URL.createObjectURL = (blob) => create(Object.assign(window, { newest: blob }).newest);
  });
  await page.click("#export");
  await page.waitForSelector("#export-preview[aria-busy=false] img:visible");
  const figure = await page.evaluate(() => window.newest.text());
  await page.keyboard.press("Escape");
  return figure.replace(/<[^>]*>/g, " ").replace(/\s+/g, " ");
}

test("a refused value reaches neither the address, the history nor the kernel's remembered settings", async () => {
  const page = await open("/?data=xor");
  await pick(page, "data", "moons");
  await addressHas(page, "data", "moons");
  await refuse(page, page.locator("#formulas input").last(), "x^2+");
  assert.equal(query(page).map, "x,y,x^2+y^2");

  await pick(page, "kernel", "rbf");
  await addressHas(page, "kernel", "rbf");
  await refuse(page, page.locator("input[name=sigma]"), "-1");
  await pick(page, "kernel", "map");
  assert.equal((await sceneOf(page)).kernel.map[2], "x^2+y^2");
  await pick(page, "kernel", "rbf");
  await addressHas(page, "kernel", "rbf");
  await refuse(page, page.locator("input[name=sigma]"), "-1");
  await page.reload();
  await settled(page);
  assert.deepEqual(
    [(await sceneOf(page)).data.name, (await sceneOf(page)).kernel],
    ["moons", { name: "rbf", sigma: 0.4 }],
  );

  const seen = [];
  while (query(page).data !== "xor") {
    await page.goBack();
    await settled(page);
    const drawn = await inApp(page, ({ store }) => store.shown.scene);
    assert.deepEqual(drawn, await sceneOf(page));
    assert.deepEqual([drawn.data.name, drawn.kernel.name], [query(page).data, query(page).kernel]);
    seen.push(drawn.kernel.name);
  }
  assert.deepEqual(seen, ["map", "rbf", "map", "map"]);
});

test("a solver's step is labelled, and ends with its recording, its scene and its tab", async () => {
  const page = await open("/?data=blobs&n=20&kernel=linear&tab=solver&iteration=1");
  await label(page).getByText("step 1 of").waitFor();
  await page.click("#solver-play");
  await addressHas(page, "iteration", null);
  assert.equal(await label(page).isVisible(), false);

  const leaves = [
    () => pick(page, "data", "spirals"),
    () => pick(page, "kernel", "rbf"),
    () => page.click(".tab[data-panels~=solver]"),
  ];
  for (const leave of leaves) {
    await inApp(page, ({ store }) => store.setOptions({ iteration: 1 }));
    await label(page).waitFor();
    await addressHas(page, "iteration", "1");
    await leave();
    await addressHas(page, "iteration", null);
    assert.equal(await inApp(page, ({ store }) => store.picture.report.converged), true);
  }
});

test("Export draws the model on the screen, under its label", async () => {
  for (const link of ["tab=solver&iteration=3", "tab=support&only=1"]) {
    const page = await open(`${MOONS}&${link}`);
    await label(page).waitFor();
    const [support, points] = await inApp(page, ({ store: { picture, shown } }) => [
      picture.report.supportVectors,
      shown.picture.train.flags.length,
    ]);
    const words = await exported(page);
    assert.ok(words.includes(await label(page).textContent()), words);
    assert.ok(words.includes(`${support} support vectors of ${points} points`), words);
  }
  const page = await open(`${MOONS}&pin=linear;C,1`);
  await page.getByText("Pinned: Linear, C = 1").waitFor();
  assert.match(await exported(page), /Pinned: Linear, C = 1/);
});

test("a pin is standardised with new data, and says when it alone is not", async () => {
  const page = await open(`${MOONS}&pin=rbf;sigma,0.4;C,10`);
  await pick(page, "data", "penguins");
  await page.getByText("Pinned: RBF, σ = 0.4, C = 10, standardised").waitFor();
  await pick(page, "data", "moons");
  await page.getByText("Pinned: RBF, σ = 0.4, C = 10", { exact: true }).waitFor();
  await page.check("input[name=standardize]");
  await page.getByText("Pinned: RBF, σ = 0.4, C = 10, not standardised").waitFor();
});

test("Back leaves the theme alone", async () => {
  const page = await open("/?data=xor");
  await pick(page, "data", "moons");
  await page.click("#theme");
  await addressHas(page, "theme", "dark");
  await page.goBack();
  await page.waitForURL(/data=xor.*theme=dark/);
  assert.equal(await page.getAttribute("html", "data-theme"), "dark");
});

test("Compare keeps each card's parameters over a reload", async () => {
  const page = await open(MOONS);
  await inApp(page, ({ store }) => store.setScene({ kernel: { name: "map", map: ["x", "y", "x*y+1"] } }));
  await settled(page);
  await pick(page, "kernel", "linear");
  await page.click(".tab[data-panels~=compare]");
  await addressHas(page, "tab", "compare");
  await page.reload();
  await page.locator("[data-kernel=rbf]").getByText("σ = 0.3").waitFor();
  await page.locator("[data-kernel=map]").getByText("(x, y, x·y+1)").waitFor();
});

test("a panel that cannot apply to a kernel says so", async () => {
  const page = await open("/?kernel=laplacian&tab=trick");
  for (const tab of ["twice", "trick"]) {
    await choosePanel(page, tab);
    await page.locator(".trick-note").getByText("features cannot be listed").waitFor();
  }
});
