/** Runs a module of cmd/worker, after Go's wasm_exec.js. The page's half is transport/runner.js. */

/** @type {any} A DedicatedWorkerGlobalScope, whose types clash with the page's. */
const worker = self;

// Unlike a timer, a message to oneself comes back with no delay.
const turns = new MessageChannel();

/** @param {MessageEvent<{module: ArrayBuffer, lang: string}>} first */
worker.onmessage = async ({ data: { module, lang } }) => {
  worker.port = {
    lang,
    post: (/** @type {object} */ message) => worker.postMessage(message),
    turn: () => turns.port2.postMessage(null),
    onTurn: (/** @type {() => void} */ listener) => {
      turns.port1.onmessage = listener;
    },
    ready: (/** @type {Record<string, (message: object) => void>} */ handlers) => {
      worker.onmessage = (/** @type {MessageEvent} */ { data }) => handlers[data.type](data);
      worker.postMessage({ type: "ready" });
    },
  };
  try {
    const go = new worker.Go();
    const unpacked = new Response(module).body?.pipeThrough(new DecompressionStream("gzip"));
    const response = new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
    const { instance } = await WebAssembly.instantiateStreaming(response, go.importObject);
    // The program ends only on a fatal error, such as running out of memory.
    await go.run(instance);
  } catch (error) {
    console.warn(error);
  }
  worker.postMessage({ type: "ended" });
};

export {};
