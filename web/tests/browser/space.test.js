import assert from "node:assert/strict";
import { test } from "node:test";
import { inApp, optionsOf, PHONE, pixels, SERVER_ONLY, settled, useApp } from "./harness.js";

const { open } = useApp();
const MOONS = "/?data=moons&kernel=rbf";

// How far, in pixels, the points are from straight above their places on the floor.
const lean = (page) =>
  inApp(page, ({ store, space }) => {
    const { at, flags } = store.picture.train;
    const above = (i) => space.toScreen(at.subarray(2 * i), [at[2 * i], at[2 * i + 1], 0])[0];
    return Math.max(...Array.from(flags, (_, i) => Math.abs(space.placeOf(i)[0] - above(i))));
  });

async function assertPainted(page) {
  await page.waitForSelector("html[data-webgl=true]", { state: "attached" });
  await settled(page);
  const places = await inApp(page, ({ space }) => Array.from({ length: 50 }, (_, i) => space.placeOf(i)));
  const colours = await pixels(page, "#space-base", places);
  assert.ok(colours.filter(([red, , blue]) => Math.abs(red - blue) > 45).length > 35);
}

test("the lift opens upright, and the scrubber runs on into the projection and back", async () => {
  const page = await open(MOONS);
  assert.ok((await lean(page)) < 0.5);
  assert.match(await page.textContent("#space-caption"), /straight above the boundary/);
  const leans = [];
  for (const position of ["150", "200"]) {
    await page.fill("#rise", position);
    await settled(page);
    leans.push(await lean(page));
  }
  assert.ok(leans[1] > 20 && Math.abs(leans[0] / leans[1] - 0.5) < 0.01, `${leans}`);
  assert.match(await page.textContent("#space-caption"), /folds because/);
  await page.waitForURL((url) => url.searchParams.get("lift") === "projection" && !url.searchParams.has("fold"));
  await page.reload();
  await settled(page);
  assert.equal(await page.inputValue("#rise"), "200");

  await page.fill("#rise", "50");
  await settled(page);
  assert.deepEqual(await optionsOf(page), { rise: "0.5" });
  assert.doesNotMatch(await page.textContent("#space-caption"), /plane/);
});

test("the camera is chosen for the picture, and holds still under a slider", async () => {
  const page = await open("/?data=moons&kernel=linear");
  const cameraOf = () => inApp(page, ({ space }) => space.camera);
  const chosen = await cameraOf();
  assert.notDeepEqual(chosen, [-28, 17, 1]);
  for (const seed of [2, 3, 4]) {
    await inApp(page, ({ store }, seed) => store.setScene({ data: { ...store.scene.data, seed, noise: 0.5 } }), seed);
    await settled(page);
    assert.deepEqual(await cameraOf(), chosen);
  }
});

test("a new point that rises out of the box stays in the picture", async () => {
  const page = await open("/?tab=probe&probe=1.1,1.1");
  await page.waitForSelector(".probe-score");
  await settled(page);
  const [x, y] = await inApp(page, ({ space }) => space.toScreen([0.907, 0.907], [0.907, 0.907, 2]));
  const [[red, , blue]] = await pixels(page, "#space-overlay", [[x, y]]);
  assert.ok(y > 0 && blue > red + 45, `${red} and ${blue} at height ${y}`);
});

test("the view comes back after its context is lost", async () => {
  const page = await open();
  for (let round = 0; round < 2; round++) {
    await page.locator("#space-base").evaluate((canvas) => {
      window.lost = canvas;
      canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
    });
    if (round === 1) await page.waitForSelector(".space-figure[src]");
    if (round === 1) await page.focus("#space");
    await page.waitForFunction(() => !window.lost.isConnected);
    await assertPainted(page);
  }
});

test("the view comes back after its library fails to load", SERVER_ONLY, async () => {
  const page = await open("/healthz", { wait: false });
  let blocked = true;
  await page.route(/stage-/, (route) => (blocked ? route.abort() : route.continue()));
  await page.goto(page.url().replace("healthz", ""));
  await page.waitForSelector(".space-figure[src]");
  blocked = false;
  await assertPainted(page);
  assert.equal(await page.locator(".space-figure").count(), 0);
});

test("a finger that scrolls over the view leaves the camera alone, and one that goes across turns it", async () => {
  const page = await open("/", PHONE);
  const session = await page.context().newCDPSession(page);
  for (const [across, down] of [
    [1, -5],
    [5, 1],
  ]) {
    await page.locator("#space").scrollIntoViewIfNeeded();
    const { x, y, width, height } = await page.locator("#space").boundingBox();
    for (let step = 0; step < 12; step++) {
      const touchPoints = [{ x: x + width / 3 + across * step, y: y + height / 3 + down * step }];
      await session.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await settled(page);
    assert.equal("cam" in (await optionsOf(page)), across > 1);
  }
});

test("the boundary's shadow is dark on a projector too", async () => {
  const page = await open("/?data=moons&kernel=rbf&present=1");
  const places = await inApp(page, ({ store, space }) => {
    const [line] = store.picture.boundary.lines;
    const ground = Array.from({ length: line.length / 2 }, (_, k) => line.subarray(2 * k, 2 * k + 2));
    return ground.map((at) => space.toScreen(at, [...at, 0]));
  });
  const reds = (await pixels(page, "#space-base", places)).map(([red]) => red).sort((a, b) => a - b);
  assert.ok(reds[reds.length >> 1] < 170, `the median red is ${reds[reds.length >> 1]}`);
});
