import assert from "node:assert/strict";
import puppeteer from "puppeteer-core";
import { findProgram } from "../browser/harness.js";
import { WINDOW } from "./display.js";

// Puppeteer's own profile turns off updates, safe browsing and most reports.
const PREFERENCES = {
  "webgl.force-enabled": true,
  "ui.prefersReducedMotion": 1,
  "datareporting.usage.uploadEnabled": false,
  "toolkit.telemetry.enabled": false,
  "app.normandy.enabled": false,
  "dom.push.connection.enabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  // The tests use only 127.0.0.1, so whatever is left can reach nobody.
  "network.dns.disabled": true,
};

// A driver, as tab.js describes one.
export async function firefox(env, onFault) {
  const executablePath = process.env.FIREFOX || findProgram("firefox-esr", "firefox");
  assert.ok(executablePath, "Firefox is not on PATH; set FIREFOX to its path");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    env,
    headless: false,
    timeout: 120000,
    extraPrefsFirefox: PREFERENCES,
  });
  const [page] = await browser.pages();
  await page.setViewport(WINDOW);
  page.on("pageerror", (error) => onFault(`${error.message}\n${error.stack}`));
  page.on("console", (message) => message.type() === "error" && onFault(message.text()));
  return {
    open: (url) => page.goto(url, { timeout: 120000 }),
    evaluate: (expression) => page.evaluate(expression),
    async drag([first, ...rest]) {
      await page.mouse.move(...first);
      await page.mouse.down();
      for (const place of rest) await page.mouse.move(...place);
      await page.mouse.up();
    },
    async press(key, times) {
      for (let i = 0; i < times; i++) await page.keyboard.down(key);
      await page.keyboard.up(key);
    },
    screenshot: () => page.screenshot({ captureBeyondViewport: false }),
    close: () => browser.close(),
  };
}
