import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { joined, setPenalty, showsPenalty, standing, startClass, until } from "./classroom-helpers.js";
import { inApp, optionsOf, PHONE, sceneOf, settled, useApp } from "./harness.js";

const { server, open } = useApp();

async function gather(path = "/", ...devices) {
  const presenter = await open(path);
  const code = await startClass(presenter);
  await presenter.keyboard.press("Escape");
  const followers = [];
  for (const device of devices) followers.push(await open(`/r/${code}`, device));
  return { presenter, code, followers };
}

const drawn = (page) => inApp(page, ({ store }) => [store.shown.scene, [...store.picture.lift.points]]);
const setOptions = (page, options) => inApp(page, ({ store }, options) => store.setOptions(options), options);
const cam = ({ store }) => store.options.cam;

async function violations(page) {
  await page.evaluate(readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8"));
  return page.evaluate(async () => (await axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`));
}

test("a class follows through a restart and a reload, and then ends", async () => {
  const { presenter, code, followers } = await gather("/?kernel=rbf&theme=dark", {}, { ...PHONE, locale: "zh-CN" });
  const [laptop, phone] = followers;
  await joined(presenter, 2);
  assert.deepEqual(await drawn(phone), await drawn(presenter));
  assert.deepEqual(await optionsOf(phone), {});
  assert.match(await phone.textContent("#class-bar"), /正在跟随/);

  await server.stop();
  await standing(laptop, "reconnecting");
  await setPenalty(presenter, 3);
  await server.start();
  for (const follower of followers) await showsPenalty(follower, 3);
  await joined(presenter, 2);

  await presenter.reload();
  await joined(presenter, 2);
  await setPenalty(presenter, 4);
  for (const follower of followers) await showsPenalty(follower, 4);
  assert.equal(phone.url(), `${server.url}/r/${code}`);

  await presenter.click("#class");
  await presenter.waitForSelector("#class-address a");
  const { token } = await presenter.evaluate(() => JSON.parse(sessionStorage["kernelscope.keys"]));
  for (const text of [server.log, presenter.url(), await presenter.content()]) assert.ok(!text.includes(token));
  await presenter.dblclick("#end-class");
  await presenter.keyboard.press("Escape");
  await presenter.click("#class");
  // A double tap, which not every browser counts as one.
  await presenter.locator("#end-class").evaluate((button) => [button.click(), button.click()]);
  await setPenalty(presenter, 6);
  await showsPenalty(laptop, 6);
  await standing(laptop, "following");
  await presenter.click("#end-class", { delay: 800 });
  await standing(laptop, "ended");
  await presenter.waitForSelector("#class:not([data-state])");
  await setPenalty(laptop, 5);
  await showsPenalty(laptop, 5);
  await standing(await open(`/r/${code}`), "ended");
});

test("a student turns the view, breaks away with the presenter's points and rejoins", async () => {
  const points = "#points=0,0,-1;1,0.25,1;0.3,1,1;-1,0.1234567891,-1";
  const { presenter, code, followers } = await gather(`/?data=own&kernel=linear${points}`, {});
  const [student] = followers;
  await setOptions(presenter, { cam: "10,20,1", litter: "x".repeat(5000) });
  await until(student, cam, "10,20,1");

  await student.focus("#space");
  await student.keyboard.press("+");
  await standing(student, "turned");
  await setOptions(presenter, { cam: "50,20,1" });
  await setPenalty(presenter, 2);
  await showsPenalty(student, 2);
  assert.equal(await inApp(student, cam), "10,20,1.15");

  await setPenalty(student, 7);
  await standing(student, "away");
  await showsPenalty(student, 7);
  await setPenalty(presenter, 3);
  await student.reload();
  await standing(student, "away");
  await settled(student);
  assert.deepEqual(await sceneOf(student), { ...(await sceneOf(presenter)), C: 7 });

  await student.click("#rejoin");
  await showsPenalty(student, 3);
  assert.equal(await inApp(student, cam), "50,20,1");
  await student.click("#theme");
  await student.click("#language");
  await student.waitForSelector("html[lang=zh-Hans][data-theme=dark] #class-bar[data-state=following]");
  assert.equal(new URL(student.url()).pathname, `/r/${code}`);

  await setPenalty(presenter, -1);
  await presenter.waitForSelector("html[data-status=refused]");
  await setOptions(presenter, { cam: "along" });
  await until(student, cam, "along");
  await showsPenalty(student, 3);
  await standing(student, "following");
});

test("a class follows from the explorer into a later lesson", async () => {
  const { presenter, followers } = await gather("/", PHONE);
  await presenter.click("#to-lesson");
  await presenter.getByLabel("Choose a lesson").selectOption("Not only SVMs");
  await followers[0].getByRole("heading", { name: "Three classes" }).waitFor();
  await followers[0].locator(".choice input").last().check();
  await presenter.keyboard.press("PageDown");
  await presenter.getByText("1 answered").waitFor();
});

test("a prediction counts each device once, and shows its tally when the presenter says", async () => {
  const { presenter, followers } = await gather("/lesson?card=support", {}, PHONE);
  const [first, second] = followers;
  const pick = (page, choice) => page.locator(".choice input").nth(choice).check();
  const tally = (page, counts) =>
    page.waitForFunction(
      (counts) => [...document.querySelectorAll(".choice .count")].map((count) => count.textContent).join() === counts,
      counts,
    );
  while ((await presenter.locator(".choice").count()) === 0) await presenter.click("#next");
  await pick(first, 0);
  assert.ok(await first.isDisabled("#next"));
  await presenter.keyboard.press("PageDown");
  await pick(second, 0);
  await pick(second, 1);
  await presenter.getByText("2 answered").waitFor();
  await tally(first, ",");

  await server.stop();
  await server.start();
  await second.reload();
  await presenter.reload();
  await presenter.getByText("2 answered").waitFor();
  await second.waitForSelector(".choice:nth-child(2) :checked");
  await presenter.getByText("Show the tally").click();
  for (const page of [presenter, first, second]) await tally(page, "1,1");
  await pick(first, 1);
  await tally(presenter, "0,2");
  assert.deepEqual(await violations(second), []);

  await presenter.click("#next");
  await first.waitForSelector(".outcome");
  await standing(first, "following");
});

test("a socket that has silently died is replaced when the phone wakes", async () => {
  const { presenter, code } = await gather();
  const phone = await open("/", PHONE);
  const sockets = [];
  await phone.routeWebSocket(/room=/, (socket) => sockets.push({ socket, server: socket.connectToServer() }));
  await phone.click("#class");
  await phone.fill("#code-field", `${code.slice(0, 4)} ${code.slice(4)}`.toLowerCase());
  await phone.keyboard.press("Enter");
  await standing(phone, "following");

  sockets[0].server.onMessage(() => {});
  await setPenalty(presenter, 6);
  await phone.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await showsPenalty(phone, 6);
  assert.ok(sockets.length > 1);
});

test("the class keeps up with a presenter whose bufferedAmount never returns to 0, as in Firefox", async () => {
  const { presenter, followers } = await gather("/", {});
  await presenter.evaluate(() => Object.defineProperty(WebSocket.prototype, "bufferedAmount", { get: () => 8 }));
  for (const C of [2, 3]) {
    await setPenalty(presenter, C);
    await showsPenalty(followers[0], C);
  }
});

test("a presenter on a slow link holds scenes back, and then sends the newest", async () => {
  const presenter = await open();
  const held = [];
  let [stalled, upstream] = [false, null];
  await presenter.routeWebSocket(/room=/, (socket) => {
    upstream = socket.connectToServer();
    socket.onMessage((text) => (stalled ? held.push(text) : upstream.send(text)));
  });
  await presenter.reload();
  const student = await open(`/r/${await startClass(presenter)}`);
  stalled = true;
  const points = Array.from({ length: 600 }, (_, i) => [Math.sin(i) + 9 * (i % 2), Math.cos(i), 2 * (i % 2) - 1]);
  await inApp(presenter, ({ store }, points) => store.setScene({ data: { points } }), points);
  for (const C of [2, 3, 4]) {
    await presenter.waitForTimeout(150);
    await setPenalty(presenter, C);
  }
  assert.equal(held.filter((text) => JSON.parse(text).scene).length, 1);
  stalled = false;
  for (const text of held) upstream.send(text);
  await showsPenalty(student, 4);
});

test("followers are told when the presenter has left, and follow again on the return", async () => {
  const { presenter, followers } = await gather("/", {});
  await standing(followers[0], "following");
  await presenter.goto("about:blank");
  await followers[0].getByText("The presenter has left").waitFor();
  await presenter.goBack();
  await standing(followers[0], "following");
});

test("on loopback the dialog gives the command and no QR code", async () => {
  const presenter = await open();
  await startClass(presenter);
  assert.match(
    await presenter.textContent("#class-advice code"),
    RegExp(` -addr 0.0.0.0:${new URL(server.url).port}$`),
  );
  assert.equal(await presenter.locator("#class-qr svg").count(), 0);
  assert.deepEqual(await violations(presenter), []);
});

test("a wrong code says so, and leaves a page that works", async () => {
  const page = await open("/r/CCCCCCCC");
  await standing(page, "unknown");
  await page.click("#retype");
  await page.fill("#code-field", "CCC");
  await page.keyboard.press("Enter");
  await page.getByText("A code has 8").waitFor();
  assert.deepEqual(await violations(page), []);
});

test("where there is no hard margin, a class sees the points alone and is told why", async () => {
  const { presenter, code, followers } = await gather("/?data=blobs&kernel=linear&hard=true&v=2", {});
  const seen = ({ store }) => [store.shown.scene.data.name, store.scene.machine?.hard, store.withModel];
  await presenter.click("#datasets label:has([value=xor])");
  await until(followers[0], seen, ["xor", true, false]);
  followers.push(await open(`/r/${code}`, { wait: false }));
  for (const follower of followers) {
    await follower.getByRole("alert").getByText("no hard margin").waitFor();
    assert.deepEqual(await inApp(follower, seen), ["xor", true, false]);
    assert.deepEqual(await optionsOf(follower), {});
  }
  await presenter.click("#datasets label:has([value=blobs])");
  for (const follower of followers) {
    await until(follower, seen, ["blobs", true, true]);
    await standing(follower, "following");
    assert.equal(await follower.getByRole("alert").count(), 0);
  }
});
