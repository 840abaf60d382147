// WebKit's driver has no console and runs no script ahead of a page's own, so pages are given one on their way to it.
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer, request as forward } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

function record() {
  window.faults = [];
  addEventListener("error", ({ message, filename, lineno }) => faults.push(`${message} at ${filename}:${lineno}`));
  addEventListener("unhandledrejection", ({ reason }) => faults.push(`${reason}\n${reason?.stack}`));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => faults.push(`broke ${violatedDirective}`));
  console.error = (...parts) => faults.push(parts.join(" "));
}

const SCRIPT = `(${record})()`;
const PATH = "/record-faults.js";

// Stands before a server on loopback. The script is a file, as the content policy demands.
async function relay({ hostname: host, port }) {
  const server = createServer((request, response) => {
    if (request.url === PATH) return response.writeHead(200, { "Content-Type": "text/javascript" }).end(SCRIPT);
    const headers = { ...request.headers, "accept-encoding": "identity" };
    const onward = forward({ host, port, path: request.url, method: request.method, headers }, async (answer) => {
      const { "content-length": _, ...kept } = answer.headers;
      response.writeHead(answer.statusCode, kept);
      if (!kept["content-type"]?.startsWith("text/html")) return answer.pipe(response);
      response.end((await text(answer)).replace("<head>", `<head><script src="${PATH}"></script>`));
    });
    request.pipe(onward).on("error", () => response.destroy());
  });
  server.on("upgrade", ({ url, headers }, socket) => {
    const onward = connect(port, host).on("error", () => socket.destroy());
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    socket.on("error", () => onward.destroy());
    socket.pipe(onward).pipe(socket);
  });
  await once(server.listen(0, host).unref(), "listening");
  return server.address().port;
}

// The address of the same page, which keeps its script errors in `window.faults`. A file is copied into the folder.
export async function recorded(address, folder) {
  const url = new URL(address);
  if (url.protocol === "http:") url.port = await relay(url);
  if (url.protocol !== "file:") return url.href;
  const copy = join(folder, "recorded.html");
  writeFileSync(copy, readFileSync(url, "utf8").replace("<head>", `<head><script>${SCRIPT}</script>`));
  return pathToFileURL(copy).href;
}
