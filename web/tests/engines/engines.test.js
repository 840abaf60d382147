// The main paths, in Firefox and WebKit. KERNELSCOPE_SHOTS names a folder for screenshots.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { Site } from "../browser/harness.js";
import { openDisplay } from "./display.js";
import { firefox } from "./firefox.js";
import { Tab } from "./tab.js";
import { webkit } from "./webkit.js";

const DRIVERS = { Firefox: firefox, WebKit: webkit };
const PENALTY = "[data-control=C] [type=range]";

const site = new Site();
const server = site.api;
const tabs = {};
const faults = [];

const sceneOf = (tab) => tab.inApp(({ store }) => store.scene);

async function photograph(tab, name) {
  const folder = process.env.KERNELSCOPE_SHOTS;
  if (!folder) return;
  await tab.painted();
  writeFileSync(join(folder, `${name}.png`), await tab.driver.screenshot());
}

async function leavePages() {
  for (const tab of Object.values(tabs)) await tab.driver.open("about:blank");
  return faults.splice(0);
}

// Waits for the final picture of a scene, and checks it against the API's answer and the canvas.
async function shows(tab, scene) {
  await tab.until(({ store }) => store.shown?.final && store.shown.scene, scene);
  const { report } = await server.post("/api/fit", { scene });
  assert.equal(await tab.inApp(({ store }) => store.picture.report.supportVectors), report.supportVectors);
  await paintsBothClasses(tab, "#flat-base");
}

function paintsBothClasses(tab, selector) {
  const hues = (_, selector) => {
    const ctx = new OffscreenCanvas(300, 300).getContext("2d");
    ctx.drawImage(document.querySelector(selector), 0, 0, 300, 300);
    const { data } = ctx.getImageData(0, 0, 300, 300);
    const leads = (one, other) => data.some((_, i) => i % 4 === 0 && data[i + one] > data[i + other] + 80);
    return { orange: leads(0, 2), blue: leads(2, 0) };
  };
  return tab.until(hues, { orange: true, blue: true }, selector);
}

async function dragPenalty(tab) {
  const before = await sceneOf(tab);
  const [x, y] = await tab.find(PENALTY);
  await tab.drag([x, y], [x - 30, y], [x - 60, y]);
  await tab.until(({ store }, C) => store.scene.C < C, true, before.C);
  await tab.settled();
  await shows(tab, await sceneOf(tab));
}

function scenarios(name) {
  test("a script error is noticed, even as the page loads", async () => {
    const script = `<script>console.error("logged"); Promise.reject(new Error("rejected")); absent()</script>`;
    writeFileSync(join(site.folder, "faulty.html"), `<!DOCTYPE html><head>${script}</head>`);
    await tabs[name].driver.open(`${site.url}/faulty.html`);
    await tabs[name].painted();
    const found = (await leavePages()).join();
    for (const word of [/logged/, /rejected/, /absent/]) assert.match(found, word);
  });

  test("the explorer draws both views, and answers the pointer", async () => {
    const tab = tabs[name];
    await tab.open(`${server.url}/`);
    await tab.find("html[data-webgl=true]");
    await paintsBothClasses(tab, "#space-base");
    await photograph(tab, `${name}-explorer`);
    await tab.click(".thumbnail:has([value=moons])");
    await tab.click("#kernels .chip:has([value=rbf])");
    await tab.until(({ store }) => [store.scene.data.name, store.scene.kernel.name], ["moons", "rbf"]);
    await dragPenalty(tab);
    const [x, y] = await tab.find("#space");
    await tab.drag([x, y], [x + 30, y + 10], [x + 60, y + 20]);
    await tab.until(({ store }) => "cam" in store.options, true);
    await paintsBothClasses(tab, "#space-base");
  });

  test("every panel opens", async () => {
    const tab = tabs[name];
    await tab.open(`${server.url}/?data=moons&n=60&kernel=poly`);
    for (const panel of ["probe", "trick", "twice", "savings", "support", "gram", "solver", "tune", "compare"]) {
      await tab.inApp(({ store }, tab) => store.setOptions({ tab }), panel);
      await tab.until(
        (_, panel) => /\d/.test(document.querySelector(`[data-panel=${panel}]`)?.textContent),
        true,
        panel,
      );
      await tab.settled();
      await photograph(tab, `${name}-${panel}`);
    }
  });

  test("the lesson's first drag moves the line and selects nothing, and a clicker reaches the end", async () => {
    const tab = tabs[name];
    await tab.open(`${server.url}/lesson`);
    const [x, y] = await tab.find(".line-handle");
    await tab.drag([x, y], [x + 20, y - 40], [x + 60, y - 120], [x - 150, y - 250]);
    await tab.until(({ store }) => "line" in store.options, true);
    assert.notEqual(await tab.evaluate(() => getSelection().type), "Range");
    const cards = await tab.evaluate(() => JSON.parse(document.querySelector("#boot").textContent).lesson);
    for (const { id, title, steps } of cards) {
      for (const [i, { scene }] of steps.entries()) {
        await tab.until(({ store }) => [document.querySelector("#card h2").textContent, store.scene], [title, scene]);
        await tab.settled();
        await photograph(tab, `${name}-lesson-${id}-${i}`);
        await tab.press("PageDown");
      }
    }
  });

  test("a presenter holds a key on 2,000 points, and a follower in the other browser ends on the last scene", async () => {
    const presenter = tabs[name];
    const follower = Object.values(tabs).find((tab) => tab !== presenter);
    await presenter.open(`${server.url}/?data=spirals&n=2000&kernel=rbf`);
    await presenter.click("#class");
    await presenter.click("#start-class");
    await presenter.find("#class-address a");
    const code = await presenter.evaluate(() => document.querySelector("#class-code").textContent.replace(" ", ""));
    await photograph(presenter, `${name}-class`);
    await presenter.press("Escape");
    await follower.open(`${server.url}/r/${code}`);
    await presenter.find(`#class[aria-label$=": 1 joined"]`);

    await presenter.click(PENALTY);
    const position = (_, selector) => document.querySelector(selector).valueAsNumber;
    const start = await presenter.inApp(position, PENALTY);
    await presenter.press("ArrowLeft", 40);
    await presenter.until(position, start - 40, PENALTY);
    await shows(follower, await sceneOf(presenter));
    await follower.find("#class-bar[data-state=following]");
    await photograph(follower, `follower-of-${name}`);
  });

  test("the static site trains in its worker", async () => {
    await tabs[name].open(`${site.url}/`);
    await dragPenalty(tabs[name]);
    await paintsBothClasses(tabs[name], "#space-base");
  });

  test("an exported web page trains from a disk", async () => {
    const body = JSON.stringify({ scene: { data: { name: "xor" }, kernel: { name: "rbf" } } });
    const response = await fetch(`${server.url}/api/export?format=html`, { method: "POST", body });
    const file = join(site.folder, "exported.html");
    writeFileSync(file, await response.text());
    await tabs[name].open(pathToFileURL(file).href);
    assert.equal((await sceneOf(tabs[name])).data.name, "xor");
    await dragPenalty(tabs[name]);
    await paintsBothClasses(tabs[name], "#space-base");
  });
}

describe("other browsers", { skip: process.platform !== "linux" && "needs Xvfb and WebKitGTK" }, () => {
  const started = [];
  before(async () => {
    await site.start();
    for (const [name, launch] of Object.entries(DRIVERS)) {
      const display = await openDisplay();
      started.push(display);
      tabs[name] = new Tab(await launch(display.env, (fault) => faults.push(`${name}: ${fault}`)));
      started.push(tabs[name].driver);
    }
  });
  after(async () => {
    for (const one of started.reverse()) await one.close().catch(console.warn);
    await site.stop();
  });
  for (const name of Object.keys(DRIVERS)) {
    describe(name, () => {
      afterEach(async () => assert.deepEqual(await leavePages(), []));
      scenarios(name);
    });
  }
});
