// Runs a class through a real nginx, with the configuration that the manual gives.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { joined, setPenalty, showsPenalty, startClass } from "./classroom-helpers.js";
import { Server, useApp } from "./harness.js";

const folders = [...process.env.PATH.split(delimiter), "/usr/sbin"];
const nginx = folders.map((folder) => join(folder, "nginx")).find(existsSync);
const manual = readFileSync(new URL("../../../docs/hosting.md", import.meta.url), "utf8");
const [, site] = /```nginx\n(.*?)```/s.exec(manual);

const { open } = useApp({ browserArgs: ["--host-resolver-rules=MAP example.edu 127.0.0.1", "--no-proxy-server"] });

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

async function startNginx(t, port, upstream, without = /^$/) {
  const folder = mkdtempSync(join(tmpdir(), "kernelscope-nginx-"));
  // Started by root, nginx's workers are another user.
  chmodSync(folder, 0o755);
  const certify = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=example.edu";
  execFileSync("openssl", `${certify} -keyout example.edu.key -out example.edu.crt`.split(" "), {
    cwd: folder,
    stdio: "ignore",
  });
  const local = site
    .replace(without, "")
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll("/etc/ssl/", `${folder}/`)
    .replace("http://127.0.0.1:8080", upstream);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  const config = `daemon off; pid nginx.pid; events {} http { access_log access.log; ${scratch.join(" ")} ${local} }`;
  writeFileSync(join(folder, "nginx.conf"), config);
  const child = spawn(nginx, ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
  const exited = once(child, "exit");
  t.after(async () => {
    child.kill();
    await exited;
    rmSync(folder, { recursive: true });
  });
  for (let listening = false; !listening; ) {
    assert.equal(child.exitCode, null, "nginx did not start");
    const probe = connect(port, "127.0.0.1");
    listening = await once(probe, "connect").then(Boolean, () => false);
    probe.destroy();
  }
  return () => readFileSync(join(folder, "access.log"), "utf8");
}

for (const [manner, ending] of Object.entries({ keeps: "", strips: "/" })) {
  test(`a class works behind nginx with TLS and a prefix that it ${manner}`, { skip: !nginx }, async (t) => {
    const port = await freePort();
    const root = `https://example.edu:${port}/kernelscope`;
    const server = await new Server("-public-url", root).start();
    t.after(() => server.stop());
    const accessLog = await startNginx(t, port, server.url + ending);

    const presenter = await open(root, { ignoreHTTPSErrors: true });
    const code = await startClass(presenter);
    const link = await presenter.getAttribute("#class-address a", "href");
    assert.equal(link, `${root}/r/${code}`);
    assert.ok(await presenter.isVisible("#class-qr svg"));
    const follower = await open(link, { ignoreHTTPSErrors: true });
    await joined(presenter, 1);

    await server.stop();
    await server.start();
    await setPenalty(presenter, 3);
    await showsPenalty(follower, 3);
    await setPenalty(follower, 4);
    await showsPenalty(follower, 4);
    assert.ok(follower.url().startsWith(`${root}/?`));

    const { token } = await presenter.evaluate(() => JSON.parse(sessionStorage["kernelscope.keys"]));
    assert.ok(accessLog().includes(code) && !accessLog().includes(token));
  });
}

for (const header of ["Host", "Upgrade"]) {
  test(`the log names the cause and the remedy, once, when a proxy drops ${header}`, { skip: !nginx }, async (t) => {
    const port = await freePort();
    const server = await new Server().start();
    t.after(() => server.stop());
    await startNginx(t, port, `${server.url}/`, new RegExp(`proxy_set_header ${header} .*`));
    const page = await open(`https://example.edu:${port}/kernelscope/`, { ignoreHTTPSErrors: true, wait: false });
    for (let retries = 0; retries < 2; retries++) await page.waitForEvent("websocket");
    const warnings = server.log.split("\n").filter((line) => line.includes("level=WARN"));
    assert.equal(warnings.length, 1);
    assert.match(warnings[0], new RegExp(`proxy drops.*remedy=.*proxy_set_header ${header} `));
  });
}
