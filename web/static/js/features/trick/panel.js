/** @import { App } from "../app.js" */
/** @import { Child } from "../../widgets/dom.js" */
/** @import { Picture, Scene } from "../../state/types.js" */

import { t } from "../../state/boot.js";
import { defaultKernel } from "../../state/kernels.js";
import { namingControl } from "../../state/names.js";
import { same } from "../../state/same.js";
import { el, fill } from "../../widgets/dom.js";

/** What the trick's panels share: a lead sentence, a body, and a note in their place when there is nothing to show. */
export class Panel {
  lead = el("p", { class: "lead" });
  body = el("div", { class: "trick-body" });
  /** Called when the body gives way to a note. */
  onBlocked = () => {};
  #note = el("div", { class: "trick-note", role: "status" });
  #root;
  #app;
  #signal;
  #needs;
  #refusal = "";
  #watching = false;
  /** @type {Scene | null} */
  #answered = null;

  /**
   * @param {HTMLElement} root
   * @param {App} app
   * @param {AbortSignal} signal
   * @param {{model?: boolean, spaces?: Picture["space"][]}} [needs]
   * Whether it gives the model away, and the kernels that it applies to, by what they offer.
   */
  constructor(root, app, signal, needs = {}) {
    this.#root = root;
    this.#app = app;
    this.#signal = signal;
    this.#needs = needs;
    fill(root, this.lead, this.body, this.#note);
    app.store.on(["scene", "options", "settled"], () => this.#update(), signal);
    this.#update();
  }

  /**
   * Keeps asking a question while the panel applies. The first to be watched fills the body, so it alone shows or hides it.
   * @template Answer
   * @param {string} ask
   * @param {() => object | null} args
   * @param {(answer: Answer, scene: Scene) => void} onAnswer
   * @returns {{again(): void, fresh(): Answer | null}} `fresh` is the last answer, if it still suits the pictures.
   */
  watch(ask, args, onAnswer) {
    const { store, trainer } = this.#app;
    /** @type {{answer: Answer, scene: Scene} | null} */
    let last = null;
    const leads = !this.#watching;
    this.#watching = true;
    const again = trainer.watch(ask, {
      signal: this.#signal,
      args: () => (this.#obstacle() ? null : args()),
      /** @param {Answer} answer */
      onAnswer: (answer, { scene }) => {
        last = { answer, scene };
        if (leads) [this.#answered, this.#refusal] = [scene, ""];
        this.#update();
        onAnswer(answer, scene);
      },
      onRefusal: ({ message }) => {
        last = null;
        if (leads) this.#refusal = namingControl(message);
        this.#update();
      },
    });
    store.on("options", again, this.#signal);
    return { again, fresh: () => (last && !this.body.hidden && store.resembles(last.scene) ? last.answer : null) };
  }

  /** @returns {Child[] | null} */
  #obstacle() {
    const { store } = this.#app;
    if (this.#needs.model && !store.withModel)
      return [el("p", {}, t(store.shown?.bare ? "machine.none" : "trick.hidden"))];
    const space = store.shown?.picture.space;
    const lacking = space && this.#needs.spaces && !this.#needs.spaces.includes(space);
    return lacking ? [el("p", {}, t(`error.space.${space}`)), offerPolynomial(this.#app)] : null;
  }

  #update() {
    const { store } = this.#app;
    const note = this.#obstacle() ?? (this.#refusal ? [el("p", {}, this.#refusal)] : null);
    const waiting = !note && !this.#answered;
    const parts = note ?? (waiting ? [el("p", {}, t("trick.working"))] : []);
    // Leaving the same note alone keeps the focus on its button.
    const next = el("div", {}, ...parts);
    if (next.textContent !== this.#note.textContent) fill(this.#note, ...next.children);
    this.#note.hidden = parts.length === 0;
    this.lead.hidden = this.body.hidden = parts.length > 0;
    this.#root.ariaBusy = String(!note && !same(this.#answered, store.scene));
    if (note) this.onBlocked();
  }
}

/**
 * A button that switches to the kernel on which the trick is plainest.
 * @param {App} app
 */
export function offerPolynomial({ store }) {
  const onclick = () => store.setScene({ kernel: { ...defaultKernel("poly"), degree: 2 } });
  return el("button", { type: "button", class: "button", onclick }, t("trick.offer"));
}

/**
 * A table whose first row and first column are headings.
 * @param {Child[][]} rows
 */
export function table([head, ...rows]) {
  const headings = head.map((cell) => (cell ? el("th", { scope: "col" }, cell) : el("td")));
  const lines = rows.map(([name, ...cells]) => {
    return el("tr", {}, el("th", { scope: "row" }, name), ...cells.map((cell) => el("td", {}, cell)));
  });
  return el("table", { class: "trick-table" }, el("thead", {}, el("tr", {}, ...headings)), el("tbody", {}, ...lines));
}

/** @param {string} text */
export const math = (text) => el("span", { class: "math" }, text);

/**
 * One large number with its name under it.
 * @param {string} value
 * @param {string} name
 */
export function keyFigure(value, name) {
  return el("p", { class: "key-figure" }, el("strong", {}, value), el("span", { class: "hint" }, name));
}
