/** @typedef {Node | string | null | undefined | false} Child */

/**
 * Builds an element. A function among the attributes is a listener, such as `onclick`; strings become text, never HTML.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} [attributes]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * Replaces an element's children, skipping the absent ones. One text in place of another is only rewritten, and the
 * same text left alone, which spares the browser styling and layout.
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  const present = children.flatMap((child) => (child ? [child] : []));
  const [old, [text]] = [element.firstChild, present];
  if (present.length === 1 && typeof text === "string" && old instanceof Text && !old.nextSibling) {
    if (old.data !== text) old.data = text;
  } else if (old || text) element.replaceChildren(...present);
}

/**
 * An element that the page is known to have.
 * @template {Element} [Kind=HTMLElement]
 * @param {string} selector
 * @param {new () => Kind} [kind]
 * @returns {Kind}
 */
export function find(selector, kind) {
  const element = document.querySelector(selector);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`the page has no ${selector}`);
  return /** @type {Kind} */ (element);
}

/**
 * Listens for clicks on an element that the page is known to have, and returns it.
 * @param {string} selector
 * @param {(event: MouseEvent) => unknown} listener
 */
export function onClick(selector, listener) {
  const element = find(selector);
  element.addEventListener("click", listener);
  return element;
}

/**
 * Listens for changes of the inputs in such an element, or of itself, and returns it.
 * @param {string} selector
 * @param {(input: HTMLInputElement) => unknown} listener
 */
export function onChange(selector, listener) {
  const element = find(selector);
  element.addEventListener("change", ({ target }) => listener(/** @type {HTMLInputElement} */ (target)));
  return element;
}

export const PLAY = "M6.5 4v12l10-6z";
export const PAUSE = "M7 4.5v11M13 4.5v11";

/**
 * An icon drawn from SVG path data on a 20×20 grid.
 * @param {string} path
 */
export function icon(path) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", "0 0 20 20");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", path);
  return svg;
}

/**
 * A button that shows only an icon.
 * @param {string} path
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 */
export function iconButton(path, label, onclick) {
  return el("button", { type: "button", class: "icon-button", "aria-label": label, title: label, onclick }, icon(path));
}

/**
 * Wraps a drawing function so that it runs at most once a frame.
 * @param {() => void} draw
 */
export function perFrame(draw) {
  let due = false;
  return () => {
    if (due) return;
    due = true;
    requestAnimationFrame(() => {
      due = false;
      draw();
    });
  };
}

/** Settles after the next frame has been painted. */
export const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

/**
 * Matches a canvas to its size on screen and returns it cleared, to be drawn on in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 */
export function freshCanvas(canvas) {
  const { clientWidth: width, clientHeight: height } = canvas;
  const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  const [across, down] = [width, height].map((length) => Math.round(length * devicePixelRatio));
  if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
  ctx.reset();
  // Chromium shows the last picture until something is drawn.
  ctx.clearRect(0, 0, across, down);
  ctx.scale(devicePixelRatio, devicePixelRatio);
  return { ctx, width, height };
}

/**
 * Whether a key press is meant for a field or a dialog, and so is no shortcut.
 * @param {KeyboardEvent} event
 */
export function isTyping(event) {
  const fields = "input[type=text], input[type=number], textarea, select, dialog";
  return event.target instanceof Element && event.target.closest(fields) !== null;
}
