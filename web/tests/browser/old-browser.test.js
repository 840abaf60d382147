// What a browser that cannot run the page is told, in each edition.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Site, useApp } from "./harness.js";

const { server: site, open } = useApp({ Host: Site });

const EDITIONS = {
  server: () => `${site.api.url}/`,
  site: () => `${site.url}/lesson/`,
  async file() {
    const response = await fetch(`${site.api.url}/api/export?format=html`, { method: "POST", body: `{"scene":{}}` });
    const file = join(site.folder, "exported.html");
    writeFileSync(file, await response.text());
    return pathToFileURL(file).href;
  },
};

const withoutStyle = (word) =>
  `const { supports } = CSS; CSS.supports = (...query) => !query.join().includes("${word}") && supports(...query)`;

// All the text that is seen in a browser that a script has aged.
async function seen(url, ageing, locale = "en-GB") {
  const page = await open(url, { wait: false, locale, prepare: (page) => page.addInitScript(ageing) });
  await page.waitForSelector("#old-browser");
  assert.equal(await page.getAttribute("html", "data-status"), null, "the application has started");
  const text = await page.innerText("body");
  assert.equal(text, await page.innerText("#old-browser"));
  await page.close();
  return text;
}

for (const [edition, address] of Object.entries(EDITIONS)) {
  test(`the ${edition} tells an old browser the minimum, in the reader's language`, async () => {
    const [url, ageing] = [await address(), "delete window.DecompressionStream"];
    assert.match(await seen(url, ageing), /needs Chrome or Edge 111, Firefox 121, Safari 16\.4/);
    assert.match(await seen(url, ageing, "zh-CN"), /请使用 Chrome 或 Edge 111/);
  });

  test(`the ${edition} asks for scripts where they are off, and shows nothing else`, async () => {
    const page = await open(await address(), { wait: false, locale: "zh-CN", javaScriptEnabled: false });
    assert.match(await page.innerText("body"), /需要 JavaScript/);
    assert.equal(await page.innerText("body"), await page.innerText("#no-scripts"));
  });
}

test("any one missing feature is noticed", async () => {
  const gzipOnly = `window.DecompressionStream = class extends DecompressionStream {
    constructor(format) { super(format.replace("deflate-raw", "unknown")) }
  }`;
  const arrays = ["with", "toSorted"].map((method) => `delete Array.prototype.${method}`);
  for (const ageing of [gzipOnly, ...arrays, ...[":has", "container", "color-mix"].map(withoutStyle)]) {
    assert.match(await seen(EDITIONS.server(), ageing), /cannot run in this browser/, ageing);
  }
});

test("only a page with no server needs WebAssembly", async () => {
  const ageing = "delete window.WebAssembly";
  assert.match(await seen(EDITIONS.site(), ageing), /needs WebAssembly/);
  const page = await open(EDITIONS.server(), { prepare: (page) => page.addInitScript(ageing) });
  assert.ok(await page.isHidden("#old-browser"));
});

test("the check itself is in the syntax of any browser", async () => {
  const script = await (await fetch(`${site.api.url}/static/any/browser-check.js`)).text();
  assert.match(script, /old-browser/);
  assert.doesNotMatch(script, /=>|\?\.|`|catch\s*\{|\b(const|let|export)\b/);
});
