/**
 * How the page reaches the service.
 * @typedef {object} Transport
 * @property {(query: Record<string, string>, listener: Listener) => Line} open Starts a session.
 * @property {(name: string, params: Record<string, string>, body?: BodyInit, signal?: AbortSignal) => Promise<Response>} call
 *   Rejects with an Error whose message is fit to show and whose cause is the refusal's code.
 *
 * @typedef {object} Listener
 * @property {() => void} onOpen
 * @property {() => void} onClose
 * @property {(frame: import("./frame.js").Frame) => void} onFrame
 * @property {(message: any) => void} onText
 *
 * @typedef {object} Line A session, which comes back by itself when it breaks.
 * @property {boolean} open
 * @property {boolean} sending Whether much that was sent may still be on its way, so that more had better wait.
 * @property {(message: object) => void} send
 * @property {() => void} reconnect
 * @property {() => void} close
 */
export {};
