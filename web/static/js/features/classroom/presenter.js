/** @import { App } from "../app.js" */
/** @import { Options, Scene } from "../../state/types.js" */
import { same } from "../../state/same.js";
import { BARE, shared } from "./options.js";

/** A hall shares one access point, so it gets no more than ten updates a second. */
const UPDATE_GAP_MS = 100;
const BUSY_RETRY_MS = 1500;

/**
 * @typedef {{code: string, token: string, pin: string, seat: string}} Keys
 * @typedef {{id: string, choices: number, shown: boolean}} Question
 */

/**
 * Sends the page's state to a room, and brings the room back if the server forgets it.
 * The page keeps its own pictures, so nothing that befalls the room disturbs the projector.
 * It sends "change" when any of its fields does.
 */
export class Presenter extends EventTarget {
  connected = false;
  joined = 0;
  answered = 0;
  /** @type {{question: string, counts?: number[]}} */
  poll = { question: "" };
  /** Why the room cannot be brought back, if the server has said. */
  problem = "";
  #store;
  #transport;
  #keys;
  #channel;
  #life = new AbortController();
  /** @type {{scene?: Scene, view?: object, options?: Options}} */
  #sent = {};
  /** @type {Question | null} */
  #question = null;
  #lastId = 0;
  /** @type {number | undefined} */
  #pause;

  /**
   * @param {App} app
   * @param {Keys} keys
   */
  constructor({ store, transport }, keys) {
    super();
    this.#transport = transport;
    this.#store = store;
    this.#keys = keys;
    this.#channel = transport.open(
      { room: keys.code, pin: keys.pin, seat: keys.seat, full: "1" },
      {
        onOpen: () => {},
        onClose: () => this.#update({ connected: false }),
        onFrame: () => {},
        onText: (message) => this.#receive(message),
      },
    );
    // One gesture may change the scene and the options in turn, and they must leave together.
    store.on(["scene", "options", "status", "settled"], () => queueMicrotask(() => this.#publish()), this.signal);
  }

  get code() {
    return this.#keys.code;
  }

  /** Aborts when the class ends. */
  get signal() {
    return this.#life.signal;
  }

  /** @param {Question | null} question What to collect answers to. */
  ask(question) {
    this.#question = question;
    if (this.connected) this.#send({ poll: question ?? {} });
  }

  async end() {
    await this.#request("rooms/end");
    this.#stop();
  }

  #stop() {
    this.#channel.close();
    this.#life.abort();
  }

  /** @param {string} path */
  #request(path) {
    return this.#transport.call(path, {}, JSON.stringify({ token: this.#keys.token }));
  }

  /** @param {object} message */
  #send(message) {
    this.#channel.send({ token: this.#keys.token, ...message });
  }

  /** @param {Partial<Pick<Presenter, "connected" | "joined" | "answered" | "poll" | "problem">>} fields */
  #update(fields) {
    Object.assign(this, fields);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {any} message */
  #receive(message) {
    if (message.type === "welcome") {
      this.#sent = {};
      this.#update({ connected: true, problem: "" });
      this.ask(this.#question);
      this.#publish();
    } else if (message.type === "count") this.#update({ joined: message.joined, answered: message.answered });
    else if (message.type === "poll") this.#update({ poll: message });
    else if (message.code === "error.room.ended") this.#stop();
    else if (message.code === "error.room.unknown") this.#reopen();
    else if (message.code === "error.busy" && message.id === this.#lastId) {
      this.#sent = {};
      this.#rest(BUSY_RETRY_MS);
    }
  }

  async #reopen() {
    try {
      await this.#request("rooms");
    } catch (error) {
      if (error instanceof Error && error.cause) this.#update({ problem: error.message });
    }
  }

  #publish() {
    if (!this.connected || this.#pause !== undefined) return;
    if (this.#channel.sending) return this.#rest(UPDATE_GAP_MS);
    const { view, status, shown } = this.#store;
    // While a scene is refused, the class keeps the picture that the presenter keeps.
    const kept = status === "refused" ? shown : null;
    const scene = kept?.bare ?? kept?.scene ?? this.#store.scene;
    const options = shared({ ...this.#store.options, ...(kept?.bare && { [BARE]: "1" }) });
    const retrain = scene !== this.#sent.scene || !same(view, this.#sent.view);
    if (!retrain && same(options, this.#sent.options)) return;
    this.#send(retrain ? { id: ++this.#lastId, scene, view, options } : { options });
    this.#sent = { scene, view, options };
    this.#rest(UPDATE_GAP_MS);
  }

  /** @param {number} milliseconds */
  #rest(milliseconds) {
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => {
      this.#pause = undefined;
      this.#publish();
    }, milliseconds);
  }
}
