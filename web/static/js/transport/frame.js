/** Reads the binary messages that service/frame writes. */

/** The first bytes of the messages that end a request. Other kinds are drafts and progress. */
export const FINAL = 2;
export const ANSWER = 4;

/** Bits of a point's flags. */
export const SUPPORT = 2;
export const WRONG = 4;
/** A support vector that has left the margin. */
export const INSIDE = 8;
/** Of a class that the machine on show leaves out. */
export const UNSEEN = 1;

/** @typedef {{kind: number, id: number, value: any}} Frame */
/** @typedef {{$: number, n: number, dim: number, steps: number, order: number, paths?: boolean}} Ref */

/**
 * @param {ArrayBuffer} message
 * @returns {Promise<Frame>}
 */
export async function readFrame(message) {
  const head = new DataView(message);
  const body = await inflate(new Uint8Array(message, 9));
  const textEnd = 4 + new DataView(body).getUint32(0, true);
  const blob = new Uint8Array(body, textEnd);
  const text = new TextDecoder().decode(body.slice(4, textEnd));
  const value = withArrays(JSON.parse(text), blob);
  return { kind: head.getUint8(0), id: head.getFloat64(1, true), value };
}

/**
 * Works the stream by hand, since a Response would wait in the page's queue behind whole frames of drawing.
 * @param {Uint8Array<ArrayBuffer>} packed
 */
async function inflate(packed) {
  const { readable, writable } = new DecompressionStream("deflate-raw");
  const [reader, writer] = [readable.getReader(), writable.getWriter()];
  // A failure to write reaches the reader too.
  Promise.allSettled([writer.write(packed), writer.close()]);
  const chunks = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) chunks.push(read.value);
  const body = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let end = 0;
  for (const chunk of chunks) {
    body.set(chunk, end);
    end += chunk.length;
  }
  return body.buffer;
}

/**
 * Puts the arrays in place of their references. A reviver would take the parser several times as long.
 * @param {any} part
 * @param {Uint8Array} blob
 * @returns {any}
 */
function withArrays(part, blob) {
  if (typeof part?.$ === "number") return unpack(blob, part);
  if (Array.isArray(part)) return part.map((item) => withArrays(item, blob));
  if (typeof part === "object") for (const key in part) part[key] = withArrays(part[key], blob);
  return part;
}

/**
 * @param {Uint8Array} blob
 * @param {Ref} ref
 */
function unpack(blob, { $: offset, n, dim, steps, order, paths }) {
  const varint = () => {
    let bits = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      bits |= (blob[offset] & 127) << shift;
      more = blob[offset++] > 127;
    }
    return (bits >>> 1) ^ -(bits & 1);
  };
  const lengths = paths ? Array.from({ length: n }, varint) : [n];
  const count = lengths.reduce((sum, length) => sum + length, 0);
  const values = new Float32Array(count * dim);
  for (let axis = 0; axis < dim; axis++) {
    let slope = 0;
    let value = 0;
    for (let i = 0; i < count; i++) {
      slope = varint() + (order > 1 ? slope : 0);
      value = slope + (order > 0 ? value : 0);
      values[i * dim + axis] = value / steps;
    }
  }
  if (!paths) return values;
  let end = 0;
  return lengths.map((length) => {
    end += length * dim;
    return values.subarray(end - length * dim, end);
  });
}
