/** @import { Ruler } from "../state/types.js" */
import { t } from "../state/boot.js";

/**
 * Every tick of a ruler, or every so many, counted from 0.
 * @param {Ruler} ruler
 * @param {number} most About how many gaps there is room for.
 */
export function ticksOf({ ticks = [] }, most) {
  const stride = Math.ceil(ticks.length / (most + 1));
  const zero = Math.max(
    0,
    ticks.findIndex(({ label }) => label === "0"),
  );
  return ticks.filter((_, i) => (i - zero) % stride === 0);
}

/**
 * An axis's name, cut short if it is wider than the room, with how its ticks are read.
 * @param {CanvasRenderingContext2D} ctx
 * @param {string} name
 * @param {Ruler} ruler
 * @param {number} room
 */
export function titleOf(ctx, name, { key }, room) {
  const suffix = key ? ` ${key.replace("{tick}", t("axis.tick"))}` : "";
  const letters = [...name];
  const share = (room - ctx.measureText(suffix).width) / ctx.measureText(name).width;
  return (
    (share >= 1 ? name : `${letters.slice(0, Math.max(1, Math.floor(share * letters.length) - 2)).join("")}…`) + suffix
  );
}
