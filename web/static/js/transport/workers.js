import { boot, t } from "../state/boot.js";
import { loadPart, unpack } from "../state/parts.js";
import { Runner } from "./runner.js";
import { WorkerLine } from "./worker-line.js";

const ENGINE = "engine";

/**
 * The service in the browser: the engine in one worker, and each heavy module in another from its first use.
 * @param {object} downloads
 * @param {Promise<unknown>} downloads.turn They wait for this.
 * @param {(part: string, share: number | null) => void} downloads.onProgress Null ends one, for good or ill.
 * @param {(part: string) => void} downloads.onLoad
 * @returns {import("./types.js").Transport}
 */
export function workers({ turn, onProgress, onLoad }) {
  /** @type {Map<string, Blob>} Kept, so that a worker restarts with no network. */
  const loaded = new Map();
  /** @param {string} name */
  async function load(name) {
    await turn;
    try {
      const part = loaded.get(name) ?? (await loadPart(name, (share) => onProgress(name, share)));
      loaded.set(name, part);
      onLoad(name);
      return part;
    } catch {
      throw new Error(t("worker.missing"));
    } finally {
      onProgress(name, null);
    }
  }

  /** @type {Record<string, Runner>} */
  const runners = {};
  /** @param {string} module */
  const runner = (module) => {
    runners[module] ??= new Runner(module, load);
    return runners[module];
  };

  return {
    open: (_, listener) => new WorkerLine(runner(ENGINE), listener),
    async call(name, params, body, signal) {
      if (params.format !== "html") return runner(boot.modules?.[name] ?? ENGINE).call(name, params, body, signal);
      const ending = await runner(ENGINE).call("ending", params, body, signal);
      const shell = await unpack(await load("shell")).blob();
      return new Response(new Blob([shell, await ending.blob()]), ending);
    },
  };
}
