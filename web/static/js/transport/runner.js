import { boot, t } from "../state/boot.js";
import { unpack } from "../state/parts.js";

/** One WebAssembly module in a worker. It starts when it is needed, and again after it has failed. */
export class Runner {
  /** Gets the messages of the module's session. @type {(message: any) => void} */
  onMessage = () => {};
  /** Told when a worker that was running has ended. */
  onEnd = () => {};
  #name;
  #load;
  /** @type {Promise<void> | null} */
  #starting = null;
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Map<number, (reply: any) => void>} */
  #calls = new Map();
  #lastId = 0;

  /**
   * @param {string} name
   * @param {(part: string) => Promise<Blob>} load
   */
  constructor(name, load) {
    this.#name = name;
    this.#load = load;
  }

  /** Settles when the module is ready. It rejects with an Error whose message is fit to show. */
  start() {
    this.#starting ??= this.#spawn().catch((error) => {
      this.#starting = null;
      throw error;
    });
    return this.#starting;
  }

  /** @param {object} message Dropped unless the module is running. */
  post(message) {
    this.#worker?.postMessage(message);
  }

  /** Ends the worker, and fails the calls that it had. */
  stop() {
    if (!this.#worker) return;
    this.#worker.terminate();
    this.#worker = this.#starting = null;
    for (const settle of this.#calls.values()) settle({ refusal: { message: t("worker.stopped") } });
    this.onEnd();
  }

  /** @type {import("./types.js").Transport["call"]} */
  async call(name, params, given, signal) {
    const body = new Uint8Array(await new Response(given).arrayBuffer());
    await this.start();
    signal?.throwIfAborted();
    const id = ++this.#lastId;
    const reply = await new Promise((settle, abort) => {
      this.#calls.set(id, settle);
      this.post({ type: "call", id, name, params: JSON.stringify(params), body });
      signal?.addEventListener("abort", () => {
        this.post({ type: "cancel", id });
        abort(signal.reason);
      });
    }).finally(() => this.#calls.delete(id));
    if (reply.refusal) throw new Error(reworded(reply.refusal).message, { cause: reply.refusal.code });
    const headers = { "Content-Type": reply.contentType, "Content-Disposition": `attachment; filename=${reply.name}` };
    return new Response(reply.content, { headers });
  }

  async #spawn() {
    const [script, part] = await Promise.all([`${this.#name}-worker`, this.#name].map(this.#load));
    // In a page from a disk, WebKit's workers cannot read a Blob.
    const module = await part.arrayBuffer();
    // Only a plain script from a blob can be a worker in a page from a disk, or in a sandbox.
    const url = URL.createObjectURL(new Blob([await unpack(script).text()], { type: "text/javascript" }));
    await new Promise((ready, fail) => {
      const worker = new Worker(url, { name: this.#name });
      const end = () => {
        worker.terminate();
        if (worker === this.#worker) this.stop();
        else fail(new Error(t("worker.stopped")));
      };
      worker.onerror = (event) => {
        event.preventDefault();
        console.warn(event.message);
        end();
      };
      worker.onmessage = ({ data }) => {
        if (data.type === "ready") {
          this.#worker = worker;
          ready(null);
        } else if (data.type === "ended") end();
        else if (data.type === "reply") this.#calls.get(data.id)?.(data);
        else if (worker === this.#worker) this.onMessage(data);
      };
      worker.postMessage({ module, lang: boot.lang }, [module]);
    }).finally(() => URL.revokeObjectURL(url));
  }
}

/**
 * A refusal in words that do not speak of a server.
 * @template {{message: string, code?: string}} Refusal
 * @param {Refusal} refusal
 */
export function reworded(refusal) {
  return { ...refusal, message: boot.text[`serverless.${refusal.code}`] ?? refusal.message };
}
