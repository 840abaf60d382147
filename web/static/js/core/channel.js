/** @import { Frame } from "./frame.js" */
import { boot, serverUrl } from "./boot.js";
import { readFrame } from "./frame.js";

const FIRST_RETRY_MS = 150;
const LAST_RETRY_MS = 2000;

/**
 * @typedef {object} Listener
 * @property {() => void} onOpen
 * @property {() => void} onClose
 * @property {(frame: Frame) => void} onFrame
 * @property {(message: any) => void} onText
 */

/** A websocket that reconnects by itself and delivers its messages decoded, in order. */
export class Channel {
  /** @type {WebSocket | null} */
  #socket = null;
  #url;
  #listener;
  #retryMs = FIRST_RETRY_MS;
  /** @type {number | undefined} */
  #timer;
  #inbox = Promise.resolve();

  /**
   * @param {Record<string, string>} query
   * @param {Listener} listener
   */
  constructor(query, listener) {
    this.#url = serverUrl("ws", { ...query, lang: boot.lang }).href.replace(/^http/, "ws");
    this.#listener = listener;
    this.#connect();
  }

  get open() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /** Whether something that was sent has yet to leave this device. */
  get sending() {
    return (this.#socket?.bufferedAmount ?? 0) > 0;
  }

  /** @param {object} message Dropped unless the channel is open. */
  send(message) {
    if (this.open) this.#socket?.send(JSON.stringify(message));
  }

  /** Gives up a connection that broke or went silent, and makes another soon. */
  reconnect() {
    this.close();
    this.#listener.onClose();
    // The jitter keeps a whole hall from coming back in the same instant.
    this.#timer = setTimeout(() => this.#connect(), this.#retryMs * (0.5 + Math.random()));
    this.#retryMs = Math.min(2 * this.#retryMs, LAST_RETRY_MS);
  }

  close() {
    clearTimeout(this.#timer);
    this.#socket?.close();
    this.#socket = null;
  }

  #connect() {
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      this.#retryMs = FIRST_RETRY_MS;
      this.#listener.onOpen();
    };
    socket.onclose = () => socket === this.#socket && this.reconnect();
    socket.onmessage = ({ data }) => {
      this.#inbox = this.#inbox.then(() => this.#deliver(socket, data)).catch(reportError);
    };
  }

  /**
   * @param {WebSocket} socket
   * @param {string | ArrayBuffer} data
   */
  async #deliver(socket, data) {
    const frame = typeof data === "string" ? null : await readFrame(data);
    if (socket !== this.#socket) return;
    if (frame) this.#listener.onFrame(frame);
    else this.#listener.onText(JSON.parse(String(data)));
  }
}
