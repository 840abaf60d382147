import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { startClass, until } from "./classroom-helpers.js";
import { inApp, PHONE, pixels, SERVER_ONLY, sceneOf, settled, useApp } from "./harness.js";

const { server, open } = useApp();
const tablesOf = (page) => page.evaluate(() => JSON.parse(document.getElementById("boot").textContent).tables);
const shown = (page, selector) => page.locator(`${selector}:visible`).allTextContents();

async function choose(page, name) {
  await page.selectOption("select[name=machine]", name);
  await settled(page);
}

for (const [screen, settings] of [
  ["a laptop", {}],
  ["a phone, in Chinese", { ...PHONE, locale: "zh-CN" }],
]) {
  test(`every model opens with its own controls and panels, and keeps the kernel, on ${screen}`, async () => {
    const page = await open("/?data=moons&n=60&kernel=rbf&sigma=0.5", settings);
    const start = await sceneOf(page);
    await page.evaluate(axe.source);
    for (const row of (await tablesOf(page)).machines.toReversed()) {
      await choose(page, row.name);
      const { kernel, data } = await sceneOf(page);
      assert.deepEqual([kernel, data.name], [start.kernel, row.task === "regress" ? "sine" : "moons"]);
      const sliders = await page
        .locator("#machine-params .slider")
        .evaluateAll((all) => all.map((own) => own.dataset.control));
      assert.deepEqual(sliders, [...(row.params ?? []).map(({ name }) => name), ...(row.penalised ? ["C"] : [])]);
      const panels = await page
        .locator("#tabs [data-tab]:not([hidden])")
        .evaluateAll((all) => all.map((own) => own.dataset.tab));
      assert.deepEqual(panels.toSorted(), row.panels.toSorted());
      assert.doesNotMatch(await page.innerText("#panes"), /NaN|undefined|\{\w+\}/);
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${row.name}: ${id} at ${nodes[0].target}`),
        [],
      );
    }
    assert.deepEqual(await sceneOf(page), start);
  });
}

test("each of five classes' regions has its colour, where the API gives that class", async () => {
  const page = await open("/?data=five&n=50&kernel=linear&member=0");
  const probes = [0, 1, 2, 3, 4].map((k) => [1.25 * Math.sin(1.2566 * k + 0.1), 1.25 * Math.cos(1.2566 * k + 0.1)]);
  const { predicted } = await server.post("/api/fit", { scene: await sceneOf(page), probes });
  assert.equal(new Set(predicted).size, 5);
  const { classes } = await tablesOf(page);
  const places = await inApp(page, ({ flat }, probes) => probes.map(([x, y]) => flat.toScreen(x, y)), probes);
  const hex = (rgb) => `#${rgb.map((part) => part.toString(16).padStart(2, "0")).join("")}`;
  const tints = await page.evaluate(
    (names) => names.map((name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}-far`)),
    predicted.map((kind) => classes[kind].colour),
  );
  assert.deepEqual((await pixels(page, "#flat-base", places)).map(hex), tints);
});

test("three planes stand together until one machine is picked, which dims the class that it never saw", async () => {
  const page = await open("/?data=three&n=60&kernel=rbf");
  const read = ({ store: { picture } }) => [
    picture.lift.others?.length,
    picture.pair,
    picture.train.flags.filter((f) => f & 1).length,
  ];
  assert.deepEqual(await inApp(page, read), [3, undefined, 0]);
  assert.equal(await page.textContent("#along"), "Along the first plane");
  await page.selectOption("select[name=member]", "2");
  await settled(page);
  await page.reload();
  await settled(page);
  assert.deepEqual(await inApp(page, read), [undefined, [1, 2], 20]);
  assert.equal(await page.textContent("#along"), "Look along the plane");
});

test("five classes open as a whole, beside a lift that names its one machine", async () => {
  const page = await open("/?data=five&n=100&noise=0.4&kernel=linear");
  const read = ({ store: { picture } }) => {
    const dimmed = (marks) => marks?.flags.filter((flags) => flags & 1).length;
    return [picture.pair, dimmed(picture.train), picture.member?.pair, dimmed(picture.member?.train)];
  };
  assert.deepEqual(await inApp(page, read), [undefined, 0, [0, 1], 60]);
  assert.match(await page.textContent("#space-caption"), /one machine of several: class 0 v\. class 1/);
  assert.doesNotMatch(await page.textContent("#space-description"), /%/);
  assert.deepEqual(await shown(page, ".member-name"), ["class 0 v. class 1"]);
  await page.selectOption("select[name=member]", "0");
  await settled(page);
  assert.deepEqual(await inApp(page, read), [[0, 1], 60, undefined, undefined]);
  assert.deepEqual(await shown(page, ".member-name"), ["class 0 v. class 1", "class 0 v. class 1"]);
});

test("no remedy is offered for the last picture while a setting is refused", async () => {
  const page = await open("/?kernel=linear");
  await page.locator("#remedy").waitFor();
  await page.fill("input[name=C]", "-1");
  await page.keyboard.press("Enter");
  await page.locator("#remedy").waitFor({ state: "hidden" });
  await page.fill("input[name=C]", "2");
  await page.keyboard.press("Enter");
  await page.locator("#remedy").waitFor();
});

test("another classifier keeps the strategy and the member, and says if no ν suits them all", async () => {
  const page = await open("/?data=three&noise=0.3&kernel=linear&strategy=ovr&member=1");
  for (const name of ["logistic", "svm"]) {
    await choose(page, name);
    assert.deepEqual(await inApp(page, ({ store }) => store.picture.pair), [-1, 1]);
  }
  await page.selectOption("select[name=machine]", "nu-svm");
  await page.getByText(/^Fraction ν has no value that suits here/).waitFor();
});

test("a hard margin that does not exist shows the points with no model, and offers a lift or slack", async () => {
  const page = await open("/?kernel=linear");
  await page.check("input[name=hard]");
  await page
    .getByRole("alert")
    .getByRole("button", { name: /paraboloid/ })
    .waitFor();
  await page.locator("#figures dd").first().waitFor({ state: "hidden" });
  await page.waitForURL(/hard=true/);
  await page.getByRole("button", { name: "Allow slack" }).click();
  await settled(page);
  assert.equal((await shown(page, "#figures dd")).length, 4);
  assert.equal(await page.isChecked("input[name=hard]"), false);
  await page.check("input[name=hard]");
  await page
    .getByRole("alert")
    .getByRole("button", { name: /paraboloid/ })
    .click();
  await settled(page);
  assert.deepEqual(
    await inApp(page, ({ store: { picture } }) => [picture.report.train.accuracy, picture.report.atBound]),
    [1, 0],
  );
  assert.equal(await page.isVisible("[data-control=C]"), false);
});

test("a ν that the classes cannot bear labels the last picture, and offers the nearest that they can", async () => {
  const page = await open("/?data=unbalanced&kernel=rbf");
  await page.selectOption("select[name=machine]", "nu-svm");
  const offer = page.getByRole("button", { name: /^Use ν = / });
  await offer.waitFor();
  assert.match(await page.innerText("#flat-pane .other-label"), /^Shown instead: .*SVM, RBF$/);
  await offer.click();
  await settled(page);
  const { machine } = await sceneOf(page);
  const counts = await inApp(page, ({ store }) => store.picture.report.train.confusion.map(([a, b]) => a + b));
  assert.equal(machine.nu, (2 * Math.min(...counts)) / (counts[0] + counts[1]));
});

test("a link whose ν is too small keeps its scene, and offers the nearest", async () => {
  const page = await open("/?data=moons&noise=0.3&kernel=poly&degree=7&machine=nu-svm&nu=0.01", { wait: false });
  await page.getByRole("button", { name: /^Use ν = / }).click();
  await settled(page);
  const { data, kernel, machine } = await sceneOf(page);
  assert.deepEqual([data.name, kernel.degree, machine.nu > 0.1], ["moons", 7, true]);
});

test("a link whose machine does not suit its kernel or data shows a machine that does, and keeps its controls", async () => {
  for (const [query, machine, standIn] of [
    ["data=three&kernel=linear&machine=nu-svm&strategy=ovr", "nu-svm", /^Shown instead: SVM/],
    ["data=sine&kernel=tanh&machine=ridge", "ridge", /^Shown instead: SVR/],
    ["data=sine&kernel=rbf", "svm", /^Shown instead: SVR, RBF/],
    ["data=circles&kernel=linear&machine=pca&component=3", "pca", /^Shown instead: SVM/],
  ]) {
    const page = await open(`/?${query}`, { wait: false });
    await page.locator("#flat-pane .other-label", { hasText: standIn }).waitFor();
    assert.equal(await page.inputValue("select[name=machine]"), machine);
    assert.ok(await page.isVisible("[data-topic=status]"), query);
    if (machine !== "pca") continue;
    await page.getByRole("button", { name: "Use component 2" }).click();
    await settled(page);
    assert.deepEqual((await sceneOf(page)).machine, { name: "pca", component: 2 });
  }
});

test("a link's stand-in follows the kernel, Tune gives the cause, and one click mends it", async () => {
  const page = await open("/?data=sine&kernel=rbf&tab=tune", { wait: false });
  await page.locator(".landscape-message", { hasText: "no labels" }).waitFor();
  await page.locator("#flat-pane .other-label", { hasText: "SVR, RBF" }).waitFor();
  await page.check("input[name=kernel][value=linear]");
  await page.locator("#flat-pane .other-label", { hasText: "SVR, Linear" }).waitFor();
  await page.getByRole("button", { name: "Use SVR" }).click();
  await settled(page);
  const { data, kernel, machine } = await sceneOf(page);
  assert.deepEqual([data.name, kernel.name, machine.name], ["sine", "linear", "svr"]);
});

test("a link whose threshold or weights do not suit its classes keeps its data", async () => {
  for (const field of ["threshold=0.5", "weights=1,5"]) {
    const page = await open(`/?data=three&kernel=rbf&${field}`, { wait: false });
    await page.waitForSelector("#figures dd");
    assert.equal(await inApp(page, ({ store }) => store.shown.scene.data.name), "three");
    assert.ok(await page.isVisible("[data-topic=status]"), field);
  }
});

test("drawing ends when a classifier sets the unlabelled points aside", async () => {
  const page = await open("/?v=2&data=own&n=3&kernel=rbf&machine=svr#labelled=no&points=1,2;2,3;3,1;");
  await page.click("#draw");
  assert.equal(await inApp(page, ({ store }) => store.hand.tool), "add");
  await choose(page, "svm");
  assert.equal(await inApp(page, ({ store }) => store.hand.tool), null);
});

test("with one machine shown, each figure says whether it is that one's or of all", async () => {
  const page = await open("/?data=five&kernel=rbf&member=0");
  assert.deepEqual((await shown(page, "#figures dt")).slice(2), ["support vectors in all", "this one’s margin"]);
  await choose(page, "perceptron");
  assert.deepEqual((await shown(page, "#figures dt")).slice(2), ["points used in all", "mistakes in all"]);
});

test("a notice leaves the classes of a drawing within reach", async () => {
  const page = await open("/?data=five&kernel=rbf&machine=nu-svm&nu=0.9&strategy=ovr", { wait: false });
  await page.locator("#flat-pane .other-label", { hasText: "Shown instead" }).waitFor();
  await page.click("#draw");
  const [notice, tools] = await Promise.all(
    ["[data-topic=status]", "#draw-tools"].map((part) => page.locator(part).boundingBox()),
  );
  assert.ok(notice.x >= tools.x + tools.width, JSON.stringify([notice, tools]));
});

test("ν is shown between its two shares, and a bad value names its control", async () => {
  const page = await open("/?data=moons&noise=0.25&kernel=rbf&machine=nu-svm&nu=0.4");
  const [errors, nu, support] = (await shown(page, "#figures dd")).slice(2).map(Number.parseFloat);
  assert.ok(errors <= nu && nu === 40 && nu <= support && support < 50, `${[errors, nu, support]}`);
  await page.fill("input[name=nu]", "2");
  await page.keyboard.press("Enter");
  assert.match(await page.getByRole("alert").textContent(), /^Fraction ν must be between/);
  await page.getByRole("button", { name: "Undo" }).click();
  await choose(page, "svm");
  await page.selectOption("select[name=weighting]", "own");
  await page.fill("input[name=weights]", "0");
  await page.keyboard.press("Enter");
  assert.match(await page.getByRole("alert").textContent(), /^Weight must be positive/);
});

test("a class follows the model, and the machine on show", SERVER_ONLY, async () => {
  const presenter = await open("/?data=three&n=60&kernel=rbf&machine=logistic");
  const follower = await open(`/r/${await startClass(presenter)}`);
  await presenter.keyboard.press("Escape");
  await presenter.selectOption("select[name=member]", "1");
  await until(follower, ({ store }) => String(store.picture?.pair), "0,2");
  await presenter.selectOption("select[name=machine]", "svr");
  await until(follower, ({ store }) => store.picture?.lift.standing, true);
  assert.deepEqual(await sceneOf(follower), await sceneOf(presenter));
});

test("no number of a model stays where there is no hard margin", async () => {
  const table = await open("/?data=moons&kernel=linear&tab=table&v=2");
  await table.waitForSelector("th[data-column=alpha]");
  await table.check("input[name=hard]");
  await table.waitForSelector("th[data-column=alpha]", { state: "detached" });

  const probe = await open("/?data=moons&kernel=rbf&hard=true&tab=probe&v=2");
  await probe.waitForSelector("#flat .handle");
  await probe.click("#kernels label:has([value=linear])");
  await probe.waitForSelector("#flat .handle", { state: "hidden" });

  const lesson = await open("/lesson?card=hard-margin&step=2");
  await lesson.getByText("Just 3 points decide").waitFor();
  await lesson.locator("[data-control=noise] input[type=range]").press("End");
  await lesson.getByText("Just – points decide").waitFor();
});

test("slack is offered for just the models that have it", async () => {
  const page = await open("/?data=moons&kernel=rbf&slack=1&v=2");
  for (const [name, offered] of Object.entries({ pca: false, "one-class": true, logistic: false, svr: true })) {
    await page.selectOption("select[name=machine]", name);
    await settled(page);
    assert.equal(await page.isVisible("input[name=slack]"), offered, name);
    assert.equal(await inApp(page, ({ store }) => store.picture.sticks?.length > 0), offered, name);
  }
});

test("slack is offered wherever one of a committee's machines is shown", async () => {
  for (const [link, offered] of Object.entries({
    "five&kernel=rbf&member=0": true,
    "three&kernel=tanh&member=2": true,
    "five&kernel=rbf": false,
    "three&kernel=rbf": false,
  })) {
    const page = await open(`/?data=${link}`);
    assert.equal(await page.isVisible("input[name=slack]"), offered, link);
  }
});

test("on a phone, a perceptron's verdict neither covers the picture nor moves it", async () => {
  const page = await open("/?data=moons&noise=0.05&kernel=rbf&machine=perceptron", PHONE);
  assert.deepEqual(await shown(page, "#verdict"), []);
  const before = await page.locator("#flat").boundingBox();
  await inApp(page, ({ store }) => store.setScene({ machine: { name: "perceptron", epochs: 1 } }));
  await page.locator("#verdict", { hasText: "Not converged" }).waitFor();
  const verdict = await page.locator("#verdict").boundingBox();
  assert.deepEqual(await page.locator("#flat").boundingBox(), before);
  assert.ok(verdict.y + verdict.height <= before.y);
});
