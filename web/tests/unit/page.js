// Stands in for the document, with what the real server writes into it. Import this before the page's modules.
import { Server } from "../browser/harness.js";

const server = await new Server().start();
const html = await (await fetch(server.url)).text();
await server.stop();
const [, textContent] = /<script id="boot"[^>]*>(.*?)<\/script>/s.exec(html);
globalThis.document = { getElementById: () => ({ textContent }) };
globalThis.location = new URL(server.url);

export const { tables } = JSON.parse(textContent);

export const load = (name) => import(`../../static/js/${name}.js`);
