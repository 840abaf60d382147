import { boot, serverUrl, t } from "../state/boot.js";
import { Channel } from "./channel.js";

/** @type {import("./types.js").Transport} The server: a websocket for sessions, and HTTP for calls. */
export const server = {
  open: (query, listener) => new Channel(query, listener),
  async call(name, params, body, signal) {
    const url = serverUrl(`api/${name}`, { ...params, lang: boot.lang });
    const response = await fetch(url, { method: "POST", body, signal }).catch((error) => {
      throw signal?.aborted ? error : new Error(t("status.unreachable"));
    });
    if (response.ok) return response;
    // A proxy's refusal is not ours, and is not JSON.
    const refusal = await response.json().catch(() => ({ error: t("status.http", { status: response.status }) }));
    throw new Error(refusal.error, { cause: refusal.code });
  },
};
