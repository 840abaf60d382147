import assert from "node:assert/strict";
import { test } from "node:test";
import { inApp, sceneOf, settled, useApp } from "./harness.js";
import { assertAccessible, downloaded, FOUR_POINTS } from "./own-data.js";

const { server, open } = useApp({ browserArgs: ["--disable-3d-apis"] });

async function figure(query, scene, camera) {
  const body = JSON.stringify({ scene, view: { camera, upright: true } });
  return Buffer.from(
    await (await fetch(`${(server.api ?? server).url}/api/figure?${query}`, { method: "POST", body })).arrayBuffer(),
  );
}

// The bytes behind an image, once it is drawn. The page's policy keeps scripts from fetching a blob's address.
async function bytesShown(page, selector) {
  const text = await page.locator(selector).evaluate(async (image) => {
    await image.decode();
    return window.blobs.get(image.src).text();
  });
  return Buffer.from(text);
}

async function openKeepingBlobs(path) {
  const page = await open(path);
  await page.addInitScript(() => {
    const create = URL.createObjectURL;
    window.blobs = new Map();
    URL.createObjectURL = (blob) => {
      const url = create(blob);
      window.blobs.set(url, blob);
      return url;
    };
  });
  await page.reload();
  await settled(page);
  return page;
}

test("the preview and the saved figures are the chosen pictures, whole and from the current angle", async () => {
  const page = await openKeepingBlobs("/?data=moons&n=40&kernel=rbf&cam=50,35,1.8");
  const scene = await sceneOf(page);
  await page.click("#export");
  for (const view of ["boundary", "both", "lift"]) {
    await page.check(`#export-dialog [value=${view}]`);
    await page.waitForSelector("#export-preview[aria-busy=false]");
    const expected = await figure(`view=${view}&format=svg`, scene, [50, 35, 1]);
    assert.ok(expected.equals(await bytesShown(page, "#export-preview img")), view);
  }
  for (const format of ["svg", "pdf", "png"]) {
    const { name, content } = await downloaded(page, `[data-format=${format}]`);
    assert.equal(name, `kernelscope-lift.${format}`);
    assert.ok(content.equals(await figure(`view=lift&format=${format}`, scene, [50, 35, 1])), format);
  }
  await assertAccessible(page);
});

test("the data and the script are saved", async () => {
  const page = await open(FOUR_POINTS);
  await page.click("#export");
  for (const [format, expected] of Object.entries({
    csv: /-0\.5,0\.5,/,
    libsvm: /^-1 1:-0\.5 2:-0\.5/,
    python: /SVC\(/,
  })) {
    assert.match(String((await downloaded(page, `[data-format=${format}]`)).content), expected);
  }
});

test("with one class, the dialog says why there is no figure", async () => {
  const page = await open("/?data=own#points=0,0,1;1,1,1", { wait: false });
  await page.click("#export");
  await page.locator("#export-dialog [role=alert]", { hasText: "both classes are needed" }).waitFor();
});

test("without WebGL, the 3D pane is the server's figure and follows the controls and the camera", async () => {
  const page = await openKeepingBlobs("/?n=40");
  assert.equal(await page.getAttribute("html", "data-webgl"), "false");
  const seen = new Set();
  for (const change of [
    () => {},
    () => page.check("[name=kernel][value=rbf]"),
    () => page.getByRole("button", { name: "Turn the view" }).click(),
    () => page.getByRole("button", { name: "Zoom in" }).click(),
    () => page.click("#along"),
  ]) {
    await change();
    await settled(page);
    await page.waitForSelector(".space-figure:not([data-stale])");
    const shown = await bytesShown(page, ".space-figure");
    const camera = await inApp(page, ({ space }) => space.camera);
    assert.ok(shown.equals(await figure("bare=1&format=svg", await sceneOf(page), camera)));
    seen.add(String(shown));
  }
  assert.equal(seen.size, 5);
});
