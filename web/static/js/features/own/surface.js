/** @import { FlatView } from "../../views/flat/flat-view.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Place } from "./tools.js" */

import { t } from "../../state/boot.js";
import { number } from "../../state/format.js";
import { find } from "../../widgets/dom.js";
import { SPRAY_RADIUS } from "./tools.js";

const REACH = 13;
const FINGER_REACH = 22;
/** A press that moves less than this is a tap. */
const TAP_PIXELS = 4;
const SPRAY_GAP_MS = 70;
const SPRAY_GAP_PIXELS = 7;
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Lays a surface over the picture while a tool is active, which works the pen by pointer and by keyboard.
 * @param {FlatView} flat
 * @param {Pen} pen
 */
export function mountSurface(flat, pen) {
  const [surface, cursor, speech] = ["#draw-surface", "#draw-cursor", "#draw-surface [role=status]"].map((part) =>
    find(part),
  );

  /** @type {Aim} */
  const aim = (place, held = false) => {
    cursor.hidden = !place;
    cursor.classList.toggle("held", held);
    cursor.style.setProperty("--radius", `${pen.tool === "spray" ? SPRAY_RADIUS : REACH}px`);
    if (place) cursor.style.setProperty("translate", `${place[0]}px ${place[1]}px`);
  };
  pen.addEventListener("change", () => {
    surface.hidden = !pen.tool;
    aim(null);
  });
  listenToPointer(surface, pen, aim);
  listenToKeys(surface, flat, pen, (place, held) => {
    aim(place, held);
    if (!place) return;
    const [x, y] = pen.valueAt(place).map((value) => number(value));
    const state = held ? "draw.at.holding" : pen.pointNear(place, REACH) ? "draw.at.point" : "draw.at";
    speech.textContent = t(state, { x, y });
  });
}

/** @typedef {(place: Place | null, held?: boolean) => void} Aim Shows the cursor, or with null hides it. */

/**
 * @param {HTMLElement} surface
 * @param {Pen} pen
 * @param {Aim} aim
 */
function listenToPointer(surface, pen, aim) {
  /** @type {{id: number, at: Place, applied: Place, moved: boolean, timer?: number} | null} */
  let press = null;
  /** @type {Place | null} A point that was tapped with the move tool. A tap on empty space sends it there. */
  let chosen = null;
  /** @param {PointerEvent} event */
  const placeOf = (event) => {
    const box = surface.getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top];
  };
  pen.addEventListener("change", () => {
    chosen = null;
  });

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || press) return;
    const at = placeOf(event);
    const reach = event.pointerType === "touch" ? FINGER_REACH : REACH;
    surface.setPointerCapture(event.pointerId);
    const from = chosen && !pen.pointNear(at, reach) ? chosen : null;
    chosen = null;
    pen.press(from ?? at, from ? 1 : reach);
    if (from) pen.drag(at);
    press = { id: event.pointerId, at, applied: at, moved: from !== null };
    if (pen.tool === "spray") press.timer = setInterval(() => press && pen.drag(press.at), SPRAY_GAP_MS);
    aim(at);
  });
  surface.addEventListener("pointermove", (event) => {
    const at = placeOf(event);
    if (!chosen) aim(at);
    if (press?.id !== event.pointerId) return;
    press.at = at;
    const least = pen.tool === "spray" ? SPRAY_GAP_PIXELS : press.moved ? 0.5 : TAP_PIXELS;
    if (Math.hypot(at[0] - press.applied[0], at[1] - press.applied[1]) < least) return;
    press.applied = at;
    press.moved = true;
    pen.drag(at);
  });
  /** @param {PointerEvent} event */
  const release = (event) => {
    if (press?.id !== event.pointerId) return;
    clearInterval(press.timer);
    const tapped = pen.tool === "move" && !press.moved && event.type === "pointerup";
    chosen = tapped ? pen.pointNear(press.at, event.pointerType === "touch" ? FINGER_REACH : REACH) : null;
    press = null;
    pen.lift();
    if (chosen) aim(chosen, true);
  };
  for (const end of /** @type {const} */ (["pointerup", "pointercancel", "lostpointercapture"])) {
    surface.addEventListener(end, release);
  }
  surface.addEventListener("pointerleave", () => chosen || aim(null));
}

/**
 * @param {HTMLElement} surface
 * @param {FlatView} flat
 * @param {Pen} pen
 * @param {Aim} aim
 */
function listenToKeys(surface, flat, pen, aim) {
  /** In fractions of the picture. */
  let spot = [0.5, 0.5];
  const place = () => [flat.square.left + spot[0] * flat.square.side, flat.square.top + spot[1] * flat.square.side];
  surface.addEventListener("focus", () => surface.matches(":focus-visible") && aim(place()));
  surface.addEventListener("blur", () => {
    pen.lift();
    aim(null);
  });
  surface.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey || !(arrow || [" ", "Enter"].includes(event.key))) return;
    event.preventDefault();
    if (arrow) {
      const step = event.shiftKey ? 0.1 : 0.02;
      spot = spot.map((part, axis) => Math.min(1, Math.max(0, part + step * arrow[axis])));
      pen.drag(place());
    } else if (pen.down) pen.lift();
    else {
      pen.press(place(), REACH);
      if (pen.tool !== "move" || !pen.pointNear(place(), REACH)) pen.lift();
    }
    aim(place(), pen.down);
  });
}
