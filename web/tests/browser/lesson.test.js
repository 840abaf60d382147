import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { filled, inSight } from "./drawer-helpers.js";
import { inApp, onScreen, optionsOf, PHONE, Server, sceneOf, settled, useApp } from "./harness.js";

const { server, open } = useApp();

const cardsOf = (page) => page.evaluate(() => JSON.parse(document.querySelector("#boot").textContent).lesson);

const liveControls = (page) =>
  page
    .locator("#controls [data-control]:visible")
    .evaluateAll((all) => [...new Set(all.map((control) => control.dataset.control))].sort());

for (const lang of ["en", "zh"]) {
  test(`a clicker steps through every card on a projector, in ${lang}`, async () => {
    const page = await open(`/lesson?lang=${lang}&present=1`, { viewport: { width: 1024, height: 768 } });
    for (const card of await cardsOf(page)) {
      for (const [i, step] of card.steps.entries()) {
        const place = `${card.id}, step ${i + 1}`;
        await settled(page);
        assert.equal(await page.textContent("#card h2"), card.title, place);
        assert.deepEqual(await sceneOf(page), step.scene, place);
        assert.doesNotMatch(await page.textContent("#card"), /…|[{}$\\]/, place);
        assert.deepEqual(await liveControls(page), step.controls.toSorted(), place);
        if (step.show.tab)
          await page.locator(`[data-panel=${step.show.tab}] > *`).first().waitFor({ state: "attached" });
        assert.equal(await page.isVisible("#figures div >> nth=0"), !step.show.model, place);
        assert.ok((await inApp(page, ({ flat }) => flat.square.side)) > 150, place);
        assert.ok(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight), place);
        await page.keyboard.press("PageDown");
      }
    }
    await page.keyboard.press("ArrowLeft");
    assert.equal((await optionsOf(page)).step, undefined);
  });
}

// What a step's text points at, where that is not simply its picture.
const POINTED = {
  probe: "#space",
  savings: ".savings-costs table",
  trick: ".roads",
  twice: ".trick-body",
  gram: ".trick-body figure",
  tune: ".heat-map",
  loss: ".trick-body figure",
  table: "#worked",
  roc: ".roc-threshold",
};

for (const lang of ["en", "zh"]) {
  test(`on a phone, each step's text and what it points at share the first screen, in ${lang}`, async () => {
    const page = await open(`/lesson?lang=${lang}`, PHONE);
    for (const card of await cardsOf(page)) {
      for (const [i, { show, stage }] of card.steps.entries()) {
        await settled(page);
        if (show.tab && stage !== "pictures") await filled(page);
        for (const part of ["#card", POINTED[show.tab] ?? (stage === "lift" ? "#space" : "#flat")]) {
          const { seen, height } = await inSight(page, part);
          assert.ok(seen > 0.95 * height, `${card.id}, step ${i + 1}: ${seen} of ${part}'s ${height} pixels`);
        }
        await page.keyboard.press("PageDown");
      }
    }
  });
}

test("one lesson leads on to the next, any can be chosen, and a link to a new card says so", async () => {
  const page = await open("/lesson?card=tune&step=2");
  await page.waitForURL(/card=tune.*&v=1/);
  assert.equal(await page.textContent(".place"), "14 of 14");
  await page.getByRole("button", { name: "Next lesson" }).click();
  await page.waitForURL(/card=hard-margin/);
  assert.equal(await page.textContent(".place"), "1 of 8");
  assert.equal(await page.textContent("#lessons :checked"), "Soft margins and new kernels");
  await page.getByLabel("Choose a lesson").selectOption("Not only SVMs");
  assert.equal((await optionsOf(page)).card, "three-classes");
  // Nothing else in this step is new.
  await page.selectOption("#contents", "slack");
  await page.waitForURL(/card=slack.*&v=2/);
});

test("the explorer opens a lesson in place, and again after a reload and Back", async () => {
  const page = await open("/?data=xor&lang=zh");
  await page.click("#to-lesson");
  await page.waitForURL(/card=street/);
  await page.click("#to-explorer");
  await page.waitForURL(/\/\?data=xor/);
  await page.reload();
  await settled(page);
  await page.goBack();
  await page.getByRole("heading", { name: "最宽的街道" }).waitFor();
});

test("the student breaks the hard margin, and the lesson goes on", async () => {
  const page = await open("/lesson?card=hard-margin&step=2");
  await page.locator("[data-control=noise] [type=range]").press("End");
  await page.getByText("No plane separates these points").waitFor();
  await page.keyboard.press("PageDown");
  await settled(page);
  assert.equal(await page.getByText("No plane separates these points").count(), 0);
});

test("goals on slack, recall and R² can be won with the card's own control", async () => {
  const page = await open("/lesson?card=hinge");
  for (const [card, presses, control, value] of [
    ["hinge", 0, "[data-control=C] [type=text]", "200"],
    ["unbalanced", 1, ".slider[data-control=weights] [type=text]", "10"],
    ["regression", 0, "#formulas label:last-child input", "sin(3*x)"],
  ]) {
    await page.selectOption("#contents", card);
    if (presses) await page.click("#next");
    await settled(page);
    await page.locator(".task.outcome:not(.won)").waitFor();
    await page.fill(control, value);
    await page.press(control, "Enter");
    await page.locator(".task.won").waitFor();
  }
});

test("a point typed into the card's table retrains it", async () => {
  const page = await open("/lesson?card=by-hand&step=3");
  for (const axis of ["x", "y"]) {
    await page.fill(`[data-panel=table] tbody [name=${axis}] >> nth=0`, "2");
    await page.keyboard.press("Enter");
  }
  await page.locator("#worked").getByText("b = −3").waitFor();
  assert.equal((await optionsOf(page)).card, "by-hand");
});

test("a hidden model's panels show none of its numbers", async () => {
  const page = await open("/");
  const numbers = page
    .locator("#panel")
    .getByText(/\d%|\d\.\d/)
    .filter({ visible: true })
    .first();
  for (const tab of ["roc", "models", "loss"]) {
    await inApp(page, ({ store }, tab) => store.setOptions({ tab, model: undefined }), tab);
    await numbers.waitFor();
    await inApp(page, ({ store }) => store.setOptions({ model: "hidden" }));
    await numbers.waitFor({ state: "hidden" });
  }
});

test("a lecturer's cards show every machine's figures, and just the controls that they name", async (t) => {
  const file = fileURLToPath(new URL("../../../lesson/file/testdata/everything.yaml", import.meta.url));
  const own = await new Server("-lesson", file).start();
  t.after(() => own.stop());
  const page = await open(`${own.url}/lesson`);
  assert.ok(await page.isHidden("#lessons"));
  const texts = [];
  for (const step of (await cardsOf(page)).flatMap(({ steps }) => steps)) {
    await settled(page);
    assert.deepEqual(await liveControls(page), step.controls.toSorted());
    texts.push(await page.textContent(".prose"));
    await page.keyboard.press("PageDown");
  }
  assert.deepEqual(texts.slice(0, 3), ["1 0.2 0.125 0.325 0.325 4 0.2 4", "50% 33.3% 80% 50% 1 2", "3 0 3"]);
  assert.match(texts[3], /^[\d.]+% 0\.3 [\d.]+% 0\.5 2$/);
  for (const text of texts) assert.match(text, /^[\d.% ]+$/);
});

test("the clicker still steps after a click in the Tune grid", async () => {
  const page = await open("/lesson?card=tune");
  await page.locator("[data-state=scored]").first().click();
  await page.keyboard.press("PageDown");
  assert.equal((await optionsOf(page)).step, "2");
});

test("the pencil on a card draws with either class, and comes back after Done", async () => {
  const page = await open("/lesson?card=lift");
  await page.click("[name=data][value=own]");
  for (const label of [1, -1]) {
    await page.check(`[name=class][value="${label}"]`);
    await page.mouse.click(...(await onScreen(page, label / 2, 0)));
    await page.click("#done");
    await page.click("[name=data][value=own]");
  }
  const labels = (await sceneOf(page)).data.points.map((point) => point[2]);
  assert.deepEqual(labels, [1, -1]);
  await page.click("#next");
  assert.ok(await page.isHidden("#draw-tools"));
});

test("no card gives its answer away", async () => {
  const page = await open("/lesson?card=not-a-kernel");
  assert.doesNotMatch(await page.innerText("#stage"), /dot product|feature space|none/);
  await page.selectOption("#contents", "moons");
  const scene = await sceneOf(page);
  const [, ...examples] = /style of (\S+) or (\S+),/.exec(await page.textContent(".prose"));
  for (const example of examples) {
    const { report } = await server.post("/api/fit", { scene: { ...scene, kernel: { map: ["x", "y", example] } } });
    assert.ok(report.train.accuracy < 0.95, example);
  }
});

test("a prediction hides the model, then reveals it with the model's own numbers", async () => {
  const page = await open("/lesson?card=xor");
  assert.doesNotMatch(await page.textContent("#flat-description"), /accuracy/);
  await page.getByLabel("Yes", { exact: true }).check();
  await page.keyboard.press("PageDown");
  await settled(page);
  const { report } = await server.post("/api/fit", { scene: await sceneOf(page) });
  assert.match(await page.textContent("#card .outcome"), /Not quite/);
  assert.equal(
    Number.parseFloat(await page.textContent("[data-quotes=train]")),
    Math.round(report.train.accuracy * 1000) / 10,
  );
});

test("a line placed by hand wins when it is nearly the SVM's", async () => {
  const page = await open("/lesson");
  await page.locator(".outcome:not(.won)").getByText("Your street").waitFor();
  const { lift } = await server.post("/api/fit", { scene: await sceneOf(page) });
  for (const [end, y] of [0.6, -0.6].entries()) {
    await page.locator(".line-handle").nth(end).hover();
    await page.mouse.down();
    await page.mouse.move(...(await onScreen(page, -(lift.offset + lift.normal[1] * y) / lift.normal[0], y)), {
      steps: 3,
    });
    await page.mouse.up();
  }
  await page.locator(".outcome.won").waitFor();
});

test("goals are judged on the student's own model", async () => {
  const page = await open("/lesson?card=moons");
  await page.fill("#formulas label:last-child input", "sin(4.7*x)");
  await page.locator(".outcome.won").waitFor();
  await page.fill("#formulas label:last-child input", "sin(4.7*");
  await page.getByText("You did it").waitFor({ state: "hidden" });
  await page.getByRole("button", { name: "Undo" }).click();
  await page.getByText("You did it").waitFor();

  await page.selectOption("#contents", "overfit");
  await page.locator(".outcome:not(.won)").waitFor();
  await page.locator("[data-control=sigma] [type=range]").press("Home");
  await page.locator(".outcome.won").waitFor();
  await page.click("#open-in-explorer");
  await page.waitForURL(/\/\?data=moons&n=100&.*sigma=0\.02&/);
  assert.ok(await page.isVisible("#datasets"));
});

test("P presents with larger drawing, and ? lists the keys", async () => {
  const page = await open("/lesson?card=rbf");
  const textSize = () =>
    page
      .locator(".prose p")
      .first()
      .evaluate((p) => Number.parseFloat(getComputedStyle(p).fontSize));
  const before = await textSize();
  await page.keyboard.press("p");
  assert.ok((await textSize()) > 1.3 * before);
  await page.keyboard.press("?");
  await page.getByRole("dialog").getByText("Page Down").waitFor();
  await page.keyboard.press("PageDown");
  assert.equal((await optionsOf(page)).step, undefined);
});

test("a lecturer's own file replaces the lesson, and a mistake in it stops the server", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "lesson-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "mine.yaml");
  const lesson = "cards:\n  - id: mine\n    title: <b>Mine</b>\n    steps:\n      - text: It has {points} points.\n";
  writeFileSync(file, `${lesson}        scene: {data: {name: xor, n: 44}}\n`);
  const own = await new Server("-lesson", file).start();
  t.after(() => own.stop());
  const page = await open(`${own.url}/lesson`);
  assert.equal(await page.textContent("#card h2"), "<b>Mine</b>");
  assert.equal(await page.textContent(".prose"), "It has 44 points.");

  writeFileSync(file, `${lesson}        scene: {data: {name: xnor}}\n`);
  await assert.rejects(new Server("-lesson", file).start(), /mine\.yaml:6:16: data\.name/);
});
