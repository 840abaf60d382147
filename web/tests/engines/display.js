import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const WINDOW = { width: 1366, height: 768 };

export async function end(child) {
  if (child.kill()) await once(child, "exit");
}

// A screen and a home folder for one browser, which so has the focus, the pointer and its settings to itself.
// Without a screen, neither browser has WebGL.
export async function openDisplay() {
  const flags = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1000x24"];
  const server = spawn("Xvfb", flags, { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await Promise.race([once(server.stdout, "data"), once(server, "close")]);
  assert.ok(Buffer.isBuffer(number), "Xvfb did not start");
  const home = mkdtempSync(join(tmpdir(), "kernelscope-home-"));
  return {
    env: {
      PATH: process.env.PATH,
      HOME: home,
      LANG: "C.UTF-8",
      DISPLAY: `:${Number(number)}`,
      LIBGL_ALWAYS_SOFTWARE: "1",
      // A session bus would start services that outlive the browser.
      DBUS_SESSION_BUS_ADDRESS: "disabled:",
      NO_AT_BRIDGE: "1",
    },
    async close() {
      await end(server);
      rmSync(home, { recursive: true, maxRetries: 10 });
    },
  };
}
