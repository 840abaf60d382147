/** @import { Data, Machine, Scene, Settings, State } from "./types.js" */
import { boot } from "./boot.js";
import { readFlag, readValue } from "./format.js";
import { namesOf } from "./names.js";

const { machines, panels, options: declared } = boot.tables;
/** The version of links and scene files that brought machines. */
const SINCE = 2;
/** What a machine may have beside its parameters, each with the default that is left out. */
const EXTRAS = { hard: false, weights: "equal", strategy: "ovo", threshold: 0 };

/** The fields of a link that describe its machine. */
export const MACHINE_FIELDS = [
  "machine",
  ...Object.keys(EXTRAS),
  ...machines.flatMap(({ params = [] }) => params.map(({ name }) => name)),
];

/** The code of the refusal of a hard margin that does not exist. */
export const INSEPARABLE = "error.machine.inseparable";
/** And that of a classifier on points with no labels. */
export const UNLABELLED_DATA = "error.engine.unlabelled";

/** @param {import("./types.js").Refusal} refusal Whether another machine could take the same data and kernel. */
export const isUnsuited = ({ code = "" }) =>
  code === UNLABELLED_DATA || /^error\.machine\.(nu\.|component|definite|threshold|weights|passes|points)/.test(code);

/** @param {{machine?: Machine}} scene Its machine's row of the table. An unknown one is taken for the default. */
export const machineOf = ({ machine }) => machines.find(({ name }) => name === machine?.name) ?? machines[0];

/** @param {Data} data */
export const classCount = (data) => namesOf(data).classes.length;

/** @param {Settings} scene Whether C plays a part. */
export const isPenalised = (scene) => Boolean(machineOf(scene).penalised) && !scene.machine?.hard;

/**
 * A machine with some fields changed. What is at its default is left out, and so is the default machine.
 * @param {Machine | undefined} machine
 * @param {Partial<Machine>} changes
 * @returns {Machine | undefined}
 */
export function withFields(machine, changes) {
  /** @type {Machine} */
  const changed = { name: machines[0].name, ...machine, ...changes };
  for (const [field, usual] of Object.entries(EXTRAS)) if ((changed[field] ?? usual) === usual) delete changed[field];
  return changed.name === machines[0].name && Object.keys(changed).length === 1 ? undefined : changed;
}

/** @param {string} name */
export function defaultMachine(name) {
  const params = machines.find((row) => row.name === name)?.params ?? [];
  return withFields({ name }, Object.fromEntries(params.map((param) => [param.name, param.default])));
}

/**
 * A machine without the settings that are for another number of classes.
 * @param {Machine | undefined} machine
 * @param {Data} data
 */
export function fittedTo(machine, data) {
  const count = classCount(data);
  const misfits = Array.isArray(machine?.weights) && machine.weights.length !== count;
  return withFields(machine, { ...(misfits && { weights: undefined }), ...(count > 2 && { threshold: undefined }) });
}

/**
 * The classes of each two-class machine that a scene trains, if that is several. The first is −1 for the rest.
 * @param {Scene} scene
 * @returns {[number, number][]}
 */
export function membersOf(scene) {
  const count = machineOf(scene).task === "classify" ? classCount(scene.data) : 0;
  const classes = [...Array(count > 2 ? count : 0).keys()];
  if (scene.machine?.strategy === "ovr") return classes.map((own) => [-1, own]);
  return classes.flatMap((first) =>
    classes.slice(first + 1).map((second) => /** @type {[number, number]} */ ([first, second])),
  );
}

/**
 * Whether a panel applies to a scene.
 * @param {Scene} scene
 * @param {string} panel
 */
export function offers(scene, panel) {
  const twoOnly = panels.find(({ name }) => name === panel)?.twoClasses;
  return machineOf(scene).panels.includes(panel) && !(twoOnly && membersOf(scene).length > 0);
}

/** @param {Machine | undefined} machine Its part of a link. */
export function machineFields(machine) {
  const { name, ...fields } = machine ?? {};
  return { ...(name && name !== machines[0].name && { machine: name }), ...fields };
}

/**
 * Reads a machine from its fields. Values are not judged here: the server does that, and names the cause.
 * @param {(field: string) => string | null} textOf
 */
export function readMachine(textOf) {
  const name = textOf("machine") ?? machines[0].name;
  const { params = [], hardens, weighs, task } = machineOf({ machine: { name } });
  const classifies = task === "classify";
  /** @type {Record<string, false | undefined | ((text: string) => unknown)>} */
  const readers = {
    ...Object.fromEntries(params.map((param) => [param.name, readValue])),
    hard: hardens && readFlag,
    weights: weighs && ((text) => (text.includes(",") ? text.split(",").map((part) => readValue(part)) : text)),
    strategy: classifies && String,
    threshold: classifies && readValue,
  };
  const given = Object.entries(readers).flatMap(([field, read]) => {
    const text = textOf(field);
    return read && text !== null ? [[field, read(text)]] : [];
  });
  return withFields(defaultMachine(name), Object.fromEntries(given));
}

/**
 * The oldest format of links and scene files that can hold a state's machines, panel and options.
 * @param {State} state
 */
export function machinesVersion({ scene, options }) {
  const pinned = options.pin?.split(";").some((part) => MACHINE_FIELDS.includes(part.split(",")[0]));
  return Math.max(
    scene.machine || pinned || options.metric === "test" ? SINCE : 1,
    panels.find(({ name }) => name === options.tab)?.since ?? 1,
    ...declared.map(({ name, since = 1 }) => (name in options ? since : 1)),
  );
}
