import assert from "node:assert/strict";
import { test } from "node:test";
import { optionsOf, SERVER_ONLY, sceneOf, settled, useApp } from "./harness.js";
import {
  assertAccessible,
  chooseFile,
  confirmImport,
  dropFile,
  FOUR_POINTS,
  longTable,
  outcome,
  pointsOf,
  press,
} from "./own-data.js";

const { open } = useApp();

const TREES =
  "id,height (m),girth,age,kind\n1,1.5,20,3,ash\n2,2.5,NA,5,ash\n3,3.5,40,8,elm\n4,4.5,10,2,oak\n5,5.5,35,9,oak\n";

// Two sheets, "Spring" and "Autumn", each with the columns a, b and label and two rows.
const WORKBOOK = new URL("testdata/two-sheets.xlsx", import.meta.url);

test("a dropped file is previewed, and its columns and classes can be chosen", async () => {
  const page = await open(FOUR_POINTS);
  const before = await sceneOf(page);
  await dropFile(page, "trees.csv", TREES);
  await outcome(page, "4 points: ash (1), elm (1), oak (2). Rows skipped for a missing value: 1.");
  await page.selectOption("#import-positive", "ash");
  await outcome(page, "4 points: ash against the rest (elm, oak). Rows skipped for a missing value: 1.");
  assert.equal(await page.inputValue("#import-x"), "height (m)");
  assert.equal(await page.locator(".import-table tbody tr").count(), 5);
  await assertAccessible(page);
  await page.selectOption("#import-y", "age");
  await outcome(page, "5 points");
  await page.selectOption("#import-negative", "oak");
  await outcome(page, "4 points: ash against oak. Rows of other classes left out: 1.");
  await page.selectOption("#import-x", "age");
  await confirmImport(page);

  const { data, standardize, kernel } = await sceneOf(page);
  assert.deepEqual(data.points, [
    [3, 1.5, 1],
    [5, 2.5, 1],
    [2, 4.5, -1],
    [9, 5.5, -1],
  ]);
  assert.deepEqual(data.names, { x: "age", y: "height (m)", negative: "oak", positive: "ash" });
  assert.deepEqual([standardize, kernel.name, (await optionsOf(page)).window], [true, "rbf", undefined]);
  await press(page, "Undo");
  assert.deepEqual(await sceneOf(page), before);
});

test("pasted cells import, and the page goes on saying that one class is against the rest", async () => {
  const page = await open();
  await page.context().grantPermissions(["clipboard-write", "clipboard-read"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), TREES.replaceAll(",", "\t"));
  await page.keyboard.press("Control+v");
  await page.selectOption("#import-positive", "oak");
  await outcome(page, "oak against the rest");
  await confirmImport(page);
  await page.reload();
  await settled(page);
  assert.equal(await page.innerText("#own-summary"), "Training points: 2 of “oak”, 2 of “not oak”.");
  assert.match(await page.innerText("#legend"), /not oak/);
});

test("cells in the dialog's box can be corrected there", async () => {
  const page = await open();
  await page.click("#import");
  await page.fill("#import-dialog textarea", "1.5\t2\ta\n3.5\tfour\tb\n5.5\t6\tb");
  await outcome(page, "Line 2");
  await page.fill("#import-dialog textarea", "1.5\t2\ta\n3.5\t4\tb\n5.5\t6\tb");
  await outcome(page, "3 points: b against a.");
});

const roles = (page) => Promise.all(["x", "y", "positive"].map((role) => page.inputValue(`#import-${role}`)));

test("chosen columns and classes outlast a correction of the cells, unless it removes them", async () => {
  const page = await open();
  await page.click("#import");
  const type = async (cells, text) => {
    await page.fill("#import-dialog textarea", cells);
    await outcome(page, text);
  };
  await type(TREES, "points");
  await page.selectOption("#import-x", "age");
  await page.selectOption("#import-y", "girth");
  await page.selectOption("#import-positive", "oak");
  await outcome(page, "4 points: oak");
  await type(TREES.replace("NA", "3,0"), "Line 3");
  await type(TREES.replace("NA", "30"), "5 points: oak");
  assert.deepEqual(await roles(page), ["age", "girth", "oak"]);
  await type(TREES.replace("age", "years"), "4 points: oak");
  assert.deepEqual((await roles(page)).slice(1), ["girth", "oak"]);
});

test("picks made before a slow preview returns all count", SERVER_ONLY, async () => {
  const page = await open();
  await chooseFile(page, "wide.csv", "a,b,c,d,kind\n1.5,2.5,3.5,4.5,ash\n5.5,6.5,7.5,8.5,elm\n");
  await outcome(page, "2 points");
  let release;
  const slow = new Promise((done) => {
    release = done;
  });
  await page.route(/api\/preview/, (route) => slow.then(() => route.continue()));
  await page.selectOption("#import-x", "c");
  await page.selectOption("#import-y", "d");
  await page.selectOption("#import-positive", "ash");
  release();
  await confirmImport(page);
  assert.deepEqual(await pointsOf(page), [
    [3.5, 4.5, 1],
    [7.5, 8.5, -1],
  ]);
});

test("the encoding, the decimal mark and the sheet are asked for only when needed", async () => {
  const page = await open();
  await chooseFile(page, "latin.csv", Buffer.from("x;y;label\n1.250;2;café\n3.500;4;thé\n", "latin1"));
  await outcome(page, "Line 2 is not valid UTF-8");
  assert.equal(await page.locator("#import-dialog select").count(), 1);
  await page.selectOption("#import-encoding", "windows-1252");
  await outcome(page, "could be 1.25 or 1250");
  await page.selectOption("#import-decimal", "comma");
  await outcome(page, "thé against café");
  await confirmImport(page);
  assert.deepEqual(await pointsOf(page), [
    [1250, 2, -1],
    [3500, 4, 1],
  ]);

  await page.click("#import");
  await page.setInputFiles("#import-dialog [type=file]", WORKBOOK.pathname);
  await page.selectOption("#import-sheet", "Autumn");
  await outcome(page, "wet against dry");
  await confirmImport(page);
  assert.deepEqual(await pointsOf(page), [
    [5.5, 6.5, -1],
    [7.5, 8.5, 1],
  ]);
});

test("an unusable file leaves the scene alone, and an oversized one is not sent", async () => {
  const page = await open();
  const before = await sceneOf(page);
  await chooseFile(page, "bad.csv", "x,y,label\n1,2,a\n3,four,b\n5,6,b\n");
  await outcome(page, "Line 3");
  assert.ok(await page.isDisabled("#import-confirm"));
  const sent = [];
  page.on("request", (request) => request.method() === "POST" && sent.push(request.url()));
  await chooseFile(page, "huge.csv", Buffer.alloc(10 * 2 ** 20 + 1, "1,2,a\n"));
  await outcome(page, "larger than 10 MB");
  assert.deepEqual(sent, []);
  assert.deepEqual(await sceneOf(page), before);
});

test("names from a file stay text", async () => {
  const page = await open();
  const name = "<img src=x class=planted>{x}";
  await chooseFile(page, `${name}.csv`, `${name},y,label\n1.5,2,${name}\n3.5,4,other\n`);
  await outcome(page, name);
  assert.equal(await page.locator(".planted").count(), 0);
  await confirmImport(page);
  await page.click("#draw");
  await page.click("#share");
  assert.ok((await page.textContent("#legend")).includes(name));
  assert.equal(await page.locator(".planted").count(), 0);
});

test("20,000 points survive a reload, and a change of dataset followed by one", async () => {
  const page = await open();
  const digest = () => pointsOf(page).then(String);
  await chooseFile(page, "long.csv", longTable(20000));
  await confirmImport(page);
  const imported = await digest();
  assert.equal(imported.split(",").length, 60000);
  await page.reload();
  await settled(page);
  assert.ok((await digest()) === imported);
  await page.check("[name=data][value=xor]");
  await page.waitForURL(/data=xor/);
  await page.reload();
  await settled(page);
  await page.check("[name=data][value=own]");
  assert.ok((await digest()) === imported);
  assert.equal((await sceneOf(page)).standardize, true);
});

test("the header can be switched, and the natural positive class swapped", async () => {
  const page = await open();
  await chooseFile(page, "signs.csv", "450.5,500.5,+\n1.5,2,+\n3.5,4,-\n");
  await outcome(page, "3 points: + against -.");
  await page.getByLabel("First row is a header").check();
  await outcome(page, "2 points: + against -.");
  await press(page, "Swap the classes");
  await outcome(page, "2 points: - against +.");
  await confirmImport(page);
  assert.deepEqual((await sceneOf(page)).data.names, { x: "450.5", y: "500.5", negative: "+", positive: "-" });
});

test("every encoding is offered by its language", async () => {
  const page = await open();
  await chooseFile(page, "latin.csv", Buffer.from("1,2,café\n3,4,thé\n", "latin1"));
  await outcome(page, "not valid");
  const offered = await page.locator("#import-encoding option:enabled").allInnerTexts();
  assert.ok(offered.includes("Japanese (shift_jis)"));
  for (const text of offered) assert.match(text, /^[A-Z][A-Za-z, ]+ \(.+\)$/);
});

test("a stripe of unstandardised points is explained", async () => {
  const page = await open("/?data=penguins&kernel=rbf&standardize=true");
  assert.equal(await page.isVisible("#scale-note"), false);
  await page.uncheck("[name=standardize]");
  await page.waitForSelector("#scale-note");
  await page.check("[name=data][value=moons]");
  await page.waitForSelector("#scale-note", { state: "hidden" });
});
