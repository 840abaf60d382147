import assert from "node:assert/strict";
import { test } from "node:test";
import { groundsOf, placeAmong, settingsAt } from "../../static/js/features/tune/grid.js";
import { METRICS, shadeOf } from "../../static/js/features/tune/metrics.js";
import { load } from "./page.js";

const { readSettings, writeSettings } = await load("state/settings");

test("settings survive being written as an option", () => {
  for (const settings of [
    { kernel: { name: "tanh", gamma: 1e21, c: -0.25 }, C: 1e-6, standardize: true },
    { kernel: { name: "map", map: ["x + 1", "-y", "sin(x^2+y^2)"] }, C: 3, standardize: false },
  ]) {
    assert.deepEqual(readSettings(writeSettings(settings)), settings);
  }
});

test("a damaged option keeps its bad values for the server to name, and gains no fields", () => {
  const { kernel, C } = readSettings("tanh;name,rbf;__proto__,1;gamma,wide;;C");
  assert.deepEqual([kernel, C], [{ name: "tanh", gamma: "wide", c: 0 }, ""]);
});

test("a value is placed between cells on the axis's own scale", () => {
  assert.ok(Math.abs(placeAmong(10, [0.1, 1, 100], true).at - 1.5) < 1e-12);
  assert.deepEqual(placeAmong(-0.75, [-1, 0, 1]), { at: 0.25, beyond: false });
  const ends = [0, 1, 3, 4].map((value) => Object.values(placeAmong(value, [1, 2, 3])).join());
  assert.deepEqual(ends, ["0,true", "0,false", "2,false", "2,true"]);
});

test("a cell changes only what the landscape varies, which leaves its grounds alone", () => {
  const scene = { data: { name: "xor" }, kernel: { name: "tanh", gamma: 9, c: 2 }, C: 7, standardize: true };
  const settings = settingsAt({ param: "gamma", values: [0.1, 1], penalties: [1, 10, 100] }, 5, scene);
  assert.deepEqual(settings, { kernel: { name: "tanh", gamma: 1, c: 2 }, C: 100, standardize: true });
  assert.deepEqual(groundsOf({ ...scene, ...settings }, "gamma"), groundsOf(scene, "gamma"));
  assert.notDeepEqual(groundsOf({ ...scene, kernel: { ...scene.kernel, c: 3 } }, "gamma"), groundsOf(scene, "gamma"));
});

test("labels give exact counts, and 100 only for no mistakes", () => {
  for (let points = 10; points <= 1000; points += 33) {
    for (let count = 0; count <= points; count++) {
      assert.equal(METRICS.support.label(count / points, points), String(count));
      assert.equal(METRICS.training.label(count / points) === "100", count === points);
    }
  }
  assert.deepEqual(
    [0.5, 0.894, 0.896, 0.9, 1].map((share) => shadeOf(METRICS.training, share, 500)),
    [0, 4, 5, 5, 7],
  );
});
