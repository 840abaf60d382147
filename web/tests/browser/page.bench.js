// Measures, in Chromium, how soon the page draws its first picture, and how far it lags behind a dragged slider.
// It is run by `go run ./bench`, with a section's name, the number of runs and the servers' addresses.
import { setTimeout as sleep } from "node:timers/promises";
import { inApp, LAPTOP, launch, Site, settled } from "./harness.js";

const [section, runs, ...servers] = process.argv.slice(2);
const RUNS = Number(runs);
const DRAG_MS = 1000 * RUNS;
/** A lag depends on where in a frame the hand lets go, so the drags' phases are spread evenly over one. */
const DRAG_RUNS = 2 * RUNS + 1;
/** A hall's Wi-Fi: 5 Mbit/s and 80 ms. */
const HALL = { offline: false, latency: 80, downloadThroughput: 625000, uploadThroughput: 625000 };
const LINKS = ["/", "/lesson", "/?data=spirals&kernel=rbf&sigma=0.15&tab=tune", "/?kernel=poly&tab=probe&lang=zh"];
const MOVES_PER_SECOND = 60;

/** Where the hand is along the slider, as its time goes from 0 to 1. The second ends on a scene that is new to the page. */
const PATHS = [
  { milliseconds: DRAG_MS, position: (time) => 0.5 + 0.49 * Math.sin(2 * Math.PI * 2.06 * time) },
  { milliseconds: 1000, position: (time) => 0.01 + 0.67 * time },
];

const MOONS = "/?data=moons&noise=0.25&kernel=rbf";
const DRAGS = [
  { name: "The default scene", path: "/", control: "C" },
  { name: "RBF, 200 points", path: MOONS, control: "sigma" },
  { name: "RBF, 200 points, Tune open", path: `${MOONS}&tab=tune`, control: "sigma" },
  { name: "RBF, 2,000 points", path: `${MOONS}&n=2000`, control: "sigma" },
  { name: "RBF, 2,000 points, New point open", path: `${MOONS}&n=2000&tab=probe`, control: "sigma" },
  { name: "Degree 8, 2,000 points", path: "/?data=moons&noise=0.25&n=2000&kernel=poly&degree=8", control: "C" },
];

// Runs in the page. Views draw in an animation frame, so a task queued from one runs after they have.
function definePainted() {
  window.painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
}

// Runs in the page, before its own scripts.
function watchOpening() {
  window.opening = {};
  new MutationObserver(() => {
    const { status, webgl } = document.documentElement.dataset;
    if (status === "ready") window.opening.flat ??= window.painted();
    if (status === "ready" && webgl) window.opening.both ??= window.painted();
  }).observe(document, { subtree: true, attributeFilter: ["data-status", "data-webgl"] });
}

// Runs in the page. An event's time is when the browser got it, so waiting in the page's queue counts as lag.
function watchDrag({ store }) {
  const painted = new Map();
  store.on("settled", () => painted.set(store.shown.scene, window.painted()));
  window.drag = new Promise((done) => {
    addEventListener("pointerup", async ({ timeStamp }) => {
      while (!painted.has(store.scene)) await window.painted();
      const frames = new Set((await Promise.all(painted.values())).map(Math.round));
      done({ lag: Math.max(0, (await painted.get(store.scene)) - timeStamp), pictures: frames.size });
    });
  });
}

// Opens a page with an empty cache, and measures it.
async function onFreshPage(browser, url, measure, network) {
  const context = await browser.newContext(LAPTOP);
  try {
    const page = await context.newPage();
    await page.addInitScript(definePainted);
    await page.addInitScript(watchOpening);
    if (network) {
      const session = await context.newCDPSession(page);
      await session.send("Network.enable");
      await session.send("Network.emulateNetworkConditions", network);
    }
    await page.goto(url);
    await settled(page);
    return await measure(page);
  } finally {
    await context.close();
  }
}

// Moves a slider along a path, and lets go in mid-movement. Like a hand, it does not wait for the page.
async function drag(page, control, { position, milliseconds }, phase) {
  const box = await page.locator(`[data-control=${control}] input[type=range]`).boundingBox();
  await inApp(page, watchDrag);
  const session = await page.context().newCDPSession(page);
  const sent = [];
  const mouse = (type, share) => {
    const place = { x: box.x + box.width * share, y: box.y + box.height / 2 };
    sent.push(session.send("Input.dispatchMouseEvent", { type, ...place, button: "left", clickCount: 1 }));
  };
  const moves = Math.round((milliseconds / 1000) * MOVES_PER_SECOND);
  await page.evaluate(() => window.painted());
  await sleep((phase * 1000) / MOVES_PER_SECOND);
  const start = performance.now();
  mouse("mousePressed", position(0));
  for (let move = 1; move <= moves; move++) {
    await sleep(Math.max(0, start + (1000 * move) / MOVES_PER_SECOND - performance.now()));
    mouse("mouseMoved", position(move / moves));
  }
  mouse("mouseReleased", position(1));
  await Promise.all(sent);
  return page.evaluate(() => window.drag);
}

async function repeat(measure, times = RUNS) {
  const results = [];
  for (let run = 0; run < times; run++) results.push(await measure(run / times));
  return results;
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const ms = (value) => `${Math.round(value)} ms`;
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

function table(title, method, ...columns) {
  console.log(`\n## ${title}\n\n${method}\n`);
  row(...columns);
  row(...columns.map(() => "---"));
}

async function opening(browser) {
  const method =
    "From the start of navigation, with an empty cache, at 5 Mbit/s and 80 ms. Medians; the commit beside in brackets.";
  table("Opening the page", method, "Link", "The first picture", "Both pictures", "Requests", "kB");
  const read = (page) =>
    page.evaluate(async () => {
      const times = await Promise.all([window.opening.flat, window.opening.both]);
      const loads = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
      return [...times, loads.length, loads.reduce((sum, { transferSize }) => sum + transferSize / 1000, 0)];
    });
  for (const link of LINKS) {
    const results = await repeat(async () => {
      const each = [];
      for (const server of servers) each.push(await onFreshPage(browser, server + link, read, HALL));
      return each;
    });
    const cells = [ms, ms, Math.round, Math.round].map((write, k) => {
      const [ours, theirs] = servers.map((_, s) => write(median(results.map((result) => result[s][k]))));
      return theirs ? `${ours} (${theirs})` : ours;
    });
    row(`\`${link}\``, ...cells);
  }
}

async function dragging(browser) {
  const method = `${DRAG_RUNS} drags each: to and fro for ${DRAG_MS / 1000} s, and one way for 1 s, at ${MOVES_PER_SECOND} moves a second. Lag is from release to the last position drawn; the commit beside in brackets.`;
  const measures = ["pictures a second", "median lag", "worst lag"];
  const columns = ["To and fro", "One way"].flatMap((way) => measures.map((measure) => `${way}: ${measure}`));
  table("Dragging a slider", method, "Scene", "Slider", ...columns);
  for (const { name, path, control } of DRAGS) {
    const cells = [];
    for (const way of PATHS) {
      const results = await repeat(async (phase) => {
        const each = [];
        for (const server of servers)
          each.push(await onFreshPage(browser, server + path, (page) => drag(page, control, way, phase)));
        return each;
      }, DRAG_RUNS);
      const [ours, theirs] = servers.map((_, s) => {
        const lags = results.map((result) => result[s].lag);
        const rate = median(results.map((result) => result[s].pictures)) / (way.milliseconds / 1000);
        return [Math.round(rate), ms(median(lags)), ms(Math.max(...lags))];
      });
      cells.push(...ours.map((cell, k) => (theirs ? `${cell} (${theirs[k]})` : cell)));
    }
    row(name, control, ...cells);
  }
}

async function openingOfSite(browser, site) {
  const method =
    "From the start of navigation, with an empty cache and no compression, at 5 Mbit/s and 80 ms. Medians.";
  table("Opening a static site", method, "Link", "The first picture", "Both pictures", "The engine has arrived");
  const read = async (page) => {
    await page.waitForFunction(
      () => performance.getEntriesByType("resource").some(({ name }) => /engine\./.test(name)),
      null,
      { polling: 200 },
    );
    return page.evaluate(() => {
      const engine = performance.getEntriesByType("resource").find(({ name }) => /engine\./.test(name));
      return Promise.all([window.opening.flat, window.opening.both, engine.responseEnd]);
    });
  };
  for (const link of ["/", "/lesson/", "/?data=xor"]) {
    const results = await repeat(() => onFreshPage(browser, site.url + link, read, HALL));
    row(`\`${link}\``, ...[0, 1, 2].map((k) => ms(median(results.map((result) => result[k])))));
  }
}

async function onSite(browser) {
  const site = await new Site().start();
  try {
    await openingOfSite(browser, site);
  } finally {
    await site.stop();
  }
}

const browser = await launch();
try {
  console.log(
    `\nChromium ${browser.version()}, headless, with WebGL in software on the server's cores. Runs: ${RUNS}.`,
  );
  await { opening, drag: dragging, site: onSite }[section](browser);
} finally {
  await browser.close();
}
