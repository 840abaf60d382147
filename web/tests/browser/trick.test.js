import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { choosePanel } from "./drawer-helpers.js";
import { inApp, onScreen, optionsOf, PHONE, pixels, SERVER_ONLY, sceneOf, settled, useApp } from "./harness.js";

const { open } = useApp();
const TABS = ["probe", "trick", "twice", "savings", "loss", "table", "support", "gram", "solver"];
const AXE = readFileSync(new URL("../../node_modules/axe-core/axe.min.js", import.meta.url), "utf8");

async function openPanel(query, settings) {
  const page = await open(`/?${query}`, settings);
  await answered(page);
  return page;
}

const answered = (page) => page.waitForSelector(".panel[aria-busy=false] .trick-body");
const shows = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
const painted = (page) => inApp(page, ({ store }) => store.picture.train.flags.length);

// Reads a number as the page prints it, such as −1.5×10⁻⁷.
function parse(text) {
  const plain = text.normalize("NFKD").replaceAll("−", "-");
  return Number(/[⁰¹²³⁴-⁹]/.test(text) ? plain.replace(/^(-?)10(?=[-\d]+$)/, "$11e").replace("×10", "e") : plain);
}
const numberAt = async (page, selector) => parse(await page.locator(selector).textContent());

function placeOf(page, view, index) {
  const locate = (app, [view, index]) => {
    const box = app[view].element.getBoundingClientRect();
    const [x, y] = app[view].placeOf(index);
    return [box.left + x, box.top + y];
  };
  return inApp(page, locate, [view, index]);
}

async function isRinged(page, view, index) {
  const [x, y] = await inApp(page, (app, [view, index]) => app[view].placeOf(index), [view, index]);
  const [[red, green, blue]] = await pixels(page, `#${view}-overlay`, [[x - 10, y]]);
  return blue > red && red > green + 20;
}

test("pointing in one view marks the point in both, on a card that leaves it in sight", async () => {
  const page = await open("/?n=20");
  const { points } = await inApp(page, ({ trainer }) => trainer.ask("points"));
  for (const [view, index] of [
    ["flat", 3],
    ["space", 7],
  ]) {
    const [x, y] = await placeOf(page, view, index);
    await page.mouse.move(x, y);
    await shows(page, `#${view} #point-card`, `Point ${index + 1} `);
    assert.ok((await isRinged(page, "flat", index)) && (await isRinged(page, "space", index)));
    const box = await page.locator("#point-card").boundingBox();
    assert.ok(x < box.x || x > box.x + box.width || y < box.y || y > box.y + box.height);
    const lifted = (await page.locator("#point-card dd").nth(1).textContent()).slice(1, -1).split(", ").map(parse);
    assert.ok(Math.abs(lifted[2] - points[index][0] ** 2 - points[index][1] ** 2) < 0.01);
  }
  await page.mouse.move(0, 0);
  await page.waitForSelector("#point-card", { state: "hidden" });
});

test("a tap and the keyboard keep a point in the link, unless a drawing tool is active", async () => {
  const page = await open("/?n=20", PHONE);
  await page.touchscreen.tap(...(await placeOf(page, "flat", 3)));
  await shows(page, "#point-card", "Point 4 ");
  assert.equal((await optionsOf(page)).point, "3");
  await page.locator("#point-stepper").press("ArrowUp");
  await shows(page, "#point-card", "support vector");
  await page.keyboard.press("Escape");
  await inApp(page, ({ store }) => store.setHand({ tool: "add" }));
  await page.touchscreen.tap(...(await placeOf(page, "flat", 3)));
  assert.equal((await optionsOf(page)).point, undefined);
});

test("nothing of a hidden model shows", async () => {
  const page = await openPanel("kernel=rbf&model=hidden&point=3&tab=probe");
  await shows(page, "#point-card", "Point 4 ");
  assert.deepEqual(await page.locator("#point-card dt").allTextContents(), ["(x, y)"]);
  assert.doesNotMatch(await page.locator("#panel").innerText(), /f\(p\)|class/);
  await inApp(page, ({ store }) => store.setOptions({ tab: "support", only: "1" }));
  await shows(page, ".trick-note", "give the answer away");
  assert.equal(await painted(page), 200);
});

async function addsUp(page) {
  const votes = (await page.locator(".probe-votes tbody td:last-child").allTextContents()).map(parse);
  const score = votes.pop();
  assert.ok(Math.abs(votes.reduce((sum, vote) => sum + vote) - score) < 1e-7, `${votes} against ${score}`);
  assert.doesNotMatch(await page.textContent(".probe-votes"), /rounding/);
}

test("the printed votes add up where they nearly cancel, and in everyday units", async () => {
  const years = Array.from({ length: 24 }, (_, i) => [1994 + i, 10 + ((i * 7) % 9), i % 5 && i > 6 && i < 18 ? 1 : -1]);
  for (const query of [
    "data=xor&kernel=linear&tab=probe&probe=0.4,0.9",
    "data=penguins&standardize=false&kernel=poly&degree=3&tab=probe",
    `data=own&kernel=poly&degree=2&C=100&tab=probe&probe=2005,14#points=${years.join(";")}`,
  ]) {
    const page = await open(`/?${query}`);
    await shows(page, ".probe-votes", "f(p)");
    await addsUp(page);
  }
});

test("the probe moves by drag, click and key, and its votes add up to f", async () => {
  const page = await openPanel("tab=probe&probe=99,99");
  await shows(page, "#probe-verdict", "class −1");
  await page.locator(".handle").hover();
  await page.mouse.down();
  await page.mouse.move(...(await onScreen(page, 0, 0)), { steps: 5 });
  await page.mouse.up();
  await shows(page, "#probe-verdict", "class +1");
  await addsUp(page);

  await page.mouse.click(...(await onScreen(page, -1, 1)));
  await shows(page, "#probe-verdict", "class −1");
  const probeX = async () => Number((await optionsOf(page)).probe.split(",")[0]);
  const before = await probeX();
  await page.locator(".handle").press("ArrowRight");
  assert.ok(Math.abs(before + 1) < 0.02 && (await probeX()) > before);
  await page.click("[data-tab=probe]");
  assert.equal(await page.locator(".handle").count(), 0);
});

test("shading by K is strongest at the probe", async () => {
  const page = await openPanel("tab=probe&kernel=rbf&probe=1.15,1.15");
  await page.check("[name=shade]");
  await page.waitForSelector(".heat-key i");
  await settled(page);
  const places = await inApp(page, ({ flat }) => [flat.toScreen(1.15, 1.15), flat.toScreen(1.15, -1.15)]);
  const [near, far] = await pixels(page, "#flat-base", places);
  assert.ok(near[1] < 150 && far[1] > 245);
});

test("both roads reach one number, for a pair that taps can change", async () => {
  const page = await openPanel("tab=trick&kernel=poly&degree=2&n=20&pair=500,x");
  await shows(page, "[data-road=long] h3", "5 coordinates and a constant");
  const first = await numberAt(page, "[data-road=short] strong");
  assert.equal(await numberAt(page, "[data-road=long] strong"), first);
  const { points } = await inApp(page, ({ trainer }) => trainer.ask("points"));
  const pair = page.locator(".road-pair");
  for (const index of [3, 7]) {
    const before = await pair.textContent();
    await page.mouse.click(...(await placeOf(page, "flat", index)));
    await pair.filter({ hasNotText: before }).waitFor();
  }
  assert.equal((await optionsOf(page)).pair, "3,7");
  const expected = (points[3][0] * points[7][0] + points[3][1] * points[7][1] + 1) ** 2;
  assert.ok(Math.abs((await numberAt(page, "[data-road=long] strong")) - expected) < 1e-5);
  const before = await pair.textContent();
  await inApp(page, () => Object.assign(Math, { random: () => 0 }));
  await page.getByRole("button", { name: "Another pair" }).click();
  await pair.filter({ hasNotText: before }).waitFor();
});

test("the RBF's series closes on K as terms are added", async () => {
  const page = await openPanel("tab=trick&kernel=rbf&terms=2");
  const k = await numberAt(page, "[data-road=short] strong");
  assert.ok(k > 0.1 && (await numberAt(page, "[data-road=long] strong")) < k / 2);
  await page.getByRole("slider", { name: "Terms" }).press("End");
  assert.equal(await numberAt(page, "[data-road=long] strong"), k);
});

test("a panel that does not apply offers a kernel that does, and both trainings agree", async () => {
  const page = await open("/?tab=twice&kernel=rbf");
  await shows(page, ".trick-note", "infinitely many");
  await page.click(".trick-note button");
  await shows(page, ".twice-road", "on the lifted points");
  assert.equal((await sceneOf(page)).kernel.name, "poly");
  assert.ok((await numberAt(page, ".key-figure strong")) < 1e-4);
});

test("savings are counted at any size, and timed where that is cheap", async () => {
  const page = await openPanel("tab=savings");
  assert.match(await page.locator(".savings-costs").innerText(), /176,851[\s\S]*283 MB[\s\S]*Measured/);
  await page.getByRole("slider", { name: "Dimensions" }).press("End");
  await page.locator("#panel").getByRole("slider", { name: "Degree" }).press("End");
  await shows(page, ".savings-costs", "2.26×10²⁷");
  await shows(page, ".savings-costs", "Too many");
});

test("dropping all but the support vectors leaves f as it was, and can be undone", async () => {
  const page = await openPanel("tab=support&data=penguins&kernel=rbf&sigma=1&standardize=1");
  const [scene, count] = [await sceneOf(page), await painted(page)];
  const before = await inApp(page, ({ store }) => store.picture);
  await page.click("#support-toggle");
  assert.ok((await numberAt(page, ".key-figure strong")) < 1e-4);
  assert.equal(await painted(page), before.report.supportVectors);
  assert.deepEqual(await inApp(page, ({ store }) => store.picture.report.train), before.report.train);
  assert.deepEqual(await inApp(page, ({ store }) => store.picture.window), before.window);
  assert.deepEqual(await sceneOf(page), scene);

  await page.locator("#point-stepper").press("ArrowRight");
  await shows(page, "#point-card", "support vector");
  assert.ok(before.train.flags[(await optionsOf(page)).point] & 2);
  await page.click("#support-toggle");
  assert.equal(await painted(page), count);
});

test("the Gram matrix tells a dot product from a sigmoid, and its cells lead to points", async () => {
  const page = await openPanel("tab=gram&n=20");
  await shows(page, "#gram-verdict", "A true dot product");
  await shows(page, "figcaption", /: 3 positive.* 0 negative/);
  await page.click("#gram-matrix", { position: { x: 20, y: 20 } });
  await page.locator("#gram-matrix").press("ArrowRight");
  const [i, j] = (await optionsOf(page)).pair.split(",").map(Number);
  await shows(page, "#gram-entry", `K(Point ${i + 1}, Point ${j + 1})`);
  await settled(page);
  assert.ok(i !== j && (await isRinged(page, "flat", j)));
  await inApp(page, ({ store }) =>
    store.setScene({ data: { name: "moons", n: 500 }, kernel: { name: "sigmoid", c: 0 } }),
  );
  await shows(page, "#gram-verdict", /Not a dot product.*200 of the 500/);
});

test("the solver's steps can be stepped through and played to the finished model", async () => {
  const page = await openPanel("tab=solver&iteration=0&n=20");
  await shows(page, "#solver-step", "Every α is 0,");
  await page.getByRole("button", { name: "One step on" }).click();
  await shows(page, "#solver-step", /Step 1 of.*Points \d+ and \d+/);
  assert.equal(await inApp(page, ({ store }) => store.picture.report.supportVectors), 2);
  await page.getByRole("slider", { name: "Step of the solver" }).press("End");
  for (let back = 0; back < 3; back++) await page.getByRole("button", { name: "One step back" }).click();
  await page.click("#solver-play");
  await shows(page, "#solver-step", "Converged");
  await shows(page, "#solver-play", "Play");
  const [played, final] = await inApp(page, ({ store }) => [store.picture.report, store.shown.picture.report]);
  assert.deepEqual(played, final);
  await page.click(".tab[data-panels~=solver]");
  assert.equal(await inApp(page, ({ store }) => store.instead), null);
});

test("every panel is accessible and fits a laptop and a phone", async () => {
  for (const settings of [{}, { ...PHONE, colorScheme: "dark", locale: "zh-CN" }]) {
    const page = await open("/?kernel=poly&degree=8&standardize=1&point=3&shade=1&only=1", settings);
    await page.evaluate(AXE);
    for (const tab of TABS) {
      await choosePanel(page, tab);
      await page.waitForSelector(`[data-panel=${tab}][aria-busy=false] .trick-body`);
      await settled(page);
      const faults = await page.evaluate(async () => {
        const { violations } = await axe.run("#drawer, #flat");
        const [page, panel] = [document.documentElement, document.querySelector("#panel")];
        const spills = [
          page.scrollWidth - page.clientWidth,
          panel.scrollWidth - panel.clientWidth,
          panel.scrollHeight - panel.clientHeight,
        ];
        return [
          ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          ...spills.filter((pixels) => pixels > 0),
        ];
      });
      assert.deepEqual(faults, [], tab);
    }
  }
});

test("a panel shows nothing until the question that fills it is answered", SERVER_ONLY, async () => {
  const page = await open("/", { wait: false });
  const release = await new Promise((resolve, reject) => {
    page
      .routeWebSocket(/\/ws/, (socket) => {
        const server = socket.connectToServer();
        socket.onMessage((text) =>
          JSON.parse(text).ask === "gram" ? resolve(() => server.send(text)) : server.send(text),
        );
      })
      .then(() => page.goto(new URL("/?tab=gram", page.url()).href))
      .catch(reject);
  });
  await page.waitForSelector("#gram-entry strong", { state: "attached" });
  assert.equal(await page.isVisible("#gram-matrix"), false);
  assert.equal(await page.getAttribute("[data-panel=gram]", "aria-busy"), "true");
  release();
  await page.waitForSelector("[data-panel=gram][aria-busy=false] #gram-matrix canvas[aria-label]");
});

test("closed panels ask no questions", SERVER_ONLY, async () => {
  const page = await open("/", { wait: false });
  const asked = [];
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => asked.push(JSON.parse(payload).ask)));
  await page.reload();
  await settled(page);
  assert.ok(asked.length > 0 && asked.every((ask) => ask === undefined));
});
