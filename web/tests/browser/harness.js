// Starts the real server and Chromium for a test file, and stops both after it.
// With KERNELSCOPE_TRANSPORT=worker, the pages come from a static site instead.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, afterEach, before } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { FileHost } from "./file-host.js";

const project = fileURLToPath(new URL("../../..", import.meta.url));
const binary = join(project, ".tools", "kernelscope");

export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const onWorker = process.env.KERNELSCOPE_TRANSPORT === "worker";
// The options of a test that is about the server or its socket.
export const SERVER_ONLY = { skip: onWorker && "needs the server" };

let built = false;

function program() {
  if (!built) execFileSync("go", ["build", "-o", binary, "./cmd/web"], { cwd: project, stdio: "inherit" });
  built = true;
  return binary;
}

export class Server {
  constructor(...flags) {
    this.flags = flags;
    this.address = "127.0.0.1:0";
    this.log = "";
  }

  // After a stop, it starts again on the same port.
  async start() {
    this.process = spawn(program(), ["-addr", this.address, ...this.flags]);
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

// A static site on a plain host, under a prefix. A real server beside it gives the answers to check against.
export class Site extends FileHost {
  constructor(...flags) {
    super(mkdtempSync(join(tmpdir(), "kernelscope-site-")), "/course/week-7");
    this.flags = flags;
    this.api = new Server();
  }

  // The program is run far from its sources. It compiles only if they have changed.
  write(...flags) {
    execFileSync(program(), ["-site", this.folder, ...flags], { cwd: tmpdir(), stdio: "pipe" });
  }

  async start() {
    this.write(...this.flags);
    await this.api.start();
    return this.listen();
  }

  async stop() {
    await Promise.all([this.close(), this.api.stop()]);
    rmSync(this.folder, { recursive: true });
  }

  post(path, body) {
    return this.api.post(path, body);
  }
}

export function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
}

// WebGL runs in software. So does the rest of the page.
export function launch(args = []) {
  const executablePath = process.env.CHROMIUM || findProgram("chromium", "chromium-browser", "google-chrome");
  assert.ok(executablePath, "Chromium is not on PATH; set CHROMIUM to its path");
  const graphics = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-gpu"];
  return chromium.launch({ executablePath, args: [...graphics, ...args] });
}

// Returns the server, and `open`, which gives a page whose first picture is drawn.
// Any script error or breach of the content policy on such a page fails the test.
export function useApp({ flags = [], browserArgs = [], Host = onWorker ? Site : Server } = {}) {
  const server = new Host(...flags);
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

  async function open(path = "/", { wait = true, prepare, ...settings } = {}) {
    const context = await browser.newContext({ ...LAPTOP, locale: "en-GB", reducedMotion: "reduce", ...settings });
    const page = await context.newPage();
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => {
      const network = /WebSocket connection|Failed to load resource/.test(message.text());
      if (message.type() === "error" && !network) faults.push(message.text());
    });
    await prepare?.(page);
    await page.goto(path.startsWith("/") ? server.url + path : path);
    if (wait) await settled(page);
    return page;
  }
  return { server, open };
}

// Runs a function in the page with the application, and one more argument.
export async function inApp(page, run, argument) {
  const main = await page.evaluateHandle(
    () => window.kernelscope ?? import(document.querySelector("script[type=module]").src),
  );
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
