/** @import { Data } from "./types.js" */
import { boot, inLanguage, t } from "./boot.js";
import { formula, number, operand, percent } from "./format.js";
import { familyOf, formOf } from "./kernels.js";
import { countClasses, isUnlabelled } from "./points.js";

/** @type {Record<string, {y: string, species: string[]}>} Keys of the catalogue, under `penguins.`. */
const PENGUINS = {
  penguins: { y: "y", species: ["negative", "positive"] },
  penguins3: { y: "depth", species: ["negative", "positive", "gentoo"] },
};

/**
 * What to call the two columns and the classes. `classes` is in the labels' order, and empty if there are no labels.
 * @param {Data} data
 */
export function namesOf(data) {
  const { name = "", names = {}, classes } = data;
  if (Object.hasOwn(PENGUINS, name)) {
    const [y, ...species] = [PENGUINS[name].y, ...PENGUINS[name].species].map((key) => t(`penguins.${key}`));
    return { x: t("penguins.x"), y, negative: species[0], positive: species[1], classes: species };
  }
  const [negative, positive] = [names.negative || t("class.negative"), names.positive || t("class.positive")];
  const listed = boot.tables.datasets.find((dataset) => dataset.name === name)?.classCount;
  const count = listed ?? classes?.length ?? (isUnlabelled(data) ? 0 : 2);
  const numbered = Array.from({ length: count }, (_, k) => classes?.[k] || t("class.numbered", { number: `${k}` }));
  return {
    x: names.x || "x",
    y: names.y || "y",
    negative,
    positive,
    classes: count === 2 ? [negative, positive] : numbered,
  };
}

/**
 * How many own points there are to train on, class by class.
 * @param {Data} data
 */
export function summaryOf(data) {
  const [names, counts] = [namesOf(data), countClasses(data)];
  if (counts.length === 0) return t("own.summary.points", { count: data.points?.length ?? 0 });
  if (counts.length === 2) return t("own.summary", { ...names, negatives: counts[0], positives: counts[1] });
  const classes = names.classes.map((name, place) => t("own.summary.class", { name, count: counts[place] }));
  return t("own.summary.classes", { classes: classes.join(t("own.summary.comma")) });
}

/** @param {string} name Of C, or of a kernel's or a machine's parameter. */
export function symbolOf(name) {
  const { families, machines } = boot.tables;
  return [...families, ...machines].flatMap(({ params = [] }) => params).find((p) => p.name === name)?.symbol || name;
}

/**
 * K(a, b) with the kernel's numbers in it.
 * @param {import("./types.js").Kernel} kernel
 */
export function notationOf(kernel) {
  if (kernel.k !== undefined) return formula(kernel.k);
  /** @type {(whole: string, over: string, name: string, squared: string) => string} */
  const value = (_, over, name, squared) => {
    const text = typeof kernel[name] === "number" ? number(kernel[name]) : symbolOf(name);
    return over + (over || squared ? operand(text) : text) + squared;
  };
  const notation = formOf(kernel)?.notation ?? "?";
  return formula(notation.replace(/(\/ |)\{(\w+)\}(²?)/g, value)).replace("+ −", "− ");
}

/** @type {(family: string) => string} What else there is to know of a kernel's name, if anything. */
export const noteOn = (family) => boot.text[`kernel.note.${family}`] ?? "";

/** @type {(param: Pick<import("./types.js").Param, "label" | "symbol">) => string} Such as "Width σ". */
export const controlName = ({ label, symbol }) => `${inLanguage(label)} ${symbol}`.trim();

/**
 * A refusal, with the field that it begins with called by its control's name.
 * @param {string} message
 */
export function namingControl(message) {
  const { families, machines, params } = boot.tables;
  const [data, kernel] = [t("controls.data"), t("controls.kernel")];
  const names = new Map([
    ["C", controlName(params.C)],
    ["data", data],
    ["data.name", data],
    ["data.n", controlName(params.n)],
    ["data.noise", controlName(params.noise)],
    ["data.seed", t("param.seed")],
    ["data.points", t("dataset.own")],
    ["kernel", kernel],
    ["kernel.name", kernel],
    ["kernel.k", "K(a, b)"],
    ["kernel.map", inLanguage(familyOf("map")?.title ?? {})],
  ]);
  for (const param of families.flatMap(({ params = [] }) => params))
    names.set(`kernel.${param.name}`, controlName(param));
  for (const param of [params.threshold, params.weights, ...machines.flatMap(({ params = [] }) => params)])
    names.set(`machine.${param.name}`, controlName(param));
  names.set("kernel.gamma", "γ"); // Each family has its own word for it.
  return message.replace(/^[\w.]+/, (field) => names.get(field) ?? field);
}

/** @type {(name: string, value: number) => string} Such as "σ = 0.4". */
export const equation = (name, value) => `${symbolOf(name)} = ${number(value)}`;

/** @param {import("./types.js").Figure} figure */
export function figureText({ value, percent: isShare, count }) {
  if (value === undefined) return t("figures.none");
  return isShare ? percent(value) : count ? String(value) : number(value);
}

/** @param {import("./types.js").Figure} figure */
export const figureName = ({ name, scope = "" }) => t(`figures.${name}${scope}`);

/**
 * What to call one machine of a committee.
 * @param {number[]} pair
 * @param {Data} data
 */
export function memberName([first, second], data) {
  const names = namesOf(data).classes;
  return first < 0
    ? t("machine.member.rest", { name: names[second] })
    : t("machine.member.pair", { first: names[first], second: names[second] });
}
