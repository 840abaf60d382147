import assert from "node:assert/strict";
import { test } from "node:test";
import { load, tables } from "./page.js";

const { readLink, writeLink } = await load("state/link");
const { defaultMachine } = await load("state/machines");
const { readSettings, writeSettings } = await load("state/settings");
const { Store } = await load("state/store");

const open = (link) => readLink(new URL(link, "http://localhost/"));
const versionOf = (state) => new URLSearchParams(writeLink(state).text).get("v");

test("a machine survives a link and a pin, which are then of version 2", () => {
  const machines = [
    ...tables.machines.slice(1).map(({ name }) => defaultMachine(name)),
    { name: "svm", hard: true },
    { name: "svm", weights: "balanced", strategy: "ovr" },
    { name: "logistic", weights: [1, 2.5], threshold: -0.25 },
    { name: "ridge", lambda: 1e-7 },
  ];
  for (const machine of machines) {
    const scene = { ...tables.scene, machine };
    const pin = writeSettings(scene);
    assert.deepEqual(open(writeLink({ scene, options: {} }).text), { scene, options: {} });
    assert.deepEqual(readSettings(pin).machine, machine);
    assert.equal(versionOf({ scene, options: {} }), "2", pin);
    assert.equal(versionOf({ scene: tables.scene, options: { pin } }), "2", pin);
  }
});

test("a link that spells out the default machine is one of version 1", () => {
  const state = open("?machine=svm&hard=false&weights=equal&strategy=ovo&threshold=0&nu=0.2");
  assert.deepEqual(state, { scene: tables.scene, options: {} });
  assert.equal(versionOf(state), "1");
  for (const options of [{ slack: "1" }, { tab: "loss" }]) assert.equal(versionOf({ ...state, options }), "2");
});

test("what no longer applies is dropped as the scene changes", () => {
  const store = new Store(open("?weights=1,4&threshold=1&tab=solver&iteration=3"));
  store.setScene({ data: open("?data=three").scene.data });
  assert.deepEqual([store.scene.machine, store.options], [undefined, {}]);
  store.setOptions({ member: 2 });
  assert.equal(store.view.machine, 2);
  store.setScene({ machine: { name: "svm", strategy: "ovr" } });
  assert.deepEqual([store.options, store.view.together], [{}, true]);
});

test("a regression's C and ε follow the units of y to another machine or a dataset", () => {
  const prices = { points: [10000, 20000, 30000].map((y, x) => [x, y]) };
  const store = new Store(open("?data=sine&machine=svr&kernel=rbf"));
  store.setScene({ data: prices, C: 200000, machine: { name: "svr", epsilon: 8000 } });
  store.show({ scene: store.scene, picture: {}, final: true });
  store.setScene({ machine: store.machineOf("one-class") });
  assert.equal(store.scene.C, 20);
  store.setScene({ machine: store.machineOf("svr") });
  assert.deepEqual([store.scene.C, store.scene.machine.epsilon], [200000, 8000]);
  store.setScene({ data: open("?data=sine").scene.data });
  assert.deepEqual([store.scene.C, store.scene.machine.epsilon], [20, 0.8]);
});
