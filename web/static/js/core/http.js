import { boot, serverUrl, t } from "./boot.js";

/**
 * Posts to the API. It rejects with an Error whose message is fit to show and whose cause is the refusal's code.
 * @param {string} path
 * @param {Record<string, string>} query
 * @param {BodyInit} [body]
 * @param {AbortSignal} [signal]
 */
export async function post(path, query, body, signal) {
  const url = serverUrl(path, { ...query, lang: boot.lang });
  const response = await fetch(url, { method: "POST", body, signal }).catch((error) => {
    throw signal?.aborted ? error : new Error(t("status.unreachable"));
  });
  if (response.ok) return response;
  // A proxy's refusal is not ours, and is not JSON.
  const refusal = await response.json().catch(() => ({ error: t("status.http", { status: response.status }) }));
  throw new Error(refusal.error, { cause: refusal.code });
}
