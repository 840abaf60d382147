import assert from "node:assert/strict";
import { test } from "node:test";
import { groundsOf, placeAmong, settingsAt } from "../../static/js/features/tune/grid.js";
import { metricsOf, shadeOf } from "../../static/js/features/tune/metrics.js";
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
  assert.ok(Math.abs(placeAmong(10, { values: [0.1, 1, 100], log: true }).at - 1.5) < 1e-12);
  assert.deepEqual(placeAmong(-0.75, { values: [-1, 0, 1] }), { at: 0.25, beyond: false });
  const ends = [0, 1, 3, 4].map((value) => Object.values(placeAmong(value, { values: [1, 2, 3] })).join());
  assert.deepEqual(ends, ["0,true", "0,false", "2,false", "2,true"]);
});

test("a cell changes only what the landscape varies, which leaves its grounds alone", () => {
  const scene = { data: { name: "xor" }, kernel: { name: "tanh", gamma: 9, c: 2 }, C: 7, standardize: true };
  const rows = { name: "gamma", values: [0.1, 1] };
  const settings = settingsAt({ rows, columns: { name: "C", values: [1, 10, 100] } }, 5, scene);
  assert.deepEqual(settings, { kernel: { name: "tanh", gamma: 1, c: 2 }, C: 100, standardize: true });
  assert.deepEqual(groundsOf({ ...scene, ...settings }, "gamma"), groundsOf(scene, "gamma"));
  assert.notDeepEqual(groundsOf({ ...scene, kernel: { ...scene.kernel, c: 3 } }, "gamma"), groundsOf(scene, "gamma"));

  const byNu = { ...scene, machine: { name: "nu-svm", nu: 0.5, threshold: 1 } };
  const moved = settingsAt({ rows, columns: { name: "nu", values: [0.1, 0.2] } }, 1, byNu);
  assert.deepEqual([moved.machine, moved.C], [{ name: "nu-svm", nu: 0.2, threshold: 1 }, 7]);
  assert.deepEqual(groundsOf({ ...byNu, ...moved }, "gamma", "nu"), groundsOf(byNu, "gamma", "nu"));
  assert.notDeepEqual(groundsOf({ ...scene, machine: { name: "svm", threshold: 1 } }), groundsOf(scene));
});

test("an accuracy reads 100 only for no mistakes, and is shaded as it reads", () => {
  const { training } = metricsOf({ used: 500 });
  for (let count = 0; count <= 1000; count++) assert.equal(training.label(count / 1000) === "100", count === 1000);
  assert.deepEqual(
    [0.5, 0.894, 0.896, 0.9, 1].map((share) => shadeOf(training, share)),
    [0, 4, 5, 5, 7],
  );
});

test("an error fits its cell in any units, and a smaller one is deeper", () => {
  for (const [deviation, unit, labels] of [
    [0.5, "", ["999+", "1.0", ".30", ".10", ".010"]],
    [5e4, "×10000", ["999+", "10", "3.0", "1.0", ".10"]],
  ]) {
    const { validation } = metricsOf({ deviation, used: 80 });
    const errors = [1e9, 2, 0.6, 0.2, 0.02].map((share) => share * deviation);
    assert.deepEqual([validation.unit, errors.map(validation.label)], [unit, labels]);
    assert.deepEqual(
      errors.map((error) => shadeOf(validation, error)),
      [0, 0, 2, 5, 7],
    );
  }
});
