import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = { ".html": "text/html", ".js": "text/javascript" };

// The plainest of hosts: a folder under a prefix, with no compression and no headers but a type.
export class FileHost {
  // The paths that were asked for, from the folder.
  asked = [];
  // May answer in the host's place, or hold the answer back. It returns true if it has answered.
  intercept = async () => false;
  #port = 0;
  #server = createServer((request, response) => this.#answer(request, response));

  constructor(folder, prefix = "") {
    this.folder = folder;
    this.prefix = prefix;
  }

  // After a close, it listens again on the same port.
  async listen() {
    await once(this.#server.listen(this.#port, "127.0.0.1"), "listening");
    this.#port = this.#server.address().port;
    this.url = `http://127.0.0.1:${this.#port}${this.prefix}`;
    return this;
  }

  async close() {
    const closed = new Promise((done) => this.#server.close(done));
    this.#server.closeAllConnections();
    await closed;
  }

  async #answer(request, response) {
    const { pathname, search } = new URL(request.url, this.url);
    if (!pathname.startsWith(this.prefix)) return response.writeHead(404).end();
    const path = pathname.slice(this.prefix.length).replace(/\/$/, "/index.html");
    this.asked.push(path);
    const content = await readFile(join(this.folder, path)).catch((error) => error.code);
    if (await this.intercept(path, response, content)) return;
    if (content === "EISDIR") return response.writeHead(301, { Location: `${pathname}/${search}` }).end();
    if (!Buffer.isBuffer(content)) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" }).end(content);
  }
}
