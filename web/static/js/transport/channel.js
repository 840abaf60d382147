/** @import { Listener } from "./types.js" */
import { boot, serverUrl } from "../state/boot.js";
import { readFrame } from "./frame.js";

const FIRST_RETRY_MS = 150;
const LAST_RETRY_MS = 2000;
/** After so many failures in a row, the server is not just restarting. */
const EAGER_RETRIES = 30;
const SLOW_RETRY_MS = 6000;
/** A connection that lasted this long was no failure. */
const STEADY_MS = 3000;
/** After this much silence the server is asked for a sign of life. */
const QUIET_MS = 10000;
/** How long that sign, or a handshake, may take. It doubles with each miss, in case the link is only slow. */
const FIRST_PATIENCE_MS = 5000;
const LAST_PATIENCE_MS = 40000;
/** After so many characters the server is asked for a receipt, which keeps a slow link from building a backlog. */
const RECEIPT_EVERY = 16000;

/** A websocket that notices when it is dead, reconnects by itself and delivers its messages decoded, in order. */
export class Channel {
  /** @type {WebSocket | null} */
  #socket = null;
  #query;
  #listener;
  #failures = 0;
  #openedAt = Infinity;
  #patience = FIRST_PATIENCE_MS;
  /** @type {number | undefined} The next step: to connect, to probe or to give up. */
  #timer;
  #unreceipted = 0;
  /** When the receipt that is awaited was asked for. */
  #askedAt = -Infinity;
  #inbox = Promise.resolve();
  #life = new AbortController();

  /**
   * @param {Record<string, string>} query Read anew for each connection.
   * @param {Listener} listener
   */
  constructor(query, listener) {
    this.#query = query;
    this.#listener = listener;
    const { signal } = this.#life;
    addEventListener("online", () => this.#wake(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake(), { signal });
    this.#connect();
  }

  get open() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /** It does not go by `bufferedAmount`, which in Firefox may never return to 0. Nor does it wait for ever. */
  get sending() {
    return performance.now() - this.#askedAt < QUIET_MS;
  }

  /** @param {object} message Dropped unless the channel is open. */
  send(message) {
    if (!this.open) return;
    const text = JSON.stringify(message);
    this.#socket?.send(text);
    this.#unreceipted += text.length;
    if (this.#unreceipted < RECEIPT_EVERY) return;
    [this.#unreceipted, this.#askedAt] = [0, performance.now()];
    this.send({ ping: true });
  }

  /** Gives up a connection that broke or went silent, and makes another soon. */
  reconnect() {
    if (this.#life.signal.aborted) return;
    this.#failures = performance.now() - this.#openedAt > STEADY_MS ? 0 : this.#failures + 1;
    this.#drop();
    const eager = Math.min(FIRST_RETRY_MS * 2 ** this.#failures, LAST_RETRY_MS);
    // The jitter keeps a whole hall from coming back in the same instant.
    this.#after((this.#failures < EAGER_RETRIES ? eager : SLOW_RETRY_MS) * (0.5 + Math.random()), this.#connect);
    this.#listener.onClose();
  }

  /** Ends the channel for good. */
  close() {
    this.#life.abort();
    this.#drop();
  }

  #drop() {
    clearTimeout(this.#timer);
    this.#socket?.close();
    this.#socket = null;
    this.#openedAt = Infinity;
    [this.#unreceipted, this.#askedAt] = [0, -Infinity];
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} step
   */
  #after(milliseconds, step) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => step.call(this), milliseconds);
  }

  #connect() {
    const socket = new WebSocket(serverUrl("ws", { ...this.#query, lang: boot.lang }).href.replace(/^http/, "ws"));
    this.#socket = socket;
    this.#after(this.#patience, this.#giveUp);
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      this.#openedAt = performance.now();
      this.#after(QUIET_MS, this.#probe);
      this.#listener.onOpen();
    };
    // A server's last words may still be in the inbox.
    socket.onclose = () => this.#enqueue(() => socket === this.#socket && this.reconnect());
    socket.onmessage = ({ data }) => this.#enqueue(() => this.#deliver(socket, data));
  }

  /** A phone that slept, or changed network, may hold a socket whose other end is long gone. */
  #wake() {
    this.#failures = 0;
    this.#patience = FIRST_PATIENCE_MS;
    if (this.open) this.#probe();
    else if (!this.#socket) this.#connect();
  }

  #probe() {
    this.send({ ping: true });
    this.#after(this.#patience, this.#giveUp);
  }

  #giveUp() {
    this.#patience = Math.min(2 * this.#patience, this.open ? LAST_PATIENCE_MS : 2 * FIRST_PATIENCE_MS);
    this.reconnect();
  }

  /** @param {() => unknown} step */
  #enqueue(step) {
    this.#inbox = this.#inbox.then(step).then(() => {}, reportError);
  }

  /**
   * @param {WebSocket} socket
   * @param {string | ArrayBuffer} data
   */
  async #deliver(socket, data) {
    const frame = typeof data === "string" ? null : await readFrame(data);
    if (socket !== this.#socket) return;
    this.#after(QUIET_MS, this.#probe);
    if (frame) return this.#listener.onFrame(frame);
    const message = JSON.parse(String(data));
    if (message.type !== "pong") return this.#listener.onText(message);
    this.#patience = FIRST_PATIENCE_MS;
    this.#askedAt = -Infinity;
  }
}
