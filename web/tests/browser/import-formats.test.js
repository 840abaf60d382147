import assert from "node:assert/strict";
import { test } from "node:test";
import { sceneOf, useApp } from "./harness.js";
import { confirmImport, dropFile, FOUR_POINTS, outcome } from "./own-data.js";

const { open } = useApp();

test("JSON records reach the importer, however they are wrapped", async () => {
  const page = await open(FOUR_POINTS);
  const records = (a) => [
    { a, b: 2, kind: "ash" },
    { a: 0.5, b: 7, kind: "oak" },
  ];
  const lines = (list) => list.map((record) => JSON.stringify(record)).join("\n");
  for (const [a, write] of [
    [1.5, (list) => JSON.stringify(list, null, 2)],
    [2.5, (list) => JSON.stringify({ data: list })],
    [3.5, lines],
  ]) {
    await dropFile(page, "trees.json", write(records(a)));
    await outcome(page, "2 points");
    await confirmImport(page);
    assert.deepEqual((await sceneOf(page)).data.points, [
      [a, 2, -1],
      [0.5, 7, 1],
    ]);
  }
});
