// Times, in Chromium, a static site's worker, and libsvm-js in a worker of its own. `go run ./bench` sends
// it a trial on each line of its input, and reads a result from each line of its output. Times are in nanoseconds.
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { FileHost } from "./file-host.js";
import { LAPTOP, launch, Site, settled } from "./harness.js";

const LIBSVM = fileURLToPath(new URL("../../node_modules/libsvm-js/dist/browser/wasm", import.meta.url));

// Runs in the page, before its own scripts.
function watchWorkers() {
  window.Worker = class extends Worker {
    constructor(url, options) {
      super(url, options);
      window[`${options.name}Worker`] = this;
    }
  };
}

// Runs in the page, and takes the engine's worker from it, so that nothing is drawn meanwhile.
function takeEngine() {
  const worker = window.engineWorker;
  window.requestAnimationFrame = () => 0;
  const encode = (value) => new TextEncoder().encode(JSON.stringify(value));
  let [id, unread, held] = [1e6, 0, null];
  // As WorkerLine does, it sends data only if the worker does not hold it.
  const send = ({ data, ...scene }, view, untilBegun) =>
    new Promise((resolve, reject) => {
      const [mine, start, result] = [++id, performance.now(), {}];
      worker.onmessage = ({ data: { type, frame, text } }) => {
        const total = Math.round(1e6 * (performance.now() - start));
        if (type === "ended") reject(new Error("the worker has ended"));
        if (type === "begun" && --unread === 0 && untilBegun) resolve({ total });
        if (frame && new DataView(frame.buffer).getFloat64(1, true) === mine) {
          result.first ??= total;
          result.bytes = frame.length;
        }
        const ending = JSON.parse(text || "{}");
        if (ending.id !== mine) return;
        if (ending.type === "done") resolve({ ...result, total, converged: ending.converged });
        if (ending.type === "error") reject(new Error(ending.message));
      };
      worker.postMessage({
        type: "begin",
        body: encode({ id: mine, scene, view }),
        data: data !== held && encode(data),
      });
      [unread, held] = [unread + 1, data];
    });
  window.draw = async ({ scene, view, during, after, keepsData }) => {
    const waited = () => new Promise((resolve) => setTimeout(resolve, after / 1e6));
    if (during && (await Promise.race([send(during, view), waited()]))) return { late: true };
    return keepsData ? send({ ...scene, data: during.data }, view, true) : send(scene, view);
  };
}

// Runs in libsvm-js's worker.
async function fitAndPredict({ points, options, grid }) {
  const model = new (await self.libsvm)({ ...options, quiet: true });
  const [samples, labels] = [points.map(([x, y]) => [x, y]), points.map(([, , label]) => label)];
  const [xs, ys] = [0, 1].map((axis) => {
    const column = samples.map((sample) => sample[axis]);
    const [low, high] = [Math.min(...column), Math.max(...column)];
    return Array.from({ length: grid }, (_, i) => low + ((high - low) * i) / (grid - 1));
  });
  const nodes = ys.flatMap((y) => xs.map((x) => [x, y]));
  const start = performance.now();
  model.train(samples, labels);
  model.predict(nodes);
  const total = Math.round(1e6 * (performance.now() - start));
  const predicted = model.predict(samples);
  model.free();
  return { total, predicted };
}

const [site, library] = [new Site(), new FileHost(LIBSVM)];
await Promise.all([site.start(), library.listen()]);
const browser = await launch();
try {
  const ours = await browser.newPage(LAPTOP);
  await ours.addInitScript(watchWorkers);
  // The site holds no ready picture of this scene, so the engine is running once it is drawn.
  await ours.goto(`${site.url}/?data=xor&kernel=rbf&seed=77`);
  await settled(ours);
  await ours.evaluate(takeEngine);

  const host = await browser.newPage();
  await host.goto(`${library.url}/libsvm.js`);
  const [theirs] = await Promise.all([
    host.waitForEvent("worker"),
    host.evaluate(() => {
      window.kept = new Worker("libsvm.js");
    }),
  ]);

  console.log(JSON.stringify(browser.version()));
  for await (const line of createInterface({ input: process.stdin })) {
    const trial = JSON.parse(line);
    // Playwright takes seconds to pass many points as anything but text.
    const result = trial.scene
      ? ours.evaluate((it) => window.draw(JSON.parse(it)), line)
      : theirs.evaluate(fitAndPredict, trial);
    console.log(JSON.stringify(await result));
  }
} finally {
  await browser.close();
  await Promise.all([site.stop(), library.close()]);
}
