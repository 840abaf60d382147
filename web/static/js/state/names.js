/** @import { Data } from "./types.js" */
import { boot, t } from "./boot.js";
import { formula, number } from "./format.js";
import { familyOf } from "./link.js";

/**
 * What to call the two columns and the two classes.
 * @param {Data} data
 */
export function namesOf({ name, names = {} }) {
  if (name === "penguins") {
    return {
      x: t("penguins.x"),
      y: t("penguins.y"),
      negative: t("penguins.negative"),
      positive: t("penguins.positive"),
    };
  }
  return {
    x: names.x || "x",
    y: names.y || "y",
    negative: names.negative || t("class.negative"),
    positive: names.positive || t("class.positive"),
  };
}

/** @param {string} name Of C, or of a kernel's parameter. */
export function symbolOf(name) {
  return boot.tables.families.flatMap(({ params = [] }) => params).find((p) => p.name === name)?.symbol ?? name;
}

/**
 * K(a, b) with the kernel's numbers in it.
 * @param {import("./types.js").Kernel} kernel
 */
export function notationOf(kernel) {
  /** @type {(whole: string, name: string) => string} */
  const value = (_, name) => (typeof kernel[name] === "number" ? number(kernel[name]) : symbolOf(name));
  return formula((familyOf(kernel.name)?.notation ?? "?").replace(/\{(\w+)\}/g, value)).replace("+ −", "− ");
}

/** @type {(name: string, value: number) => string} Such as "σ = 0.4". */
export const equation = (name, value) => `${symbolOf(name)} = ${number(value)}`;
