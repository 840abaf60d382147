import assert from "node:assert/strict";
import { test } from "node:test";
import { pacerOf } from "../../static/js/state/pacer.js";

// A page on a clock of its own, whose one part takes `cost` milliseconds to draw.
function pageOf(t, cost) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  let [now, frames, shown] = [1000, [], 0];
  t.mock.method(performance, "now", () => now);
  const listeners = {};
  const on = (name, listener) => Object.assign(listeners, { [name]: listener });
  Object.assign(globalThis, { addEventListener: on, requestAnimationFrame: (run) => frames.push(run) });
  const store = { status: "working", hand: { tool: null }, on };
  const pacer = pacerOf(store);
  const drawn = [];
  const draw = () => {
    drawn.push(shown);
    now += cost;
  };
  pacer.parts.push({ due: false, draw });
  return {
    drawn,
    store,
    release: () => listeners.pointerup(),
    async show(picture, status = "working") {
      [shown, store.status, pacer.parts[0].due] = [picture, status, true];
      pacer.request();
      listeners.settled();
      await null;
    },
    pass(count) {
      for (let i = 0; i < count; i++) {
        const due = frames;
        frames = [];
        for (const run of due) run();
        t.mock.timers.tick(0);
        now += 16;
        t.mock.timers.tick(16);
      }
    },
  };
}

async function drag(page, pictures) {
  for (let picture = 1; picture <= pictures; picture++) {
    await page.show(picture);
    page.pass(1);
  }
}

test("a quick device draws every picture of a drag, once", async (t) => {
  const page = pageOf(t, 3);
  await drag(page, 5);
  assert.deepEqual(page.drawn, [1, 2, 3, 4, 5]);
});

test("a slow device passes over most of a drag, unless points are being drawn", async (t) => {
  const page = pageOf(t, 20);
  await drag(page, 40);
  assert.ok(page.drawn.length >= 8 && page.drawn.length <= 14, String(page.drawn));
  page.drawn.length = 0;
  page.store.hand.tool = "spray";
  await drag(page, 3);
  assert.deepEqual(page.drawn, [1, 2, 3]);
});

test("after the hand lets go, only the last picture is drawn, and at once", async (t) => {
  const page = pageOf(t, 20);
  await drag(page, 1);
  page.pass(10);
  page.release();
  await page.show("overtaken");
  page.pass(2);
  await page.show("last", "ready");
  assert.deepEqual(page.drawn, [1, "last"]);
});

test("whatever a drag's length, its newest picture is drawn even if no other comes", async (t) => {
  const page = pageOf(t, 20);
  for (let pictures = 2; pictures < 20; pictures++) {
    await drag(page, pictures);
    if (pictures % 2) page.release();
    page.pass(10);
    assert.equal(page.drawn.at(-1), pictures);
  }
});

test("a page that gets no frames does not go on drawing", async (t) => {
  const page = pageOf(t, 3);
  for (const picture of [1, 2, 3]) await page.show(picture, "ready");
  assert.deepEqual(page.drawn, [1]);
  page.pass(1);
  assert.deepEqual(page.drawn, [1, 3]);
});
