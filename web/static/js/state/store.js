/** @import { OptionValues } from "./option-values.js" */
/** @import { Changes } from "./options.js" */
/** @import { Others } from "./others.js" */
/** @import { Kernel, Machine, Options, Refusal, Scene, Settings, Shown, State } from "./types.js" */
import { boot } from "./boot.js";
import { defaultKernel, writeKernel } from "./kernels.js";
import { readWindow } from "./link.js";
import { defaultMachine, fittedTo, machineOf, membersOf, offers, withFields } from "./machines.js";
import { changed, declared, optionIn, pick } from "./options.js";
import { alike, wantedOthers } from "./others.js";
import { same } from "./same.js";
import { readSettings, writeSettings } from "./settings.js";
import { isUnfinished } from "./suited.js";
import { inUnitsOf, unitless } from "./units.js";

/**
 * @typedef {"scene" | "options" | "hand" | "picture" | "settled" | "status" | "queue" | "look"} Change
 * `picture` follows every change of what is drawn, and `settled` only a final picture. `look` is colours and sizes.
 * @typedef {"working" | "ready" | "refused" | "offline"} Status
 *
 * @typedef {object} Hand What the user is in the middle of, which no link keeps.
 * @property {"add" | "spray" | "move" | "relabel" | "erase" | null} tool
 * @property {number} hovered The training point under the mouse, or −1.
 * @property {Settings | null} trial Settings to preview.
 */

/** The page's one state: what the user asked for, and what is on the screen. */
export class Store {
  /** @type {Status} */
  status = "working";
  /** @type {Refusal | null} */
  refusal = null;
  /** @type {string[]} The questions that wait for their turn on the server, with "" for the pictures. */
  queued = [];
  /** @type {Hand} */
  hand = { tool: null, hovered: -1, trial: null };
  /** @type {Shown | null} */
  #shown = null;
  /** @type {Others} */
  #others = { instead: null, beside: null };
  /** @type {Map<string, Kernel>} Each kernel as it was last trained. */
  #kernels = new Map();
  /** @type {Map<string, Machine | undefined>} And each machine. */
  #machines = new Map();
  /** The last scene that was trained to the end. */
  #settled;
  #events = new EventTarget();

  /** @param {State} state */
  constructor({ scene, options }) {
    /** What the controls say, which may yet be refused. */
    this.scene = scene;
    /** The last scene that the service drew, with any points that the user has edited since. Links hold this one. */
    this.accepted = this.#settled = scene;
    this.options = this.#admit(options, scene);
  }

  /** The latest picture of a scene's own model. */
  get shown() {
    return this.#shown;
  }

  /** The model that is drawn in its place. One of a like scene stays until its successor comes, so a drag is steady. */
  get instead() {
    const [other, shown] = [this.#others.instead, this.#shown];
    if (!other || !shown || shown.bare) return null;
    return same(other.scene, shown.scene) || (!other.variant.settings && this.resembles(other.scene)) ? other : null;
  }

  /** The model that is drawn over it, or why there is none. */
  get beside() {
    const other = this.#others.beside;
    const fits = !other?.picture || same(other.picture.window, this.picture?.window);
    return fits && same(other?.scene.data, this.#shown?.scene.data) ? other : null;
  }

  /** What both views draw. */
  get picture() {
    return this.instead?.picture ?? this.#shown?.picture ?? null;
  }

  get wanted() {
    return wantedOthers(this.options, this.hand.trial);
  }

  /** What the service needs to know of the options to draw. */
  get view() {
    const window = readWindow(this.options.window) ?? undefined;
    const lift = this.option("lift");
    const [members, member, { beside }] = [membersOf(this.scene).length, this.option("member"), this.wanted];
    return {
      height: lift === "height",
      upright: lift === undefined,
      test: this.option("test") || this.scene.data.test !== undefined,
      window,
      ...((this.option("slack") || this.option("tab") === "loss") && { slack: true }),
      ...(members > 0 && (member === undefined || member >= members ? { together: true } : { machine: member })),
      // Another kind of machine may have its plane in the same lift.
      ...(beside?.settings && machineOf(beside.settings) !== machineOf(this.scene) && { beside }),
    };
  }

  /** What a figure needs to be the picture on the screen, but for the camera. */
  get figure() {
    const { instead, beside } = this;
    const others = { instead: instead?.variant, beside: beside?.picture && beside.variant };
    const scene = instead?.scene ?? this.#shown?.bare ?? this.accepted;
    return { scene, view: { ...this.view, ...others, hidden: !this.withModel } };
  }

  get withModel() {
    return this.option("model") !== "hidden" && !this.#shown?.bare;
  }

  /** Whether the points alone are drawn, for a hard margin that this very scene lacks. */
  get inseparable() {
    return Boolean(this.#shown?.bare) && this.#shown?.scene === this.scene;
  }

  /** The training point that is marked in both views, or −1. */
  get pointed() {
    return this.hand.hovered >= 0 ? this.hand.hovered : (this.option("point") ?? -1);
  }

  /**
   * @template {keyof OptionValues} Name
   * @param {Name} name
   */
  option(name) {
    return optionIn(this.options, name);
  }

  /** @param {string} name A family, whose kernel is as it was left, so that coming back loses no formula. */
  kernelOf(name) {
    return this.#kernels.get(name) ?? defaultKernel(name);
  }

  /** @param {string} name A family of machines, which is also as it was left. */
  machineOf(name) {
    return this.#machines.has(name) ? this.#machines.get(name) : defaultMachine(name);
  }

  /** @param {Scene} scene Whether the finished picture on the screen is of one like it. */
  resembles(scene) {
    return this.#shown?.final === true && alike(scene, this.#shown.scene);
  }

  /**
   * Calls a listener after any of the changes, until the signal aborts.
   * @param {Change | Change[]} changes
   * @param {() => void} listener
   * @param {AbortSignal} [signal]
   */
  on(changes, listener, signal) {
    for (const change of [changes].flat()) this.#events.addEventListener(change, listener, { signal });
  }

  /**
   * Calls a listener with an option's value, now and whenever it changes.
   * @template {keyof OptionValues} Name
   * @param {Name} name
   * @param {(value: OptionValues[Name]) => void} listener
   * @param {AbortSignal} [signal]
   */
  follow(name, listener, signal) {
    this.#track(
      "options",
      () => [this.options[name]],
      () => listener(this.option(name)),
      signal,
    );
  }

  /**
   * Calls a listener now, and whenever the model is hidden or shown, or is found not to exist.
   * @param {() => void} listener
   * @param {AbortSignal} [signal]
   */
  followModel(listener, signal) {
    this.#track(["options", "picture"], () => [this.withModel], listener, signal);
  }

  /**
   * Calls a listener now, and whenever some parts of the scene change. A slider then redraws no other controls.
   * @param {(keyof Scene)[]} parts
   * @param {() => void} listener
   */
  followScene(parts, listener) {
    this.#track("scene", () => parts.map((part) => this.scene[part]), listener);
  }

  /**
   * Calls a listener now, and after any of the changes that replaces one of some values.
   * @param {Change | Change[]} changes
   * @param {() => unknown[]} read
   * @param {() => void} listener
   * @param {AbortSignal} [signal]
   */
  #track(changes, read, listener, signal) {
    let known = read();
    const check = () => {
      const before = known;
      known = read();
      if (known.some((value, i) => value !== before[i])) listener();
    };
    this.on(changes, check, signal);
    listener();
  }

  /** @param {Change} change */
  announce(change) {
    this.#events.dispatchEvent(new Event(change));
  }

  /**
   * Changes parts of the scene as the user does, and options with it.
   * @param {Partial<Scene>} parts
   * @param {Changes} [changes]
   */
  setScene(parts, changes = {}) {
    const [before, scene, { pin, tab }] = [this.scene, { ...this.scene, ...parts }, this.options];
    if (scene.data !== before.data || machineOf(scene) !== machineOf(before))
      scene.machine = fittedTo(scene.machine, scene.data);
    // Settings that come with a C were chosen for this scene. Any others were for the data before.
    if (!("C" in parts)) {
      if (scene.data.name !== before.data.name && !scene.data.points)
        scene.machine = withFields(scene.machine, { threshold: undefined });
      Object.assign(scene, inUnitsOf(scene, before));
    }
    if (!scene.machine) delete scene.machine;
    /** @type {Changes} A solver's step means nothing to another fit. */
    const implied = alike(scene, before) ? {} : { iteration: undefined };
    if (!same(membersOf(scene), membersOf(before))) implied.member = undefined;
    // A curve through the points means nothing beside a boundary between them.
    if (machineOf(scene).task !== machineOf(before).task) implied.pin = undefined;
    // Scaling that comes with new data is as needful to the pin.
    else if (pin && scene.data !== before.data && scene.standardize !== before.standardize) {
      implied.pin = writeSettings({ ...readSettings(pin), standardize: scene.standardize });
    }
    if (scene.kernel.name !== before.kernel.name || (changes.tab ?? tab) !== tab) {
      const others = boot.tables.families.filter(({ name }) => name !== scene.kernel.name);
      const kept = others.map(({ name }) => this.kernelOf(name)).filter((k) => !same(k, defaultKernel(k.name)));
      implied.kernels = kept.map(writeKernel).join("|") || undefined;
    }
    this.replace({ scene, options: changed(this.options, { ...implied, ...changes }) });
  }

  /** @param {Changes} changes */
  setOptions(changes) {
    this.setScene({}, changes);
  }

  /** @param {State} state */
  replace({ scene, options: given }) {
    const [before, options] = [this.scene, this.#admit(given, scene)];
    const [sceneChanged, optionsChanged] = [!same(scene, before), !same(options, this.options)];
    if (optionsChanged) this.options = options;
    if (sceneChanged) {
      this.scene = scene;
      const { data, standardize, kernel, machine, C } = scene;
      if (data.points && kernel === before.kernel && same(machine, before.machine) && C === before.C)
        this.accepted = { ...this.accepted, data, standardize };
      if (same(scene, this.accepted)) this.accepted = scene;
      if (this.#shown && isUnfinished(scene)) this.show(null);
      this.announce("scene");
    }
    if (optionsChanged) this.announce("options");
  }

  /** @param {Partial<Hand>} parts */
  setHand(parts) {
    if (same({ ...this.hand, ...parts }, this.hand)) return;
    this.hand = { ...this.hand, ...parts };
    this.announce("hand");
  }

  /** @param {Shown | null} shown From the trainer. A drawing that lacks a class has no model. */
  show(shown) {
    this.#shown = isUnfinished(this.scene) ? null : shown;
    if (this.#shown && shown) {
      if (shown.scene === this.scene || this.accepted.data !== this.scene.data) this.accepted = shown.scene;
      if (shown.final) this.#settled = shown.scene;
      if (shown.final) this.#kernels.set(shown.scene.kernel.name, shown.scene.kernel);
      if (shown.final) this.#machines.set(machineOf(shown.scene).name, unitless(shown.scene));
    }
    this.announce("picture");
    if (this.#shown?.final) this.announce("settled");
  }

  /**
   * @template {keyof Others} Slot
   * @param {Slot} slot
   * @param {Others[Slot]} other From the trainer.
   */
  showOther(slot, other) {
    if (other === this.#others[slot]) return;
    this.#others[slot] = other;
    this.announce("picture");
  }

  /**
   * @param {Status} status
   * @param {Refusal | null} [refusal]
   */
  setStatus(status, refusal = null) {
    if (status === this.status && refusal === this.refusal) return;
    // A fit may fail after its first drafts.
    if (refusal && this.#shown?.final === false && !this.scene.data.points) this.accepted = this.#settled;
    this.status = status;
    this.refusal = refusal;
    this.announce("status");
  }

  /** @param {string[]} topics */
  setQueued(topics) {
    this.queued = topics;
    this.announce("queue");
  }

  /**
   * @param {Options} options Those of a panel that is closed, or that does not apply, are dropped.
   * @param {Scene} scene
   */
  #admit(options, scene) {
    const tab = optionIn(options, "tab");
    /** @type {string | undefined} */
    const open = tab && offers(scene, tab) ? tab : undefined;
    const kept = pick(options, (name) =>
      name === "tab" ? open === tab : [undefined, open].includes(declared(name)?.panel),
    );
    for (const text of kept.kernels?.split("|") ?? []) {
      const { kernel } = readSettings(text);
      if (kernel.name !== this.scene.kernel.name) this.#kernels.set(kernel.name, kernel);
    }
    return kept;
  }
}
