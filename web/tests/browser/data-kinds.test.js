import assert from "node:assert/strict";
import { test } from "node:test";
import { inApp, PHONE, sceneOf, settled, useApp } from "./harness.js";
import {
  assertAccessible,
  chooseFile,
  clickAt,
  confirmImport,
  dropFile,
  FOUR_POINTS,
  outcome,
  pointsOf,
  press,
  useTool,
} from "./own-data.js";

const { open } = useApp();

const tiles = (page) =>
  page.locator("#datasets .thumbnail:visible input").evaluateAll((inputs) => inputs.map(({ value }) => value));
const machineOf = async (page) => (await sceneOf(page)).machine?.name ?? "svm";
const labelsOf = async (page) => (await pointsOf(page)).map((point) => point[2]);
const testsShown = (page) => inApp(page, ({ store }) => [...(store.picture.test?.at ?? [])]);

async function fromList(page, name) {
  await page.click("#more-data");
  await page.click(`#datasets-dialog [value=${name}]`);
  await settled(page);
}

async function useMachine(page, name) {
  await page.selectOption("select[name=machine]", name);
  await settled(page);
}

async function holdOut(page, percent) {
  const before = await pointsOf(page);
  await page.selectOption("#hold-out", `${percent}`);
  while (String(await pointsOf(page)) === String(before));
  await settled(page);
  return (await sceneOf(page)).data;
}

test("the list has every dataset, and each opens under a machine that suits it", async () => {
  const page = await open("/?kernel=rbf");
  const first = await tiles(page);
  assert.equal(first.length, 8);
  await page.click("#more-data");
  await assertAccessible(page);
  await page.keyboard.press("Escape");
  await fromList(page, "line");
  assert.deepEqual((await sceneOf(page)).kernel.map, ["x", "x^2"]);
  assert.deepEqual(await tiles(page), [...first.slice(0, 6), "line", "own"]);
  await fromList(page, "ripple");
  assert.deepEqual([await machineOf(page), (await sceneOf(page)).kernel.name], ["svr", "rbf"]);
  assert.deepEqual(await tiles(page), ["sine", "ripple", "outliers", "own"]);
  await fromList(page, "penguins3");
  assert.equal(await machineOf(page), "svm");
  assert.equal((await sceneOf(page)).standardize, true);
});

test("weights for two classes do not follow to five", async () => {
  const page = await open("/?data=unbalanced&weights=1,9");
  await fromList(page, "five");
  assert.equal((await sceneOf(page)).machine?.weights, undefined);
});

test("a switch of machine comes back to the dataset that it left", async () => {
  const page = await open("/?data=xor&n=60&kernel=rbf");
  const { data } = await sceneOf(page);
  await useMachine(page, "svr");
  await page.check("[name=data][value=outliers]");
  await useMachine(page, "one-class");
  assert.deepEqual((await sceneOf(page)).data, data);
  await useMachine(page, "svr");
  assert.equal((await sceneOf(page)).data.name, "outliers");
});

test("a regression is drawn with no class, and waits while a classifier is shown", async () => {
  const page = await open("/?data=sine&machine=svr&kernel=rbf");
  await page.click("#draw");
  assert.equal(await page.isVisible("#class-tools"), false);
  await page.click("#clear");
  assert.equal(await page.innerText("#class-request"), "Draw some points.");
  for (const x of [-0.5, 0, 0.5]) await clickAt(page, x, x * x);
  await settled(page);
  const points = await pointsOf(page);
  assert.deepEqual(
    points.map(({ length }) => length),
    [2, 2, 2],
  );
  await useMachine(page, "svm");
  assert.equal((await sceneOf(page)).data.name, "circles");
  await useMachine(page, "svr");
  assert.deepEqual(await pointsOf(page), points);
  await page.goto(new URL("?data=moons", page.url()).href);
  await page.check("[name=data][value=own]");
  await settled(page);
  assert.deepEqual([await pointsOf(page), await machineOf(page)], [points, "svr"]);
});

test("classes are added up to ten, and one without a point is asked for or removed", async () => {
  const page = await open(FOUR_POINTS);
  const { data } = await sceneOf(page);
  await page.click("#draw");
  await page.click("#add-class");
  assert.deepEqual(await labelsOf(page), [0, 0, 1, 1]);
  assert.match(await page.innerText("#class-request"), /^Now add a point of class 2/);
  await page.waitForSelector("html[data-status=refused]", { state: "attached" });
  assert.equal(await page.locator(".notice").count(), 0);
  await press(page, "Remove this class");
  assert.deepEqual((await sceneOf(page)).data, data);
  for (let place = 2; place < 10; place++) {
    await page.click("#add-class");
    await clickAt(page, place / 5 - 1.1, 0);
  }
  await settled(page);
  await page.click("#add-class", { force: true });
  assert.equal((await sceneOf(page)).data.classes.length, 10);
  assert.equal(await page.isDisabled("#add-class"), true);
  assert.equal(await page.getAttribute("#add-class", "title"), "A scene holds at most 10 classes");
  await assertAccessible(page);
  await useTool(page, "relabel");
  await page.check("[name=class][value='7']");
  await clickAt(page, 0.5, 0.5);
  await page.reload();
  await settled(page);
  assert.deepEqual(await labelsOf(page), [0, 0, 1, 7, 2, 3, 4, 5, 6, 7, 8, 9]);
});

test("ten classes' tools fit a phone", async () => {
  const page = await open(FOUR_POINTS, PHONE);
  await page.click("#draw");
  for (let count = 2; count < 10; count++) await page.click("#add-class");
  const boxes = await page
    .locator("#class-choices .chip")
    .evaluateAll((all) => all.map((chip) => chip.getBoundingClientRect().toJSON()));
  assert.deepEqual(
    boxes.map(({ left, right, width }) => left > 0 && right < 390 && width >= 30),
    Array(10).fill(true),
  );
});

test("a point drawn on three rings keeps their classes", async () => {
  const page = await open("/?data=three&n=9");
  await page.click("#draw");
  await page.check("[name=class][value='2']");
  await clickAt(page, 1.2, 1.2);
  assert.deepEqual(await labelsOf(page), [0, 1, 2, 0, 1, 2, 0, 1, 2, 2]);
});

test("penguins are held out by class, shown, drawn beside, and put back in their order", async () => {
  const page = await open("/?data=penguins3&standardize=true&kernel=rbf");
  const split = await holdOut(page, 25);
  const counts = [0, 1, 2].map((label) => split.test.filter((point) => point[2] === label).length);
  assert.deepEqual(
    [counts, split.classes],
    [
      [38, 17, 31],
      ["Adélie", "Chinstrap", "Gentoo"],
    ],
  );
  assert.equal((await testsShown(page)).length, 2 * 86);
  const whole = await holdOut(page, 0);
  assert.deepEqual(
    [whole.points.length, whole.points[0], whole.points.at(-1), whole.test],
    [342, [39.1, 18.7, 0], [50.2, 18.7, 1], undefined],
  );
  await page.click("#draw");
  await press(page, "Undo");
  await clickAt(page, 45, 20);
  await page.reload();
  await settled(page);
  const { data } = await sceneOf(page);
  assert.deepEqual([data.points.length, data.test], [split.points.length + 1, split.test]);
});

test("a second file gives test points in the first one's classes, and the axes hold them", async () => {
  const page = await open();
  await chooseFile(page, "train.csv", "a,b,kind\n1.5,2,ja\n2.5,1,ja\n5.5,6,nein\n6.5,7,nein\n");
  await outcome(page, "ja against nein");
  await page.uncheck("[name=import-standardize]");
  await confirmImport(page);
  const before = await sceneOf(page);
  assert.equal(before.standardize, false);
  await page.click("#import-test");
  await chooseFile(page, "test.csv", "kind,b,a\nja,3,1.5\nvielleicht,1,2.5\n");
  await outcome(page, "Line 3: this test point is of the class “vielleicht”");
  await dropFile(page, "test.csv", "kind,b,a\nja,3,1.5\nnein,40,30.5\n");
  await outcome(page, "Test points: 2.");
  await confirmImport(page);
  assert.deepEqual(await sceneOf(page), {
    ...before,
    data: {
      ...before.data,
      test: [
        [1.5, 3, 1],
        [30.5, 40, -1],
      ],
    },
  });
  assert.deepEqual(
    (await testsShown(page)).map((at) => at > 0 && at < 1),
    [true, true, true, true],
  );
});

test("an imported test set is not trained on without a word and a way back", async () => {
  const page = await open();
  const rows = Array.from({ length: 15 }, (_, i) => `${i + 0.5},${Math.sin(i)},${i % 2},${i < 10 ? "no" : "yes"}`);
  await chooseFile(page, "both.csv", `x,y,label,held_out\n${rows.join("\n")}`);
  await confirmImport(page);
  const { data } = await sceneOf(page);
  assert.equal(await page.textContent("#hold-out :checked"), "your set of 5");
  await holdOut(page, 20);
  assert.match(await page.innerText(".notice"), /test set of 5 is now mixed .* 12 to train on, 3 to test/);
  await press(page, "Undo");
  assert.deepEqual((await sceneOf(page)).data, data);
  await holdOut(page, 0);
  assert.match(await page.innerText(".notice"), /15 to train on, 0 to test/);
  assert.deepEqual(await holdOut(page, "given"), data);
});

test("an import keeps the chosen machine if that suits its points", async () => {
  const page = await open();
  const [plain, labelled] = ["a,b\n1.5,2.5\n2.5,1.5\n5.5,6.5\n", "a,b,kind\n1.5,2,p\n2.5,1,q\n5.5,6,q\n"];
  for (const [machine, table, said] of [
    ["logistic", labelled, "q against p"],
    ["one-class", plain, "3 points, with no labels."],
    ["pca", plain, "3 points, with no labels."],
    ["ridge", plain, "to predict b from a"],
  ]) {
    await useMachine(page, machine);
    await chooseFile(page, "points.csv", table);
    await outcome(page, said);
    assert.equal(/regression|Target/.test(await page.textContent(".import-form")), !said.includes("no labels"));
    await confirmImport(page);
    assert.equal(await machineOf(page), machine);
  }
});

test("an import brings the machine for its columns, and Undo takes it back", async () => {
  const page = await open();
  const before = await sceneOf(page);
  const table = "a,b,c,kind\n1.5,2,7,p\n2.5,1,9,q\n5.5,6,4,r\n";
  await chooseFile(page, "wide.csv", table);
  await page.selectOption("#import-label", "");
  await page.selectOption("#import-y", "c");
  await outcome(page, "3 points, to predict c from a.");
  await confirmImport(page);
  assert.deepEqual([await machineOf(page), (await pointsOf(page))[1]], ["svr", [2.5, 9]]);
  await press(page, "Undo");
  assert.deepEqual(await sceneOf(page), before);
  await useMachine(page, "svr");
  await chooseFile(page, "wide.csv", table);
  await confirmImport(page);
  assert.deepEqual([await machineOf(page), (await sceneOf(page)).data.classes], ["svm", ["p", "q", "r"]]);
});
