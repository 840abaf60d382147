/** @import { Settings } from "./types.js" */
import { boot } from "./boot.js";
import { readValue } from "./format.js";
import { readWrittenKernel, writeKernel } from "./kernels.js";
import { machineFields, readMachine } from "./machines.js";

/**
 * @param {Settings} scene
 * @returns {Settings}
 */
export const settingsOf = ({ kernel, machine, C, standardize }) => ({
  kernel,
  ...(machine && { machine }),
  C,
  standardize,
});

/**
 * Settings as the value of an option, such as "rbf;sigma,0.4;C,10".
 * @param {Settings} settings
 */
export function writeSettings({ kernel, machine, C, standardize }) {
  const fields = Object.entries(machineFields(machine));
  return [writeKernel(kernel), ...fields, ["C", C], ...(standardize ? ["standardize"] : [])].join(";");
}

/**
 * Reads what writeSettings wrote. Values are not judged here: the server does that, and names the cause.
 * @param {string} text
 * @returns {Settings}
 */
export function readSettings(text) {
  const [, ...parts] = text.split(";");
  const fields = new Map(parts.map((part) => part.split(",")).map(([field, ...values]) => [field, values]));
  const machine = readMachine((field) => fields.get(field)?.join() ?? null);
  return {
    kernel: readWrittenKernel(text),
    ...(machine && { machine }),
    C: readValue(fields.get("C")?.join() ?? null, boot.tables.scene.C),
    standardize: fields.has("standardize"),
  };
}
