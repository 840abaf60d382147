/** @import { Scene, Tables } from "../core/types.js" */
import { defaultKernel, readValue } from "../core/link.js";

/** @typedef {Omit<Scene, "data">} Settings What makes a model of any data. */

/**
 * @param {Settings} scene
 * @returns {Settings}
 */
export const settingsOf = ({ kernel, C, standardize }) => ({ kernel, C, standardize });

/**
 * Settings as the value of an option, such as "rbf;sigma,0.4;C,10".
 * @param {Settings} settings
 */
export function writeSettings({ kernel: { name, ...params }, C, standardize }) {
  return [name, ...Object.entries(params), ["C", C], ...(standardize ? ["standardize"] : [])].join(";");
}

/**
 * Reads what writeSettings wrote. Values are not judged here: the server does that, and names the cause.
 * @param {string} text
 * @param {Tables} tables
 * @returns {Settings}
 */
export function readSettings(text, tables) {
  const [name, ...parts] = text.split(";");
  const fields = new Map(parts.map((part) => part.split(",")).map(([field, ...values]) => [field, values]));
  const kernel = defaultKernel(name, tables);
  for (const param of Object.keys(kernel)) {
    const values = param !== "name" && fields.get(param);
    if (values) kernel[param] = param === "map" ? values : readValue(values.join());
  }
  return {
    kernel,
    C: readValue(fields.get("C")?.join() ?? null, tables.scene.C),
    standardize: fields.has("standardize"),
  };
}
