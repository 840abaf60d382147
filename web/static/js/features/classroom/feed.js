/** @import { Frame } from "../../transport/frame.js" */
/** @import { Data, Options, Scene, Shown } from "../../state/types.js" */
import { withFields } from "../../state/machines.js";
import { ANSWER, FINAL } from "../../transport/frame.js";
import { BARE } from "./options.js";

/**
 * @typedef {"connecting" | "open" | "unknown" | "full" | "ended"} Door How the last attempt to enter went.
 * @typedef {Shown & {options: Options}} Slide
 */

/** @type {Record<string, Door>} */
const REFUSALS = { "error.room.unknown": "unknown", "error.room.full": "full", "error.room.ended": "ended" };

/** What a room sends, put together. It sends "door", "slide", "poll" and "attended" when those fields change. */
export class Feed extends EventTarget {
  /** @type {Door} */
  door = "connecting";
  /** @type {Slide | null} */
  slide = null;
  /** @type {{question: string, counts?: number[]}} */
  poll = { question: "" };
  /** Whether a presenter is in the room. */
  attended = true;
  #query;
  #channel;
  /** @type {Data} */
  #data = {};
  /** @type {{scene: Omit<Scene, "data">, options: Options | null} | null} What the next picture is of. */
  #head = null;

  /**
   * @param {import("../../transport/types.js").Transport} transport
   * @param {string} code
   * @param {string} pin Of the room that was entered before, if any. No other room with its code will do.
   */
  constructor(transport, code, pin) {
    super();
    this.#query = { room: code, pin, full: "1" };
    this.#channel = transport.open(this.#query, {
      onOpen: () => {},
      onClose: () => this.door === "open" && this.#setDoor("connecting"),
      onFrame: (frame) => this.#onFrame(frame),
      onText: (message) => this.#onText(message),
    });
  }

  get pin() {
    return this.#query.pin;
  }

  /** @param {{question: string, device: string, choice: number}} answer */
  answer(answer) {
    this.#channel.send({ answer });
  }

  close() {
    this.#channel.close();
  }

  /** @param {Door} door */
  #setDoor(door) {
    this.door = door;
    if (door === "ended") this.close();
    if (door !== "open") this.#setPoll({ question: "" });
    this.dispatchEvent(new Event("door"));
  }

  /** @param {Feed["poll"]} poll */
  #setPoll(poll) {
    this.poll = poll;
    this.dispatchEvent(new Event("poll"));
  }

  /** @param {Slide} slide */
  #setSlide(slide) {
    this.slide = slide;
    this.dispatchEvent(new Event("slide"));
  }

  /** @param {any} message */
  #onText(message) {
    if (message.type === "welcome") {
      this.#query.pin = message.pin;
      this.#head = null;
      this.#setDoor("open");
    } else if (message.type === "scene") this.#head = message;
    else if (message.type === "poll") this.#setPoll(message);
    else if (message.type === "presence") {
      this.attended = message.presenter;
      this.dispatchEvent(new Event("attended"));
    } else if (message.type === "options" && this.slide && this.#head) {
      // Options belong to a picture on this connection, and not to one from before a restart.
      this.#setSlide({ ...this.slide, options: message.options ?? {} });
    } else if (message.type === "error" && this.door !== "open") this.#setDoor(REFUSALS[message.code] ?? "connecting");
    else if (message.code === "error.room.ended") this.#setDoor("ended");
  }

  /** @param {Frame} frame */
  #onFrame({ kind, value }) {
    if (kind === ANSWER) this.#data = value;
    else if (this.#head) {
      const [scene, options] = [{ data: this.#data, ...this.#head.scene }, this.#head.options ?? {}];
      const hard = options[BARE] && {
        scene: { ...scene, machine: withFields(scene.machine, { hard: true }) },
        bare: scene,
      };
      this.#setSlide({ scene, options, picture: value, final: kind === FINAL, ...hard });
    }
  }
}
