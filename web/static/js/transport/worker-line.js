/** @import { Listener } from "./types.js" */
import { t } from "../state/boot.js";
import { ANSWER, FINAL, readFrame } from "./frame.js";
import { reworded } from "./runner.js";

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 8000;
/** Work that was under way in so many crashes is taken for their cause, and is refused. */
const STRIKES = 2;

/** @param {object} value */
const encode = (value) => new TextEncoder().encode(JSON.stringify(value));

/** A session with the engine in a worker, which is started again whenever it fails. */
export class WorkerLine {
  open = false;
  #runner;
  #listener;
  /** Messages that the worker has yet to read. */
  #unread = 0;
  /** @type {Map<string, number>} The newest request on each topic, until it ends. */
  #working = new Map();
  /** @type {Map<string, number>} The crashes on each topic since its last answer. */
  #strikes = new Map();
  /** @type {object | null | undefined} The data that the worker holds. */
  #data = null;
  #failures = 0;
  #closed = false;
  #inbox = Promise.resolve();

  /**
   * @param {import("./runner.js").Runner} runner
   * @param {Listener} listener
   */
  constructor(runner, listener) {
    this.#runner = runner;
    this.#listener = listener;
    runner.onMessage = (message) => this.#enqueue(() => this.#deliver(message));
    runner.onEnd = () => this.#enqueue(() => this.#onFailure());
    this.#connect();
  }

  get sending() {
    return this.#unread > 0;
  }

  /** @param {any} message */
  send(message) {
    if (!this.open) return;
    const { id, ask: topic = "", cancel } = message;
    if (!cancel && (this.#strikes.get(topic) ?? 0) >= STRIKES) {
      this.#strikes.delete(topic);
      return this.#enqueue(() =>
        this.#listener.onText({ id, type: "error", code: "worker.crashes", message: t("worker.crashes") }),
      );
    }
    if (cancel) this.#working.delete(topic);
    else this.#working.set(topic, id);
    this.#unread++;
    // Many points take long to write and to read, so the worker keeps them while a slider moves.
    const { scene } = message;
    const changed = scene && scene.data !== this.#data;
    if (changed) this.#data = scene.data;
    const body = encode({ ...message, scene: scene && { ...scene, data: undefined } });
    this.#runner.post({ type: "begin", body, data: changed && encode(scene.data ?? {}) });
  }

  reconnect() {
    this.#runner.stop();
  }

  close() {
    this.#closed = true;
    this.#runner.stop();
  }

  #connect() {
    this.#runner.start().then(
      () => {
        this.open = true;
        this.#listener.onOpen();
      },
      () => this.#onFailure(),
    );
  }

  #onFailure() {
    [this.open, this.#unread, this.#data] = [false, 0, null];
    if (this.#closed) return;
    for (const topic of this.#working.keys()) this.#strikes.set(topic, (this.#strikes.get(topic) ?? 0) + 1);
    this.#working.clear();
    setTimeout(() => this.#connect(), Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LAST_RETRY_MS));
    this.#listener.onClose();
  }

  /** @param {() => unknown} step */
  #enqueue(step) {
    this.#inbox = this.#inbox.then(step).then(() => {}, reportError);
  }

  /** @param {{type: string, topic: string, frame?: Uint8Array<ArrayBuffer>, text: string}} message */
  async #deliver({ type, topic, frame: packed, text }) {
    if (type === "begun") return this.#unread--;
    if (packed) {
      const frame = await readFrame(packed.buffer);
      if (frame.kind === FINAL || frame.kind === ANSWER) this.#onEnding(topic, frame.id);
      this.#listener.onFrame(frame);
    }
    if (!text) return;
    const ending = JSON.parse(text);
    if (ending.type === "error") this.#onEnding(topic, ending.id);
    this.#listener.onText(reworded(ending));
  }

  /**
   * @param {string} topic
   * @param {number} id
   */
  #onEnding(topic, id) {
    if (this.#working.get(topic) === id) this.#working.delete(topic);
    this.#strikes.delete(topic);
    this.#failures = 0;
  }
}
