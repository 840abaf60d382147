import assert from "node:assert/strict";
import { test } from "node:test";
import { load, tables } from "./page.js";

const { readLink, writeLink } = await load("state/link");
const { readSettings, writeSettings } = await load("state/settings");

const open = (link) => readLink(new URL(link, "http://localhost/"));
const versionOf = (state) => new URLSearchParams(writeLink(state).text).get("v");

test("a kernel survives a link and a pin, at the oldest version that can hold it", () => {
  const kernels = [
    ["1", { name: "rbf", sigma: 0.3 }],
    ["1", { name: "poly", degree: 2, c: 1 }],
    ["1", { name: "tanh", gamma: 2, c: 0 }],
    ["1", { name: "map", map: ["x", "y", "x + y"] }],
    ["2", { name: "rbf", gamma: 3 }],
    ["2", { name: "poly", degree: 2, c: 1, gamma: 0.5 }],
    ["2", { name: "map", map: ["x + 1"] }],
    ["2", { name: "map", map: ["x", "y", "1", "x*y"] }],
    ["2", { name: "formula", k: "(dot + 1)^2 / 1e+3" }],
    ["2", { name: "formula", k: "1" }],
  ];
  for (const [version, kernel] of kernels) {
    const scene = { ...tables.scene, kernel };
    const pin = writeSettings(scene);
    assert.deepEqual(open(writeLink({ scene, options: {} }).text), { scene, options: {} });
    assert.deepEqual(readSettings(pin).kernel, kernel);
    assert.equal(versionOf({ scene, options: {} }), version, pin);
    assert.equal(versionOf({ scene: tables.scene, options: { pin } }), version, pin);
  }
});

test("a typed link's + adds, and a library's is a space", () => {
  assert.equal(open("?kernel=formula&k=(dot+1)^2+exp(-dist)").scene.kernel.k, "(dot+1)^2+exp(-dist)");
  for (const k of ["dot + 1", "2 * dot", "dot / 2"])
    assert.equal(open(`?${new URLSearchParams({ kernel: "formula", k })}`).scene.kernel.k, k);
});

test("a link with both σ and γ keeps both, for the service to refuse", () => {
  assert.deepEqual(open("?kernel=rbf&sigma=1&gamma=2").scene.kernel, { name: "rbf", sigma: 1, gamma: 2 });
});
