/** @import { Line, Transport } from "./types.js" */
/** @import { Frame } from "./frame.js" */
/** @import { Refusal, Scene } from "../state/types.js" */
import { ANSWER, FINAL } from "./frame.js";

/** A request gets this long to show something before a newer one cancels it. */
const TURN_MS = 80;
/** A picture is always drafted, queued or refused well within this, so the connection must be dead. */
const SILENCE_MS = 12000;
const BUSY_RETRY_MS = 1500;

/**
 * @typedef {object} Job
 * @property {{scene: Scene, ask?: string, view?: object, args?: object}} request
 * @property {(value: any, last: boolean) => void} onValue
 * @property {(refusal: Refusal) => void} onRefusal
 *
 * @typedef {object} Lane The requests on one topic. Only the newest is sure to be answered.
 * @property {Job | null} waiting
 * @property {Map<number, Job>} sent
 * @property {number} [turn] The timer that ends the latest request's turn.
 * @property {number} [queued] The id of a request that the server has yet to find room for.
 */

/** Sends requests no faster than they are answered, and again after a lost connection. */
export class Client {
  /** @type {Map<string, Lane>} */
  #lanes = new Map();
  /** @type {Line | null} */
  #channel = null;
  /** @type {Scene | null} The scene that the server assumes when a question names none. */
  #subject = null;
  #lastId = 0;
  /** @type {number | undefined} */
  #watchdog;
  #transport;
  #onConnection;
  #onQueue;
  /** @type {Record<string, string>} */
  #query = {};

  /**
   * @param {Transport} transport
   * @param {(connected: boolean) => void} onConnection
   * @param {(topics: string[]) => void} onQueue Told which topics wait for their turn on the server.
   */
  constructor(transport, onConnection, onQueue) {
    this.#onQueue = onQueue;
    this.#transport = transport;
    this.#onConnection = onConnection;
  }

  /** @param {Job} job Supersedes the earlier jobs that ask the same question, or that ask for pictures. */
  submit(job) {
    const topic = job.request.ask ?? "";
    /** @type {Lane} */
    const lane = this.#lanes.get(topic) ?? { waiting: null, sent: new Map() };
    this.#lanes.set(topic, lane);
    lane.waiting = job;
    this.connect();
    if (lane.turn === undefined) this.#advance(lane);
  }

  /** Sends the picture that waits its turn, since no newer one is coming. */
  hurry() {
    const lane = this.#lanes.get("");
    if (lane?.waiting) this.#advance(lane);
  }

  /** @param {string} topic A question's name, or "" for pictures. */
  cancel(topic) {
    const lane = this.#lanes.get(topic);
    if (!lane) return;
    if (lane.sent.size > 0) this.#channel?.send({ id: ++this.#lastId, ask: topic, cancel: true });
    lane.waiting = null;
    lane.sent.clear();
    this.#advance(lane);
    this.#markQueued(lane, undefined);
  }

  /** @param {string} seat A room's seat, which gives this page's requests a presenter's reserve, or "". */
  present(seat) {
    this.#query.seat = seat;
    this.#channel?.send({ seat });
  }

  /** Opens the session, if it is not open yet. */
  connect() {
    this.#channel ??= this.#transport.open(this.#query, {
      onOpen: () => {
        this.#onConnection(true);
        for (const lane of this.#lanes.values()) this.#advance(lane);
      },
      onClose: () => {
        this.#subject = null;
        this.#heard();
        for (const lane of this.#lanes.values()) {
          lane.waiting ??= [...lane.sent.values()].at(-1) ?? null;
          lane.sent.clear();
          this.#markQueued(lane, undefined);
        }
        this.#onConnection(false);
      },
      onFrame: (frame) => this.#receive(frame),
      onText: (message) => (message.type === "error" ? this.#refuse(message) : this.#note(message)),
    });
  }

  /** @param {Lane} lane */
  #advance(lane) {
    clearTimeout(lane.turn);
    lane.turn = undefined;
    const job = lane.waiting;
    if (!job || !this.#channel?.open) return;
    lane.turn = setTimeout(() => this.#advance(lane), TURN_MS);
    if (this.#channel.sending && lane.sent.size > 0) return;
    const { scene, ask } = job.request;
    lane.waiting = null;
    lane.sent.set(++this.#lastId, job);
    const unsaid = ask && scene === this.#subject;
    this.#channel.send({ id: this.#lastId, ...job.request, scene: unsaid ? undefined : scene, notify: true });
    this.#subject = scene;
    if (!ask) this.#watchdog ??= setTimeout(() => this.#checkSilence(), SILENCE_MS);
  }

  #heard() {
    clearTimeout(this.#watchdog);
    this.#watchdog = undefined;
  }

  #checkSilence() {
    this.#heard();
    if (this.#lanes.get("")?.sent.size) this.#channel?.reconnect();
  }

  /**
   * Finds the job that a message answers, and forgets those that it overtook.
   * @param {number} id
   * @param {boolean} last
   */
  #claim(id, last) {
    this.#heard();
    for (const lane of this.#lanes.values()) {
      const job = lane.sent.get(id);
      if (!job) continue;
      for (const other of lane.sent.keys()) if (other < id || (last && other === id)) lane.sent.delete(other);
      const superseded = lane.waiting !== null || [...lane.sent.keys()].some((other) => other > id);
      if (lane.sent.size <= (last ? 0 : 1)) this.#advance(lane);
      return { lane, job, superseded };
    }
    return null;
  }

  /** @param {Frame} frame */
  #receive({ id, kind, value }) {
    const last = kind === FINAL || kind === ANSWER;
    this.#claim(id, last)?.job.onValue(value, last);
  }

  /** @param {{id: number, type: string}} message */
  #note({ id, type }) {
    for (const lane of this.#lanes.values()) {
      if (type === "started" && lane.queued === id) this.#markQueued(lane, undefined);
      if (type !== "waiting" || !lane.sent.has(id)) continue;
      this.#heard();
      this.#markQueued(lane, id);
    }
  }

  /**
   * @param {Lane} lane
   * @param {number | undefined} id
   */
  #markQueued(lane, id) {
    if (lane.queued === id) return;
    lane.queued = id;
    this.#onQueue([...this.#lanes].filter(([, { queued }]) => queued !== undefined).map(([topic]) => topic));
  }

  /** @param {Refusal & {id: number}} refusal */
  #refuse(refusal) {
    this.#subject = null;
    const claim = this.#claim(refusal.id, true);
    if (!claim || claim.superseded) return;
    const { lane, job } = claim;
    if (refusal.code === "error.busy") {
      lane.waiting = job;
      setTimeout(() => lane.waiting === job && this.#advance(lane), BUSY_RETRY_MS);
    }
    job.onRefusal(refusal);
  }
}
