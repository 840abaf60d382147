import { setTimeout as pause } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";

const PATIENCE_MS = 90000;

// Asks until the answer is truthy, and returns it.
export async function eventually(what, ask) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await pause(50)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`waited in vain until ${typeof what === "function" ? what() : what}`);
}

// What a user does in a browser. All that differs between browsers is in the driver, which has
// open(url), evaluate(expression), drag(places), press(key, times), screenshot() and close().
// It reports a page's script errors by the time that the next page has opened.
export class Tab {
  constructor(driver) {
    this.driver = driver;
  }

  async open(url) {
    await this.driver.open(url);
    await this.settled();
  }

  // Runs a function in the page. Its arguments and its result are JSON.
  async evaluate(run, ...values) {
    const result = `Promise.resolve((${run})(...${JSON.stringify(values)}))`;
    return JSON.parse(await this.driver.evaluate(`${result}.then((value) => JSON.stringify(value ?? null))`));
  }

  // The same, with the application as the first argument.
  inApp(run, ...values) {
    const main = `(window.kernelscope ?? await import(document.querySelector("script[type=module]").src))`;
    return this.evaluate(`async (...values) => (${run})(${main}.app, ...values)`, ...values);
  }

  // Waits until a function of the application returns what is wanted.
  async until(read, wanted, ...values) {
    let found;
    await eventually(
      () => `${read} is ${JSON.stringify(wanted)}, not ${JSON.stringify(found)}`,
      async () => {
        found = await this.inApp(read, ...values);
        return isDeepStrictEqual(found, wanted);
      },
    );
  }

  // Waits until an element is shown, and returns its middle.
  find(selector) {
    const locate = (selector) => {
      const element = document.querySelector(selector);
      element?.scrollIntoView({ block: "nearest" });
      const box = element?.getBoundingClientRect();
      return box?.width > 0 && [box.left + box.width / 2, box.top + box.height / 2];
    };
    return eventually(`${selector} shows`, () => this.evaluate(locate, selector));
  }

  // Waits until the pictures are of the scene that the controls describe, and are painted.
  async settled() {
    await this.find("html[data-status=ready][data-webgl]");
    await this.painted();
  }

  painted() {
    return this.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done()))));
  }

  async click(selector) {
    await this.drag(await this.find(selector));
  }

  drag(...places) {
    return this.driver.drag(places.map((place) => place.map(Math.round)));
  }

  press(key, times = 1) {
    return this.driver.press(key, times);
  }
}
