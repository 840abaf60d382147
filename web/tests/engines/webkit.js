import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { end, WINDOW } from "./display.js";
import { recorded } from "./recorder.js";
import { eventually } from "./tab.js";

// WebDriver's codes.
const KEYS = { Escape: "\uE00C", PageDown: "\uE00F", Home: "\uE011", ArrowLeft: "\uE012" };

async function freePort() {
  const holder = createServer().listen(0, "127.0.0.1");
  await once(holder, "listening");
  const { port } = holder.address();
  await once(holder.close(), "close");
  return port;
}

// A driver, as tab.js describes one.
export async function webkit(env, onFault) {
  const port = await freePort();
  // It starts its own MiniBrowser, which reports nothing and makes no requests of its own.
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
  await once(driver, "spawn");

  let root = `http://127.0.0.1:${port}`;
  async function send(method, path, body) {
    const response = await fetch(root + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`);
    return value;
  }
  const act = (type, actions) => send("POST", "/actions", { actions: [{ type, id: type, actions }] });
  const moveTo = ([x, y]) => ({ type: "pointerMove", x, y });
  const evaluate = (expression) => send("POST", "/execute/sync", { script: `return ${expression}`, args: [] });

  try {
    await eventually("WebKitWebDriver listens", () => send("GET", "/status").catch(() => false));
    const alwaysMatch = { timeouts: { script: 120000 } };
    root += `/session/${(await send("POST", "/session", { capabilities: { alwaysMatch } })).sessionId}`;
    const toolbar = await evaluate("outerHeight - innerHeight");
    await send("POST", "/window/rect", { width: WINDOW.width, height: WINDOW.height + toolbar });
  } catch (error) {
    await end(driver);
    throw error;
  }
  return {
    async open(url) {
      for (const fault of await evaluate("window.faults ?? []")) onFault(fault);
      await send("POST", "/url", { url: await recorded(url, env.HOME) });
    },
    evaluate,
    drag: ([first, ...rest]) =>
      act("pointer", [
        moveTo(first),
        { type: "pointerDown", button: 0 },
        ...rest.map(moveTo),
        { type: "pointerUp", button: 0 },
      ]),
    // This driver does not repeat a key that is held, so it is struck again.
    press(key, times) {
      const stroke = ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] }));
      return act("key", Array(times).fill(stroke).flat());
    },
    screenshot: async () => Buffer.from(await send("GET", "/screenshot"), "base64"),
    close: () => send("DELETE", "").finally(() => end(driver)),
  };
}
