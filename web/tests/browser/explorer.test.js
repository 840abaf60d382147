import assert from "node:assert/strict";
import { test } from "node:test";
import { inApp, optionsOf, pixels, SERVER_ONLY, sceneOf, settled, useApp } from "./harness.js";

const { server, open } = useApp();

const classOf = ([red, , blue]) => Math.sign(red - blue);
const figure = (page, name) => page.textContent(`[data-figure=${name}] dd`);
const choose = async (page, group, value) => {
  await page.check(`input[name=${group}][value=${value}]`);
  await settled(page);
};

// Compares the shading with the API's f, at places that are clear of points and lines.
async function assertShadingIsTrue(page) {
  const grid = Array.from({ length: 225 }, (_, i) => [0.17 * (i % 15) - 1.19, 0.17 * Math.floor(i / 15) - 1.19]);
  const fit = await server.post("/api/fit", { scene: await sceneOf(page), view: { upright: true }, probes: grid });
  const places = await inApp(page, ({ flat }, grid) => grid.map(([x, y]) => flat.toScreen(x, y)), grid);
  const colours = await pixels(page, "#flat-base", places);
  let checked = 0;
  for (const [i, [x, y]] of grid.entries()) {
    const crowded = fit.points.some(([px, py]) => Math.hypot(px - x, py - y) < 0.07);
    if (crowded || Math.abs(fit.decision[i]) < 0.05 || Math.max(...colours[i]) < 240) continue;
    assert.equal(classOf(colours[i]), Math.sign(fit.decision[i]), `the shading at (${x}, ${y})`);
    checked++;
  }
  assert.ok(checked > 40, `only ${checked} places were clear`);
  return fit;
}

// Waits for WebGL, then checks that most lifted points show their class's colour where they should be.
async function assertLiftIsDrawn(page, fit, share = 0.85) {
  await page.waitForFunction(
    () => document.querySelector("#space-base").width === document.querySelector("#space").clientWidth,
  );
  const places = await inApp(
    page,
    ({ space }, count) => Array.from({ length: count }, (_, i) => space.placeOf(i)),
    fit.points.length,
  );
  const colours = await pixels(page, "#space-base", places);
  const right = colours.filter(([red, , blue], i) => (red - blue) * fit.points[i][2] > 45).length;
  assert.ok(right > share * places.length, `${right} of ${places.length} points are in their colour`);
  return places;
}

test("it opens on circles under the paraboloid, cut by the trained plane", async () => {
  const page = await open();
  const fit = await assertShadingIsTrue(page);
  await assertLiftIsDrawn(page, fit);
  assert.equal(await figure(page, "train"), "100%");
  assert.equal(await figure(page, "support"), String(fit.alpha.filter((alpha) => alpha > 0).length));
  assert.equal(await page.textContent("#space-formula"), "T(x, y) = (x, y, x²+y²)");
  assert.ok(
    (await page.textContent("#plane-equation")).includes(`${Math.abs(fit.lift.normal[2]).toPrecision(3)} (x²+y²)`),
  );
  assert.ok(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
});

test("every kernel draws the API's model and names its kind of view", async () => {
  const page = await open("/?data=moons");
  const titles = { map: "Feature space", upright: "Lifted along w", height: "Score as height" };
  for (const kernel of ["linear", "poly", "rbf", "sigmoid", "tanh", "map"]) {
    await choose(page, "kernel", kernel);
    const fit = await assertShadingIsTrue(page);
    assert.equal(await page.textContent("#space-title"), titles[fit.lift.kind]);
    const { points, min, max } = await inApp(page, ({ store: { picture } }) => ({
      ...picture.lift,
      points: [...picture.lift.points],
    }));
    for (const [i, value] of fit.lift.points.flat().entries()) {
      const axis = i % 3;
      assert.ok(
        Math.abs(points[i] - (value - min[axis]) / (max[axis] - min[axis])) < 2e-4,
        `${kernel}, coordinate ${i}`,
      );
    }
  }
});

test("the pictures follow a drag, which is one step for Back and survives a reload", async () => {
  const page = await open("/?data=moons&n=200&noise=0.15&seed=1&kernel=rbf&sigma=0.4&C=10");
  const before = await figure(page, "support");
  const track = await page.locator("[data-control=sigma] [type=range]").boundingBox();
  await page.mouse.move(track.x + track.width / 2, track.y + track.height / 2);
  await page.mouse.down();
  await page.mouse.move(track.x + 0.3 * track.width, track.y + track.height / 2, { steps: 15 });
  await settled(page);
  const during = await figure(page, "support");
  assert.ok(Number(during) > 2 * Number(before));
  await page.mouse.up();
  // Pale points inside the margin, and those behind the other class's hills, have less colour.
  await assertLiftIsDrawn(page, await assertShadingIsTrue(page), 0.6);

  const { sigma } = (await sceneOf(page)).kernel;
  await page.waitForURL(new RegExp(`sigma=${sigma}&`));
  await page.reload();
  await settled(page);
  assert.equal(await figure(page, "support"), during);
  await page.goBack();
  await page.waitForFunction(() => document.querySelector("[name=sigma]").value === "0.4");
  await settled(page);
  assert.equal(await figure(page, "support"), before);
});

test("along the plane, the classes are on either side of a line", async () => {
  const page = await open("/?data=moons&kernel=rbf");
  await page.click("#along");
  await settled(page);
  const fit = await server.post("/api/fit", { scene: await sceneOf(page) });
  const places = await assertLiftIsDrawn(page, fit);
  const heights = (label) => places.filter((_, i) => fit.points[i][2] === label).map(([, y]) => y);
  assert.ok(Math.max(...heights(1)) + 30 < Math.min(...heights(-1)));
});

test("the view turns, resets, and scrubs from flat to lifted", async () => {
  const page = await open();
  const place = () => inApp(page, ({ space }) => space.placeOf(1));
  const home = await place();
  const box = await page.locator("#space").boundingBox();
  await page.mouse.move(box.x + 40, box.y + 40);
  await page.mouse.down();
  await page.mouse.move(box.x + 140, box.y + 60, { steps: 3 });
  await page.mouse.up();
  await settled(page);
  assert.notDeepEqual(await place(), home);
  await page.getByLabel("Reset the view").click();
  await settled(page);
  assert.deepEqual(await place(), home);

  await page.fill("#rise", "0");
  await settled(page);
  assert.ok((await place())[1] > home[1] + 100);
  await page.click("#play");
  await page.waitForFunction(() => document.querySelector("#rise").value === "100");
  assert.equal((await optionsOf(page)).rise, undefined);
});

test("a map that fails says so, and one that works is a click away", async () => {
  const page = await open();
  await choose(page, "data", "xor");
  await page.getByRole("button", { name: "Try the saddle" }).click();
  await settled(page);
  assert.equal(await figure(page, "train"), "100%");
  assert.ok(await page.isHidden("#remedy"));
});

test("bad input is named, and the last good picture stays", async () => {
  const page = await open();
  const before = await figure(page, "margin");
  await page.fill("#formulas label:last-child input", "x^2+*y");
  await page.getByRole("alert").getByText("position 5").waitFor();
  await page.fill("#formulas label:last-child input", "log(x)");
  await page.getByRole("alert").getByText("log(x)").waitFor();
  assert.equal(await figure(page, "margin"), before);
  await page.getByRole("alert").getByRole("button", { name: "Undo" }).click();
  await settled(page);
  assert.equal(await page.inputValue("#formulas label:last-child input"), "x^2+y^2");

  const broken = await open("/?kernel=rbf&sigma=wide");
  assert.match(await broken.textContent("#notices"), /Width σ must be a finite number/);
});

test("a model with no boundary and no plane says so", async () => {
  const page = await open("/?data=own&kernel=linear&C=1#points=1,1,1;-1,-1,1;1,-1,-1;-1,1,-1");
  assert.match(await page.textContent("#verdict"), /No boundary/);
  assert.match(await page.textContent("#plane-equation"), /No plane/);
});

test("the page outlives a restart, with the changes made meanwhile", SERVER_ONLY, async () => {
  const page = await open("/?data=moons&kernel=rbf");
  await server.stop();
  await page.getByText("Reconnecting").waitFor();
  await page.check("input[name=data][value=spirals]");
  await server.start();
  await settled(page);
  assert.equal((await sceneOf(page)).data.name, "spirals");
  await assertShadingIsTrue(page);
  assert.equal(await page.textContent("#notices"), "");
});
