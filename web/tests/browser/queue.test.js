import assert from "node:assert/strict";
import { test } from "node:test";
import { setPenalty, showsPenalty, startClass, until } from "./classroom-helpers.js";
import { settled, useApp } from "./harness.js";

const { open } = useApp();

// Gives the page a socket on which a message that `queues` is told to wait until `release`.
async function withQueue(queues) {
  const page = await open();
  const line = { sent: [], urls: [], release: null, cut: null };
  await page.routeWebSocket(/\/ws\?(?!room)/, (socket) => {
    const server = socket.connectToServer();
    line.urls.push(socket.url());
    line.cut = () => socket.close();
    socket.onMessage((text) => {
      const message = JSON.parse(text);
      line.sent.push(message);
      if (!queues(message)) return server.send(text);
      assert.equal(message.notify, true);
      socket.send(JSON.stringify({ id: message.id, type: "waiting" }));
      line.release = () => {
        socket.send(JSON.stringify({ id: message.id, type: "started" }));
        server.send(text);
      };
    });
  });
  await page.reload();
  await settled(page);
  return { page, line };
}

const NOTICE = ".notice[data-topic=queue]";

test("a picture in the queue is shown as waiting, and then arrives", async () => {
  const { page, line } = await withQueue(({ ask, scene }) => !ask && scene?.C === 7);
  await setPenalty(page, 7);
  await page.waitForSelector(NOTICE);
  assert.equal(await page.textContent("#activity"), "Waiting…");
  line.release();
  await showsPenalty(page, 7);
  assert.equal(await page.locator(NOTICE).count(), 0);
});

test("a panel in the queue is shown as waiting until it is closed", async () => {
  const { page } = await withQueue(({ ask, cancel }) => ask === "landscape" && !cancel);
  await page.click(".tab[data-panels~=tune]");
  await page.waitForSelector(NOTICE);
  assert.equal(await page.textContent(".landscape-message"), "Waiting…");
  await page.click(".tab[data-panels~=tune]");
  await page.waitForSelector(NOTICE, { state: "detached" });
});

test("a presenter's own socket shows the seat, and again when it reconnects", async () => {
  const { page, line } = await withQueue(() => false);
  await startClass(page);
  const { seat } = line.sent.find((message) => message.seat);
  await line.cut();
  await setPenalty(page, 7);
  await showsPenalty(page, 7);
  await until(page, ({ store }) => store.status, "ready");
  assert.equal(new URL(line.urls.at(-1)).searchParams.get("seat"), seat);
});
