/** @import { Data } from "./types.js" */
import { t } from "./boot.js";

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
