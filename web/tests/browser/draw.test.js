import assert from "node:assert/strict";
import { test } from "node:test";
import { inApp, onScreen, optionsOf, PHONE, pixels, SERVER_ONLY, sceneOf, settled, useApp } from "./harness.js";
import { assertAccessible, clickAt, FOUR_POINTS, pointsOf, press, useTool } from "./own-data.js";

const { server, open } = useApp();

const windowOf = (page) => inApp(page, ({ flat }) => flat.window);
const rounded = (points) => points.map((point) => point.map((value) => Math.round(value * 10) / 10 + 0));
const painted = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

async function colourAt(page, x, y) {
  await painted(page);
  return (await pixels(page, "#flat-base", [await inApp(page, ({ flat }, at) => flat.toScreen(...at), [x, y])]))[0];
}

async function drag(page, from, to) {
  await page.mouse.move(...(await onScreen(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await onScreen(page, ...to)), { steps: 3 });
}

async function untilPoints(page, expected) {
  await inApp(
    page,
    ({ store }, expected) =>
      new Promise((done) => {
        const check = () => String(store.scene.data.points?.slice(0, expected.length)) === String(expected) && done();
        store.on("scene", check);
        check();
      }),
    expected,
  );
}

test("a point is added to a dataset's exact points and names, on the same axes", async () => {
  const page = await open("/?data=penguins&kernel=rbf&standardize=true");
  const axes = await windowOf(page);
  await page.click("#draw");
  await clickAt(page, 55, 3000);
  const { points } = await server.post("/api/fit", { scene: { data: { name: "penguins" }, standardize: true } });
  await untilPoints(page, points);
  await settled(page);
  const { data } = await sceneOf(page);
  assert.equal(data.points.length, points.length + 1);
  assert.ok(Math.abs(data.points.at(-1)[0] - 55) < 0.1 && Math.abs(data.points.at(-1)[1] - 3000) < 10);
  assert.equal(data.names.positive, "Chinstrap");
  assert.deepEqual(await windowOf(page), axes);
  await assertAccessible(page);
  await page.check("[name=data][value=moons]");
  assert.equal((await optionsOf(page)).window, undefined);
});

test("each tool's gesture is one step of undo and redo", async () => {
  const page = await open(FOUR_POINTS);
  await page.click("#draw");
  const states = [await pointsOf(page)];
  const gesture = async (tool, from, to) => {
    await useTool(page, tool);
    await drag(page, from, to);
    await page.mouse.up();
    states.push(await pointsOf(page));
    return rounded(states.at(-1));
  };
  assert.deepEqual((await gesture("move", [0.5, 0.5], [0.8, 0.2]))[3], [0.8, 0.2, 1]);
  assert.deepEqual((await gesture("add", [0, 0], [0, 0.8])).slice(4), [[0, 0.8, 1]]);
  const labels = (await gesture("relabel", [0.5, -0.5], [-0.9, -0.5])).map((point) => point[2]);
  assert.deepEqual(labels, [-1, -1, -1, 1, 1]);
  assert.deepEqual(await gesture("erase", [-0.5, -0.9], [-0.5, 0.9]), [
    [0.5, -0.5, -1],
    [0.8, 0.2, 1],
    [0, 0.8, 1],
  ]);
  const sprayed = (await gesture("spray", [-0.6, 0], [-0.4, 0])).slice(3);
  assert.ok(sprayed.length >= 5 && sprayed.every(([x, y]) => Math.hypot(x + 0.5, y) < 0.35));

  for (const state of states.toReversed().slice(1)) {
    await page.keyboard.press("Control+z");
    assert.deepEqual(await pointsOf(page), state);
  }
  await page.keyboard.press("Control+Shift+z");
  await page.keyboard.press("Control+y");
  await press(page, "Redo");
  assert.deepEqual(await pointsOf(page), states[3]);
  await press(page, "Undo");
  assert.deepEqual(await pointsOf(page), states[2]);
});

test("the model follows while the button is still down", async () => {
  const page = await open(FOUR_POINTS);
  await page.click("#draw");
  await useTool(page, "move");
  await drag(page, [0.5, 0.5], [-0.1, 0.5]);
  await settled(page);
  const shown = await inApp(page, ({ store }) => store.shown.scene.data.points);
  assert.deepEqual(rounded(shown)[3], [-0.1, 0.5, 1]);
  assert.deepEqual(await windowOf(page), [-1, 1, -1, 1]);
});

test("from nothing, the page shows no model and asks for the missing class", async () => {
  const page = await open();
  await page.check("[name=data][value=own]");
  await page.getByText("Draw some points of each class").waitFor();
  await clickAt(page, 0.5, 0.5);
  await page.getByText("Now add a point of class −1").waitFor();
  await page.waitForSelector("html[data-status=refused]", { state: "attached" });
  assert.deepEqual(await colourAt(page, 0.5, 0.5), [242, 148, 34]);
  assert.deepEqual(await colourAt(page, -1, 0), [0, 0, 0], "no region is shaded");
  for (const stale of ["#figures", "#space-base", "#plane-equation", ".notice"]) {
    assert.equal(await page.isVisible(stale), false, stale);
  }
  await assertAccessible(page);

  await page.reload();
  await page.getByText("Now add a point of class −1").waitFor();
  await page.click("#draw");
  await page.check("[name=class][value='-1']");
  await clickAt(page, -0.5, 0);
  await settled(page);
  assert.equal(await page.innerText("[data-figure=support] dd"), "2");
  assert.ok(await page.isVisible("#space-base"));
});

test("the keyboard adds, moves and erases", async () => {
  const page = await open(FOUR_POINTS);
  await page.focus("#draw");
  const type = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await type("Enter");
  await page.focus("#draw-surface");
  await type("Shift+ArrowUp", "Enter");
  assert.deepEqual(rounded(await pointsOf(page))[4], [0, 0.2, 1]);
  await useTool(page, "move");
  await page.focus("#draw-surface");
  await type("Space", "Shift+ArrowRight", "Shift+ArrowRight", "Space");
  assert.deepEqual(rounded(await pointsOf(page))[4], [0.4, 0.2, 1]);
  await useTool(page, "erase");
  await page.focus("#draw-surface");
  await type("Enter", "Escape");
  assert.equal((await pointsOf(page)).length, 4);
  assert.equal(await page.getAttribute("html", "data-tool"), null);
});

test("a finger draws only while a tool is active, and two taps move a point", async () => {
  const page = await open(FOUR_POINTS, PHONE);
  const touchAction = async () =>
    page.evaluate((at) => getComputedStyle(document.elementFromPoint(...at)).touchAction, await onScreen(page, 0, 0));
  assert.notEqual(await touchAction(), "none");
  await page.tap("#draw");
  await page.tap("[name=tool][value=move]");
  assert.equal(await touchAction(), "none");
  const touch = await page.context().newCDPSession(page);
  for (const [type, at] of [
    ["touchStart", [0.5, 0.5]],
    ["touchMove", [0.5, 0.3]],
    ["touchMove", [0.5, 0]],
    ["touchEnd"],
  ]) {
    const [x, y] = at ? await onScreen(page, ...at) : [];
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints: at ? [{ x, y }] : [] });
  }
  await page.touchscreen.tap(...(await onScreen(page, -0.5, 0.5)));
  await page.touchscreen.tap(...(await onScreen(page, -0.8, 0.8)));
  assert.deepEqual(rounded(await pointsOf(page)), [
    [-0.5, -0.5, -1],
    [-0.8, 0.8, -1],
    [0.5, -0.5, 1],
    [0.5, 0, 1],
  ]);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
});

test("on a phone, the first stroke does not move the picture", async () => {
  const page = await open("/", PHONE);
  await page.tap("#draw");
  await painted(page);
  const corner = await onScreen(page, 1, 1);
  await page.touchscreen.tap(...corner);
  await settled(page);
  assert.equal((await pointsOf(page)).length, 201);
  assert.deepEqual(await onScreen(page, 1, 1), corner);
});

test("with the server away points appear at once, and are exact and trained when it is back", SERVER_ONLY, async () => {
  const page = await open();
  const { points } = await server.post("/api/fit", { scene: {} });
  await server.stop();
  await page.waitForSelector("html[data-status=offline]", { state: "attached" });
  await page.click("#draw");
  await clickAt(page, 1.2, -1.2);
  const colour = await colourAt(page, 1.2, -1.2);
  await server.start();
  assert.deepEqual(colour, [242, 148, 34]);
  await untilPoints(page, points);
  await settled(page);
  assert.equal(await inApp(page, ({ store }) => store.picture.train.flags.length), 201);
});

test("a drawing survives a reload, a change of dataset and another's link", async () => {
  const page = await open(FOUR_POINTS);
  await page.click("#draw");
  await clickAt(page, 0, 0.8);
  const mine = await pointsOf(page);
  await page.reload();
  await settled(page);
  assert.deepEqual(await pointsOf(page), mine);
  assert.equal(await page.isVisible(".notice"), false);

  await page.goto(`${server.url}/?data=xor`);
  await page.check("[name=data][value=own]");
  assert.deepEqual(await pointsOf(page), mine);

  await page.goto(`${server.url}/?data=own#points=0,0,1;1,1,-1`);
  await settled(page);
  await press(page, "Bring mine back");
  assert.deepEqual(await pointsOf(page), mine);
  await page.keyboard.press("Control+y");
  await page.click("#draw");
  await settled(page);
  await clickAt(page, 0.5, 0.5);
  await page.reload();
  await settled(page);
  await page.click("#earlier");
  await press(page, "Points: 5");
  assert.deepEqual(await pointsOf(page), mine, "editing the other's points left mine saved");
});

async function drawAfresh(page, count) {
  await press(page, "Start from nothing");
  await painted(page);
  for (let i = 0; i < count; i++) await clickAt(page, i / 5 - 0.8, count / 10);
  return pointsOf(page);
}

test("undoing through one drawing to the one before leaves both whole", async () => {
  const page = await open();
  await page.click("#draw");
  const first = await drawAfresh(page, 2);
  const second = await drawAfresh(page, 4);
  for (let i = 0; i < 7; i++) await page.keyboard.press("Control+z");
  assert.deepEqual(await pointsOf(page), first);
  await painted(page);
  await clickAt(page, 0, -0.5);
  await page.reload();
  await page.click("#earlier");
  await assertAccessible(page);
  await press(page, "Points: 4");
  assert.deepEqual(await pointsOf(page), second);
  await page.click("#earlier");
  await press(page, "Points: 3");
  assert.deepEqual((await pointsOf(page)).slice(0, 2), first);
});

test("picking a dataset puts the pen down, and undone or blank work displaces no drawing", async () => {
  const page = await open();
  await page.click("#draw");
  const mine = await drawAfresh(page, 3);
  for (const strokes of [1, 2]) {
    await page.check("[name=data][value=moons]");
    assert.equal(await page.getAttribute("html", "data-tool"), null);
    await settled(page);
    await page.click("#draw");
    for (let i = 0; i < strokes; i++) await clickAt(page, i / 2, 0);
    for (let i = 0; i < strokes; i++) await page.keyboard.press("Control+z");
    await page.check("[name=data][value=own]");
    assert.deepEqual(await pointsOf(page), mine);
  }
  await drawAfresh(page, 0);
  await page.check("[name=data][value=xor]");
  await page.check("[name=data][value=own]");
  assert.deepEqual(await pointsOf(page), mine);
  assert.equal(await page.innerText("#earlier"), "All your data (2)");
});

test("on a phone the tools fit a finger, the active one is named, and the bin is far from Done", async () => {
  const page = await open(FOUR_POINTS, PHONE);
  await page.tap("#draw");
  await page.tap("[name=tool][value=spray]");
  assert.equal(await page.locator("#tool-name:visible").innerText(), "Spray");
  const controls = await page.locator("#draw-tools :is(input, button)").all();
  const boxes = await Promise.all(controls.map((control) => control.boundingBox()));
  assert.ok(boxes.length === 12 && boxes.every(({ width, height }) => Math.min(width, height) >= 36));
  const left = async (name) => (await page.getByRole("button", { name }).boundingBox()).x;
  assert.ok((await left("Finish drawing")) - (await left("Start from nothing")) > 150);
});
