/** @import { Data, Dataset, Scene } from "./types.js" */
import { boot } from "./boot.js";
import { classCount, defaultMachine, machineOf } from "./machines.js";
import { countClasses, isUnlabelled } from "./points.js";

const { datasets } = boot.tables;

/** @param {Data} data */
export const datasetOf = (data) => datasets.find(({ name }) => name === data.name);

/** @type {(row: Dataset) => Data} A dataset with its defaults. */
export const defaultData = ({ task, classCount, since, ...data }) => data;

/** @type {(task: string) => Dataset["task"]} The datasets that a task is shown on. */
export const datasetsFor = (task) => (task === "regress" ? "regress" : "classify");

/** @typedef {Pick<Scene, "data" | "standardize">} Scaled Data with its scaling. */

/** @type {Record<Dataset["task"], Scaled>} The last dataset of each kind. */
const last = {
  classify: { data: boot.tables.scene.data, standardize: false },
  regress: { data: datasets.filter(({ task }) => task === "regress").map(defaultData)[0], standardize: false },
};
/** @type {{own: Scaled, standIn: Data} | null} Own points that a classifier could not use, and what took their place. */
let setAside = null;

/** @param {Scene} scene One that is on the screen, whose dataset a switch of machine can come back to. */
export function noteDataset({ data, standardize }) {
  const kind = datasetOf(data)?.task;
  if (kind) last[kind] = { data, standardize };
  if (data !== setAside?.standIn) setAside = null;
}

/** @param {Data} data Whether it has taken the place of own points. */
export const isStandIn = (data) => data === setAside?.standIn;

/**
 * The data to show when a scene changes to another machine. Own points stay if it can use them, and else come back
 * with the next one that can.
 * @param {Scene} scene
 * @param {{task: string}} machine Its row of the table.
 * @returns {Scaled}
 */
export function suitedData({ data, standardize }, { task }) {
  if (isUnlabelled(data) && task === "classify") {
    setAside = { own: { data, standardize }, standIn: last.classify.data };
    return last.classify;
  }
  if (setAside && isStandIn(data) && task !== "classify") return setAside.own;
  const kind = datasetOf(data)?.task;
  return kind && kind !== datasetsFor(task) ? last[datasetsFor(task)] : { data, standardize };
}

/**
 * The scene's machine, unless it needs labels that other data lacks.
 * @param {Scene} scene
 * @param {Data} data
 */
export function ableMachine(scene, data) {
  return classCount(data) === 0 && machineOf(scene).task === "classify" ? defaultMachine("svr") : scene.machine;
}

/**
 * The scene's machine, unless a dataset is there to show another kind.
 * @param {Scene} scene
 * @param {Dataset} dataset
 */
export function suitedMachine(scene, { task }) {
  if (task === datasetsFor(machineOf(scene).task)) return scene.machine;
  return task === "regress" ? defaultMachine("svr") : undefined;
}

/**
 * Whether the data is the user's own, and the machine needs more of it.
 * @param {Scene} scene
 */
export function isUnfinished(scene) {
  const { data } = scene;
  if (!data.points) return false;
  return data.points.length < 2 || (machineOf(scene).task === "classify" && countClasses(data).includes(0));
}
