import assert from "node:assert/strict";
import { test } from "node:test";
import { load, tables } from "./page.js";

const { Store } = await load("state/store");
const { optionIn } = await load("state/options");

const newStore = (options = {}) => new Store({ scene: tables.scene, options });

test("a damaged option stands for its default, and a number is held in its range", () => {
  const cases = [
    ["cam", "1,2", [-28, 17, 1]],
    ["cam", "along", "along"],
    ["cam", "40, 30,1e0", [40, 30, 1]],
    ["rise", "7", 1],
    ["dim", "0", 2],
    ["pair", "1,-2", undefined],
    ["point", "", undefined],
    ["tab", "matrix", undefined],
    ["keys", "no", true],
    ["test", "1", true],
  ];
  for (const [name, text, value] of cases) assert.deepEqual(optionIn({ [name]: text }, name), value, `${name}=${text}`);
});

test("a draft that ends in a refusal is not accepted", () => {
  const store = newStore();
  store.show({ scene: store.scene, picture: {}, final: true });
  store.setScene({ C: 1e9 });
  store.show({ scene: store.scene, picture: {}, final: false });
  assert.equal(store.accepted.C, 1e9);
  store.setStatus("refused", { message: "overflow" });
  assert.equal(store.accepted, tables.scene);
});

test("whatever the user does, only trained kernels are accepted or remembered, and no option outlives its panel", () => {
  let seed = 7;
  const pick = (list) => {
    seed = (seed * 48271) % 2147483647;
    return list[seed % list.length];
  };
  const store = newStore();
  const owners = { iteration: "solver", only: "support" };
  const moves = [
    () => store.setScene({ kernel: { name: pick(["rbf", "laplacian"]), sigma: pick([-1, 0.2, 3]) } }),
    () => store.setScene({ kernel: store.kernelOf(pick(["rbf", "laplacian", "linear"])) }),
    () =>
      store.setScene({
        data: pick([
          ...tables.datasets,
          {
            points: [
              [0, 0, 1],
              [1, seed, -1],
            ],
          },
        ]),
      }),
    () => store.setOptions({ tab: pick([undefined, ...Object.values(owners)]) }),
    () => store.setOptions(pick([{ iteration: 3 }, { only: true }])),
    () => {
      if (store.scene.kernel.sigma < 0) return store.setStatus("refused", { message: "sigma" });
      store.setStatus("ready");
      store.show({ scene: store.scene, picture: {}, final: true });
      assert.equal(store.accepted, store.scene);
    },
  ];
  for (let step = 0; step < 5000; step++) {
    pick(moves)();
    const kernels = [store.accepted.kernel, store.kernelOf("rbf"), store.kernelOf("laplacian")];
    assert.ok(kernels.every(({ sigma = 1 }) => sigma > 0) && !store.options.kernels?.includes("-1"));
    for (const [name, tab] of Object.entries(owners)) assert.ok(!(name in store.options) || store.options.tab === tab);
  }
});
