import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { load, tables } from "./page.js";

const { Store } = await load("state/store");
const { Workbench } = await load("features/own/workbench");

class FakeStorage {
  static quota;
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    if (Object.values({ ...this, [key]: text }).join("").length > FakeStorage.quota) throw new Error("full");
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

function clearStorage() {
  globalThis.localStorage = new FakeStorage();
  FakeStorage.quota = Infinity;
}
beforeEach(clearStorage);

const stored = () => Object.values(localStorage).map((text) => JSON.parse(text).data.points);
const sizes = () => stored().map((points) => points.length);

let serial = 0;
const fresh = (count) => Array.from({ length: count }, (_, i) => [++serial, i, i % 2 ? 1 : -1]);

class Tab {
  constructor(scene = tables.scene) {
    this.store = new Store({ scene, options: {} });
    this.bench = new Workbench({ store: this.store, address: { write() {} } });
  }
  get points() {
    return this.store.scene.data.points;
  }
  stroke(points) {
    this.bench.edit({ points }, "0,1,0,1");
    this.bench.finish();
  }
  spray(count) {
    this.stroke([...(this.points ?? []), ...fresh(count)]);
  }
  import(points) {
    this.bench.start({ data: { points: structuredClone(points) }, standardize: true });
  }
  pick(name) {
    this.store.setScene({ data: { name } });
  }
  standardise() {
    this.store.setScene({ standardize: !this.store.scene.standardize });
  }
}

test("a second tab neither shrinks a drawing nor brings its old state back", () => {
  const first = new Tab();
  first.spray(5);
  const [beside, on] = [new Tab(), new Tab(first.store.scene)];
  first.spray(36);
  beside.bench.resume();
  on.standardise();
  assert.deepEqual([beside.points.length, sizes()], [41, [41]]);
  on.spray(1);
  assert.deepEqual(sizes(), [41, 6]);
});

test("undo and redo across a change of dataset keep the drawing", () => {
  const tab = new Tab();
  for (const count of [3, 3, 3]) tab.spray(count);
  tab.bench.undo();
  tab.pick("moons");
  tab.bench.redo();
  tab.bench.undo();
  const reloaded = new Tab();
  reloaded.bench.resume();
  assert.equal(reloaded.points.length, 9);
  tab.bench.undo();
  assert.deepEqual(sizes().sort(), [6, 9]);
});

test("correcting a drawing's points leaves no copy", () => {
  const tab = new Tab();
  tab.spray(2);
  tab.bench.correct(([x, y, label]) => [x, y + 0.5, label]);
  assert.deepEqual(stored(), [tab.points]);
});

test("an import makes no copy and pushes nothing out", () => {
  const [tab, file] = [new Tab(), fresh(4)];
  tab.spray(3);
  for (let i = 0; i < 12; i++) tab.import(file);
  assert.deepEqual(sizes(), [3, 4]);
  for (let i = 0; i < 50; i++) tab.import(fresh(2));
  assert.equal(sizes().length, 52);
});

test("full storage keeps what it has, and takes the rest once the user makes space", () => {
  const tab = new Tab();
  tab.import(fresh(40));
  tab.import(fresh(2));
  FakeStorage.quota = Object.values(localStorage).join("").length;
  tab.spray(1);
  tab.spray(1);
  assert.deepEqual([sizes(), tab.bench.shelf.unsaved.length], [[40, 2], 1]);
  tab.bench.discard(tab.bench.shelf.works[0]);
  assert.deepEqual([sizes(), tab.bench.shelf.unsaved.length], [[2, 4], 0]);
});

// The first release's page wrote this, after an import, a drawing, and another drawing that was wholly undone.
test("what the first release stored opens whole", () => {
  const released = JSON.parse(readFileSync(new URL("testdata/storage-1.json", import.meta.url)));
  Object.assign(localStorage, released);
  const { bench, store } = new Tab();
  bench.resume();
  assert.equal(store.scene.data.points.length, 2);
  for (const { data, standardize, window } of Object.values(released).map((text) => JSON.parse(text))) {
    bench.resume(bench.shelf.holding(data));
    assert.deepEqual([store.scene.data, store.scene.standardize, store.options.window], [data, standardize, window]);
  }
  assert.deepEqual(sizes().sort(), [2, 3, 4]);
});

// Every state that the user makes is owed: storage must hold it, or one that was made from it by edits. The debt ends
// only when the user deletes it, or undoes it and sees the state that it was made from.
test("random edits in two tabs lose nothing", () => {
  for (let seed = 1; seed <= 200; seed++) {
    let state = seed;
    const below = (count) => {
      state = (state * 48271) % 2147483647;
      return state % count;
    };
    clearStorage();
    const [tabs, files] = [
      [new Tab(), new Tab()],
      [fresh(2), fresh(3)],
    ];
    const [parents, owed, story] = [new Map(), new Set(), []];
    const lineOf = (name) => (name ? [name, ...lineOf(parents.get(name))] : []);
    const nameOf = (points) => String(points ?? "");
    const edit = (tab, kept) => {
      const before = nameOf(tab.points);
      tab.stroke([...kept, ...fresh(1)]);
      parents.set(nameOf(tab.points), before);
      owed.add(nameOf(tab.points));
    };
    const anyWork = ({ bench: { shelf } }) => shelf.works[below(shelf.works.length || 1)];
    const actions = {
      add: (tab) => edit(tab, tab.points ?? []),
      move: (tab) => edit(tab, tab.points?.slice(1) ?? []),
      undo(tab) {
        const before = nameOf(tab.points);
        tab.bench.undo();
        if (nameOf(tab.points) && parents.get(before) === nameOf(tab.points)) owed.delete(before);
      },
      redo(tab) {
        const before = nameOf(tab.points);
        tab.bench.redo();
        if (nameOf(tab.points) !== before && tab.points?.length && tab.bench.work.id) owed.add(nameOf(tab.points));
      },
      pick: (tab) => tab.pick(["moons", "xor"][below(2)]),
      standardise: (tab) => tab.standardise(),
      blank: (tab) => tab.bench.startBlank(),
      latest: (tab) => tab.bench.resume(),
      open: (tab) => tab.bench.resume(anyWork(tab)),
      back: (tab) => tab.store.replace({ scene: story[below(story.length)].scene, options: {} }),
      import(tab) {
        tab.import(files[below(2)]);
        owed.add(nameOf(tab.points));
      },
      reload(tab) {
        tabs[tabs.indexOf(tab)] = new Tab(structuredClone(tab.store.scene));
      },
      delete(tab) {
        const work = anyWork(tab);
        if (!work) return;
        tab.bench.discard(work);
        assert.ok(!stored().map(nameOf).includes(nameOf(work.data.points)));
        for (const name of lineOf(nameOf(work.data.points))) owed.delete(name);
      },
    };
    const names = [...Object.keys(actions), "add", "add", "undo", "undo", "undo", "redo", "redo"];
    for (let step = 0; step < 80; step++) {
      const [which, name] = [Number(below(3) === 0), names[below(names.length)]];
      story.push({ told: `${which}:${name}`, scene: tabs[which].store.scene });
      actions[name](tabs[which]);
      const held = stored().map(nameOf);
      const covered = new Set(held.flatMap(lineOf));
      const sound = [...owed].every((name) => covered.has(name)) && new Set(held).size === held.length;
      if (!sound) assert.fail(`seed ${seed} lost or copied a drawing: ${story.map(({ told }) => told).join(" ")}`);
    }
  }
});
