/** @import { State } from "../../state/types.js" */
/** @import { App } from "../app.js" */
/** @import { Kept } from "./storage.js" */
import { boot } from "../../state/boot.js";
import { withPersonal } from "../../state/options.js";
import { same } from "../../state/same.js";
import { find } from "../../widgets/dom.js";
import { codeInAddress, roomUrl } from "./code.js";
import { Feed } from "./feed.js";
import { BARE, led, merged } from "./options.js";

/** Shows a room's slides in the page until the student changes something. It sends "change". */
export class Follower extends EventTarget {
  /** Whether the student is exploring privately. */
  away = true;
  #app;
  #membership;
  #life = new AbortController();
  /** @type {Set<string>} The options that the student has taken over. */
  #held = new Set();
  /** @type {State} The state as it was last seen, so that the student's changes stand out. */
  #known;
  #applying = false;
  /** @type {string | undefined} The presenter's card, rise, point and probe, as they were last shown. */
  #cue;

  /**
   * @param {App} app
   * @param {Kept} membership Holds the room's code and pin.
   */
  constructor(app, membership) {
    super();
    this.#app = app;
    this.#membership = membership;
    this.#known = this.#state();
    /** @type {string} */
    this.code = membership.value.code;
    this.feed = new Feed(app.transport, this.code, membership.value.pin);
    this.feed.addEventListener("slide", () => this.#apply());
    this.feed.addEventListener("poll", () => this.#announce());
    this.feed.addEventListener("attended", () => this.#announce());
    this.feed.addEventListener("door", () => this.#onDoor());
    const { signal } = this;
    app.store.on(["scene", "options"], () => this.#onChange(), signal);
    addEventListener("popstate", () => codeInAddress() === this.code && this.rejoin(), { signal });
    anchorLinks();
    if (codeInAddress() !== null) this.rejoin();
  }

  /** Aborts when the student leaves. */
  get signal() {
    return this.#life.signal;
  }

  /** Whether the student has turned the 3D view. */
  get turned() {
    return this.#held.has("cam");
  }

  rejoin() {
    this.away = false;
    this.#held.clear();
    this.#app.address.frozen = true;
    this.#app.trainer.paused = true;
    this.#known = this.#state();
    this.#writeAddress();
    this.#apply();
  }

  leave() {
    this.feed.close();
    this.#membership.value = null;
    this.#breakAway();
    this.#life.abort();
  }

  #state() {
    const { scene, options } = this.#app.store;
    return { scene, options };
  }

  #announce() {
    this.dispatchEvent(new Event("change"));
  }

  #writeAddress() {
    const own = withPersonal({}, this.#app.store.options);
    if (location.href !== roomUrl(this.code, own)) history.replaceState(null, "", roomUrl(this.code, own));
    const language = find("#language", HTMLAnchorElement);
    language.href = roomUrl(this.code, { ...own, lang: boot.otherLang });
  }

  #onDoor() {
    const { door, pin, slide } = this.feed;
    if (door === "open") this.#membership.value = { ...this.#membership.value, pin };
    if (door === "ended") {
      this.#membership.value = null;
      this.#breakAway();
    }
    // With nothing from the room to show, the page draws for itself.
    if (!this.away && !slide && door !== "connecting") this.#app.trainer.paused = door === "open";
    this.#announce();
  }

  #apply() {
    const { store, trainer } = this.#app;
    const { slide } = this.feed;
    if (slide && !this.away) {
      const { scene, picture, final, bare } = slide;
      const { [BARE]: _, ...options } = slide.options;
      const cue = JSON.stringify([options.card, options.step, options.rise, options.point, options.probe]);
      // Only the camera stays the student's when the presenter moves on.
      if (cue !== this.#cue) this.#held = new Set(this.turned ? ["cam"] : []);
      this.#cue = cue;
      trainer.paused = true;
      this.#applying = true;
      store.replace({ scene, options: merged(options, store.options, this.#held) });
      trainer.relay(picture, final, bare);
      this.#applying = false;
      this.#known = this.#state();
    }
    this.#announce();
  }

  #onChange() {
    if (this.away || this.#applying) return;
    const [before, now] = [this.#known, this.#state()];
    this.#known = now;
    if (now.scene !== before.scene || !same(led(now.options), led(before.options))) return this.#breakAway();
    for (const { name, scope } of boot.tables.options) {
      if (scope === "handsOn" && now.options[name] !== before.options[name]) this.#held.add(name);
    }
    this.#writeAddress();
    this.#announce();
  }

  #breakAway() {
    if (this.away) return;
    const { address, trainer } = this.#app;
    this.away = true;
    address.frozen = false;
    address.write();
    trainer.paused = false;
    this.#announce();
  }
}

/** The page's links are relative, and a room's address is one folder deeper than the explorer's. */
function anchorLinks() {
  for (const attribute of ["href", "src"]) {
    for (const element of document.querySelectorAll(
      `[${attribute}^="./"]:not([rel=stylesheet], [rel=modulepreload])`,
    )) {
      element.setAttribute(attribute, new URL(element.getAttribute(attribute) ?? "", location.href).href);
    }
  }
}
