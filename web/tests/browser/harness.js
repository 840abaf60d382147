// Starts the real server and Chromium for a test file, and stops both after it.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, afterEach, before } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const project = fileURLToPath(new URL("../../..", import.meta.url));
const binary = join(project, ".tools", "kernelscope");

export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export class Server {
  static #built = false;

  constructor(...flags) {
    this.flags = flags;
    this.address = "127.0.0.1:0";
    this.log = "";
  }

  // After a stop, it starts again on the same port.
  async start() {
    if (!Server.#built) execFileSync("go", ["build", "-o", binary, "./cmd/web"], { cwd: project, stdio: "inherit" });
    Server.#built = true;
    this.process = spawn(binary, ["-addr", this.address, ...this.flags]);
    this.process.stderr.on("data", (text) => {
      this.log += text;
    });
    const [line] = await Promise.race([once(this.process.stdout, "data"), once(this.process, "close")]);
    const port = /http:\/\/[^/\s]+:(\d+)/.exec(line)?.[1];
    assert.ok(port, `the server did not start: ${this.log}`);
    this.address = this.address.replace(/\d+$/, port);
    this.url = `http://127.0.0.1:${port}`;
    return this;
  }

  async stop() {
    if (this.process.exitCode !== null) return;
    this.process.kill();
    await once(this.process, "exit");
  }

  async post(path, body) {
    const response = await fetch(this.url + path, { method: "POST", body: JSON.stringify(body) });
    return response.json();
  }
}

// WebGL runs in software. So does the rest of the page.
export function launch(args = []) {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const candidates = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM || candidates.find(existsSync);
  assert.ok(executablePath, "Chromium is not on PATH; set CHROMIUM to its path");
  const graphics = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-gpu"];
  return chromium.launch({ executablePath, args: [...graphics, ...args] });
}

// Returns the server, and `open`, which gives a page whose first picture is drawn.
// Any script error or breach of the content policy on such a page fails the test.
export function useApp({ flags = [], browserArgs = [] } = {}) {
  const server = new Server(...flags);
  let browser;
  let faults = [];
  before(async () => {
    await server.start();
    browser = await launch(browserArgs);
  });
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    const found = faults;
    faults = [];
    assert.deepEqual(found, []);
  });
  after(async () => {
    await browser?.close();
    await server.stop();
  });

  async function open(path = "/", { wait = true, ...settings } = {}) {
    const context = await browser.newContext({ ...LAPTOP, locale: "en-GB", reducedMotion: "reduce", ...settings });
    const page = await context.newPage();
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => {
      const network = /WebSocket connection|Failed to load resource/.test(message.text());
      if (message.type() === "error" && !network) faults.push(message.text());
    });
    await page.goto(new URL(path, server.url).href);
    if (wait) await settled(page);
    return page;
  }
  return { server, open };
}

// Runs a function in the page with the application, and one more argument.
export async function inApp(page, run, argument) {
  const main = await page.evaluateHandle(() => import(document.querySelector("script[type=module]").src));
  return (await main.getProperty("app")).evaluate(run, argument);
}

// Waits until the pictures are of the scene that the controls describe, and are painted.
export async function settled(page) {
  await page.waitForSelector("html[data-status=ready][data-webgl]", { state: "attached" });
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

// The colour of a canvas at places in CSS pixels, as [red, green, blue] each.
export function pixels(page, selector, places) {
  return page.locator(selector).evaluate((canvas, places) => {
    const ctx = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", { willReadFrequently: true });
    ctx.drawImage(canvas, 0, 0);
    const scale = canvas.width / canvas.clientWidth;
    return places.map(([x, y]) => [...ctx.getImageData(x * scale, y * scale, 1, 1).data.slice(0, 3)]);
  }, places);
}

// Where a point in the user's units is in the browser's window.
export function onScreen(page, x, y) {
  const locate = ({ flat }, [x, y]) => {
    const box = flat.element.getBoundingClientRect();
    const [left, top] = flat.toScreen(x, y);
    return [box.left + left, box.top + top];
  };
  return inApp(page, locate, [x, y]);
}

export const sceneOf = (page) => inApp(page, ({ store }) => store.scene);
export const optionsOf = (page) => inApp(page, ({ store }) => store.options);
