import assert from "node:assert/strict";
import { test } from "node:test";
import { load, tables } from "./page.js";

const { isOwnData } = await load("state/points");
const { LinkError, readLink, readWindow, writeLink } = await load("state/link");
const { packPoints } = await load("state/packing");
const { readSceneFile, writeSceneFile } = await load("state/scene-file");

const moons = { name: "moons", n: 200, noise: 0.1, seed: 1 };
const open = (link) => readLink(new URL(link, "http://localhost/"));
const withDefaults = (parts, options = {}) => ({ scene: { ...tables.scene, ...parts }, options });

// These two are as version 1 wrote them. Whatever changes, they must open as they do here.
const LINK_1 =
  "?data=own&n=2&kernel=rbf&sigma=0.5&C=1&standardize=true&tab=tune&cam=10,20,1&v=1" +
  "#x=%E5%AF%86%E5%BA%A6&y=mass%20%28g%29&negative=a&positive=b&points=0.25,-3,-1;1e%2B21,4,1";
const FILE_1 = `{"format":"kernelscope","version":1,"scene":{"data":{"points":[[0.25,-3,-1],[1e+21,4,1]],
  "names":{"x":"密度","y":"mass (g)","negative":"a","positive":"b"}},"kernel":{"name":"rbf","sigma":0.5},
  "C":1,"standardize":true},"options":{"tab":"tune","cam":"10,20,1"}}`;
const STATE_1 = {
  scene: {
    data: {
      points: [
        [0.25, -3, -1],
        [1e21, 4, 1],
      ],
      names: { x: "密度", y: "mass (g)", negative: "a", positive: "b" },
    },
    kernel: { name: "rbf", sigma: 0.5 },
    C: 1,
    standardize: true,
  },
  options: { tab: "tune", cam: "10,20,1" },
};

function seeded(seed) {
  let state = seed;
  const next = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const below = (count) => Math.floor(next() * count);
  return { next, below, pick: (list) => list[below(list.length)] };
}

const PIECES = [
  ..."&=#+%;,? \n\"'<>\\{}[]:.-0",
  "%2",
  "密",
  "🐧",
  "1e999",
  "null",
  "__proto__",
  "&window=",
  "&v=",
  "&map=",
];

function randomState({ next, below, pick }) {
  const text = () => Array.from({ length: 1 + below(5) }, () => pick(PIECES)).join("");
  const value = () => (next() - 0.5) * 10 ** pick([0, 0, 3, 25, -25, 149]);
  const points = Array.from({ length: below(30) }, () => [value(), value(), pick([-1, 1])]);
  const rows = (label) => Array.from({ length: 1 + below(9) }, () => [value(), value(), ...label()]);
  const data = pick([
    { points },
    { points, test: rows(() => [pick([-1, 1])]) },
    { points: rows(() => []) },
    { points: rows(() => []), test: rows(() => []), names: { y: text() } },
    { points: rows(() => [below(4)]), test: rows(() => [below(4)]), classes: [text(), "", text(), text()] },
    { points, names: { x: text(), positive: text() } },
    { name: "moons", n: below(20000), noise: next(), seed: below(2 ** 40) - 5 },
    { name: "penguins" },
  ]);
  const kernel = pick([
    { name: "rbf", sigma: Math.abs(value()) },
    { name: "poly", degree: below(12), c: value() },
    { name: "map", map: ["x + y", pick(["1e+3*y", "y"]), "-x^2/(1+y)"] },
  ]);
  const options = pick([{}, { tab: text(), cam: "1,2,3" }, { window: "-1,1e+21,0,0.5" }]);
  return { scene: { data, kernel, C: Math.abs(value()), standardize: next() < 0.5 }, options };
}

function damaged(text, { below, pick }) {
  let result = text;
  for (let edits = 1 + below(3); edits > 0; edits--) {
    const at = below(result.length + 1);
    result = result.slice(0, at) + pick(["", pick(PIECES)]) + result.slice(at + pick([0, 1, 1, 4, 1e6]));
  }
  return result;
}

test("a link and a file of version 1 open", () => {
  assert.deepEqual(open(LINK_1), STATE_1);
  assert.deepEqual(readSceneFile(FILE_1), STATE_1);
});

test("only what the first release cannot read says that it is of version 2", () => {
  for (const [name, version] of Object.entries({ rbf: 1, laplacian: 2 })) {
    const state = withDefaults({ kernel: { name, sigma: 0.3 } });
    assert.ok(writeLink(state).text.endsWith(`&v=${version}`));
    assert.equal(JSON.parse(writeSceneFile(state)).version, version);
    assert.deepEqual([open(writeLink(state).text), readSceneFile(writeSceneFile(state))], [state, state]);
    assert.ok(writeLink({ ...withDefaults({}), options: { pin: `${name};C,1` } }).text.endsWith(`&v=${version}`));
  }
});

const CURVE = Array.from({ length: 800 }, (_, i) => [i / 7, Math.round(1e4 * Math.sin(i)) / 100 + 0]);
const NEW_DATA = [
  { points: CURVE.slice(0, 4) },
  { points: CURVE.slice(0, 1) },
  { points: CURVE.slice(100), test: CURVE.slice(0, 100) },
  { points: [[1, 2, 1]], test: [[3, 4.25, -1]] },
  { points: CURVE.slice(0, 4).map((point, i) => [...point, i % 3]), classes: ["a&b", "c,d", "e"] },
  { points: CURVE.map((point, i) => [...point, i % 10]), classes: [..."abcdefghij"], test: [[1, 2, 9]] },
];

test("classes, test points, unlabelled points and new datasets travel as version 2", () => {
  const named = [{ name: "penguins3" }, { name: "line", n: 24, noise: 0.02, seed: 1 }];
  const links = [...NEW_DATA, ...named].map((data) => {
    const state = withDefaults({ data });
    const { text } = writeLink(state);
    assert.match(text, /&v=2(#|$)/);
    assert.equal(JSON.parse(writeSceneFile(state)).version, 2);
    assert.deepEqual([open(text), readSceneFile(writeSceneFile(state))], [state, state]);
    return text;
  });
  assert.equal(links.filter((text) => text.includes("packedTest=")).length, 2);
});

test("wherever a link with such points is cut, it says so", () => {
  for (const data of NEW_DATA) {
    const { text } = writeLink(withDefaults({ data }));
    for (let end = text.length - 1; end > text.indexOf("#"); end -= end > text.length - 200 ? 1 : 97)
      assert.throws(() => open(text.slice(0, end)), LinkError, text.slice(0, end).slice(-40));
  }
});

test("links typed by hand open", () => {
  assert.deepEqual(
    open("/?data=moons&n=200&noise=0.15&seed=1&kernel=rbf&sigma=0.4&C=10&lang=zh"),
    withDefaults({ data: { ...moons, noise: 0.15 }, kernel: { name: "rbf", sigma: 0.4 } }, { lang: "zh" }),
  );
  assert.deepEqual(open("/?kernel=map&map=x,y,x^2+y^2"), withDefaults({}));
  assert.deepEqual(open("/?kernel=poly&c=2&C=1e+3").scene, {
    ...tables.scene,
    kernel: { name: "poly", degree: 3, c: 2 },
    C: 1000,
  });
});

test("a link that cannot be opened says why, and a damaged window has no effect", () => {
  assert.throws(() => open("?v=3"), { message: "link.version" });
  assert.throws(() => open("?data=own&n=3"), { message: "link.absent" });
  const eleven = [..."abcdefghijk"].map((name) => `class=${name}`).join("&");
  assert.throws(() => open(`?data=own&n=1&v=2#${eleven}&points=0,0,10`), {
    message: "link.classes",
    values: { limit: 10 },
  });
  for (const points of ["0,0,1", "0,0,1;1,1", "0,0,1;1,1,2", "0,0,1;1e200,1,1"]) {
    assert.throws(() => open(`?data=own&n=2#points=${points}`), { message: "link.cut" });
  }
  for (const window of ["", "a,b,c,d", "1,0,0,1", "0,1,0", "-1e-320,1e-320,0,1", "0,1e300,0,1"]) {
    assert.equal(readWindow(open(`?window=${window}`).options.window), null);
  }
});

test("points that overflow a link are left out whole, and fit a file", () => {
  const state = withDefaults({ data: { points: Array.from({ length: 20000 }, (_, i) => [i / 7, i, 1]) } });
  const { text, whole } = writeLink(state);
  assert.ok(!whole && text.length < tables.limits.link && !text.includes("#"));
  assert.deepEqual(readSceneFile(writeSceneFile(state)), state);
});

test("a link holds 1,000 points of six digits, and says that it is of version 2 only if it must", () => {
  const { next, pick } = seeded(5);
  const sixDigits = () => Number(((next() - 0.5) * 10 ** pick([-5, 0, 1, 4, 6])).toPrecision(6));
  const points = Array.from({ length: 1000 }, () => [sixDigits(), sixDigits(), pick([-1, 1])]);
  for (const [count, version] of [
    [500, 1],
    [1000, 2],
  ]) {
    const state = withDefaults(
      { data: { points: points.slice(0, count), names: { x: "密度", positive: "a&b" } } },
      { tab: "tune" },
    );
    const { text, whole } = writeLink(state);
    assert.ok(whole && text.includes(`&v=${version}#`) && text.length < 12000, `${text.length} characters`);
    assert.deepEqual(open(text), state);
  }
});

test("packed points keep every digit, and a link that is cut anywhere among them says so", () => {
  // Worked by hand from the rule in packing.js.
  assert.deepEqual(open("?data=own&n=2&v=2#packed=hPwCBfpBAC").scene.data.points, [
    [1.5, -3, -1],
    [-1e21, 0, 1],
  ]);
  const { next, pick } = seeded(6);
  const value = () =>
    pick([(next() - 0.5) * 10 ** pick([0, 0, 15, 20, 21, -7, -300, 149]), pick([0, 5e-324, -1e150, 1200])]);
  for (let round = 0; round < 200; round++) {
    const points = Array.from({ length: 1 + (round % 7) }, () => [value(), value(), pick([-1, 1])]);
    const [query, fragment] = [`?data=own&n=${points.length}&v=2#`, `x=mass&packed=${packPoints(points)}`];
    assert.deepEqual(open(query + fragment).scene.data.points, points);
    for (let end = 1; end < fragment.length; end++)
      assert.throws(() => open(query + fragment.slice(0, end)), { message: "link.cut" });
    assert.throws(() => open(`${query + fragment}.`), { message: "link.cut" });
  }
});

test("a bare scene and a request open as files", () => {
  const bare = '{"data": {"name": "moons"}, "kernel": {"name": "rbf"}, "machine": {"name": "svm"}}';
  for (const text of [bare, `{"scene": ${bare}}`])
    assert.deepEqual(readSceneFile(text), { scene: JSON.parse(bare), options: {} });
});

test("a file that cannot be opened says why", () => {
  const cases = [
    ['{"scene": {', /not valid JSON/],
    ["[1]", /not a Kernelscope scene/],
    ["null", /not a Kernelscope scene/],
    ['{"cells": []}', /not a Kernelscope scene/],
    ['{"format": "kernelscope", "version": 3, "scene": 7}', /newer/],
    ['{"version": "1", "scene": {}}', /version is unknown/],
    ['{"scene": {}, "options": {"tab": 1}}', /options is unknown/],
  ];
  for (const [text, message] of cases) assert.throws(() => readSceneFile(text), message, text);
});

test("every state survives a link and a file exactly", () => {
  const random = seeded(1);
  for (let i = 0; i < 1000; i++) {
    const state = randomState(random);
    assert.deepEqual(open(writeLink(state).text), state);
    assert.deepEqual(readSceneFile(writeSceneFile(state)), state);
  }
});

for (const [name, write, read, Refusal] of [
  ["link", (state) => writeLink(state).text.slice(1), (text) => open(`?${text}`), LinkError],
  ["file", writeSceneFile, (text) => readSceneFile(text), Error],
]) {
  test(`a damaged ${name} is refused, or gives a state that the page can hold`, () => {
    const random = seeded(2);
    const outcomes = { opened: 0, refused: 0 };
    for (let i = 0; i < 8000; i++) {
      const text = damaged(write(randomState(random)), random);
      let state;
      try {
        state = read(text);
      } catch (error) {
        assert.ok(error.constructor === Refusal, `${text}\n${error.stack}`);
        outcomes.refused++;
        continue;
      }
      outcomes.opened++;
      const { scene, options } = state;
      assert.ok(
        Object.values(options).every((value) => typeof value === "string"),
        text,
      );
      // A file's scene goes to the service before the page holds it.
      if (name === "file") continue;
      assert.ok(scene.data.points ? isOwnData(scene.data) : typeof scene.data.name === "string", text);
      assert.deepEqual(
        open(writeLink(state).text).scene.data.points,
        scene.data.points?.map((p) => p.map((v) => v + 0)),
        text,
      );
    }
    assert.ok(outcomes.opened > 200 && outcomes.refused > 200, JSON.stringify(outcomes));
  });
}
