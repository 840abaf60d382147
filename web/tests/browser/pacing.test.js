import assert from "node:assert/strict";
import { test } from "node:test";
import { inApp, sceneOf, settled, useApp } from "./harness.js";

const { open } = useApp();
const LINK = "/?data=moons&n=300&kernel=rbf&test=1&tab=probe&cam=-28,17,1";

// Runs in the page.
function everythingShown() {
  const pictures = [...document.querySelectorAll(".viewport > canvas")].map((canvas) => canvas.toDataURL());
  const words = ["#figures", "#space-caption", "#panel"].map((part) => document.querySelector(part).textContent);
  return JSON.stringify([pictures, words]);
}

for (const control of ["sigma", "noise"]) {
  test(`a slow device ends a drag of ${control} with just what the link opens`, async () => {
    const page = await open(LINK);
    await inApp(page, ({ flat }) =>
      flat.underlays.add(() => {
        for (const end = performance.now() + 30; performance.now() < end; );
      }),
    );
    const box = await page.locator(`[data-control=${control}] input[type=range]`).boundingBox();
    await page.mouse.move(box.x + 0.8 * box.width, box.y + box.height / 2);
    await page.mouse.down();
    await page.mouse.move(box.x + 0.35 * box.width, box.y + box.height / 2, { steps: 25 });
    await page.mouse.up();
    await settled(page);

    const { kernel, data } = await sceneOf(page);
    const fresh = await open(`${LINK}&sigma=${kernel.sigma}&noise=${data.noise}`);
    await fresh.waitForSelector(".panel[aria-busy=false] .trick-body");
    await settled(fresh);
    const expected = await fresh.evaluate(everythingShown);
    let shown;
    for (let tries = 0; tries < 50 && shown !== expected; tries++) {
      await page.waitForTimeout(100);
      shown = await page.evaluate(everythingShown);
    }
    const parts = (text) => JSON.parse(text).flat();
    assert.deepEqual(
      parts(shown).map((part, i) => part === parts(expected)[i]),
      parts(expected).map(() => true),
    );
  });
}

test("a slider that comes back asks for nothing, and ends with just what the link opens", async () => {
  const page = await open(`${LINK}&sigma=0.4`);
  const pictured = [];
  page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => {
      const { ask, scene } = JSON.parse(payload);
      if (scene && !ask) pictured.push([scene.kernel.sigma, scene.data.seed]);
    }),
  );
  await page.reload();
  const whole = async () => {
    await page.waitForSelector(".panel[aria-busy=false] .trick-body");
    await settled(page);
    return page.evaluate(everythingShown);
  };
  const type = async (name, value) => {
    await page.fill(`input[name=${name}]:visible`, value);
    await page.keyboard.press("Enter");
    await page.waitForTimeout(300);
    return whole();
  };
  const first = await whole();
  assert.notEqual(await type("sigma", "0.2"), first);
  assert.equal(await type("sigma", "0.4"), first);
  assert.notEqual(await type("seed", "2"), first);
  await type("sigma", "0.2");
  assert.deepEqual(pictured, [
    [0.4, 1],
    [0.2, 1],
    [0.4, 2],
    [0.2, 2],
  ]);
});
