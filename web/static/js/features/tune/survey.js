/** @import { App } from "../app.js" */
/** @import { Scene } from "../../state/types.js" */
/** @import { Landscape } from "./grid.js" */
import { formOf } from "../../state/kernels.js";
import { isPenalised, machineOf } from "../../state/machines.js";
import { same } from "../../state/same.js";
import { unitOf } from "../../state/units.js";
import { groundsOf } from "./grid.js";

/** @param {Scene} scene */
function groundsFor(scene) {
  const column = isPenalised(scene) ? undefined : machineOf(scene).params?.[0].name;
  return groundsOf(scene, formOf(scene.kernel)?.params?.[0].name, column);
}

/** @type {{grounds: object, scene: Scene, landscape: Landscape} | null} Outlives the panel, so that reopening it repeats no work. */
let latest = null;

/** Keeps a landscape up with the scene, and lets its computation be stopped and resumed. */
export class Survey {
  refusal = "";
  /** @type {object | null} The grounds of the landscape that the user stopped. */
  #stoppedOn = null;
  #store;
  #ask;
  #onChange;

  /**
   * @param {App} app
   * @param {() => void} onChange
   * @param {AbortSignal} signal
   */
  constructor({ store, trainer }, onChange, signal) {
    this.#store = store;
    this.#onChange = onChange;
    this.#ask = trainer.watch("landscape", {
      signal,
      dependsOn: ({ scene }) => groundsFor(scene),
      args: () => {
        const grounds = groundsFor(store.shown?.scene ?? store.scene);
        if (same(grounds, this.#stoppedOn)) return null;
        this.#stoppedOn = null;
        const unit = unitOf(store.shown?.scene ?? store.scene);
        return same(grounds, latest?.grounds) ? { unit, cells: latest?.landscape.cells } : { unit };
      },
      onAnswer: (/** @type {Landscape} */ landscape, { scene }) => {
        latest = { grounds: groundsFor(scene), scene, landscape };
        this.refusal = "";
        onChange();
      },
      onRefusal: ({ message }) => {
        latest = null;
        this.refusal = message;
        onChange();
      },
    });
  }

  /** It may have fallen behind the scene, but is never of another kind of machine. */
  get landscape() {
    return latest && machineOf(latest.scene) === machineOf(this.#store.scene) ? latest.landscape : null;
  }

  /** Whether the landscape is of the scene that the controls describe. */
  get current() {
    return same(latest?.grounds, groundsFor(this.#store.scene));
  }

  get stopped() {
    return this.#stoppedOn !== null;
  }

  toggle() {
    this.#stoppedOn = this.stopped ? null : (latest?.grounds ?? null);
    this.#ask();
    this.#onChange();
  }
}
