// This module loads the engine, which is compiled to WebAssembly, and passes it requests.
import { XzReadableStream } from "xz-decompress";

/**
 * Emscripten gives the engine this shape. `src/frontends/web/bridge.rs` has the other side.
 * @typedef {object} EngineModule
 * @property {Uint8Array<ArrayBuffer>} HEAPU8
 * @property {(place: number, length?: number) => string} UTF8ToString
 * @property {(length: number) => number} _marelle_request_buffer
 * @property {() => number} _marelle_handle_request
 */

/**
 * The scripts that come after the player's define these globals.
 * @typedef {object} Globals
 * @property {string} MARELLE_ENGINE The engine is packed with xz, in base 64.
 * @property {string} MARELLE_BOARD The board and its game are gzipped, in base 64.
 * @property {(settings: object) => Promise<EngineModule>} loadEngine
 */

/** @typedef {(span: Span) => Uint8Array<ArrayBuffer>} ReadSpan The bytes are good until the next request. */

const globals = /** @type {Window & typeof globalThis & Globals} */ (window);

/** @param {string} packed */
function fromBase64(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) {
    bytes[at] = text.charCodeAt(at);
  }
  return bytes;
}

/** @param {string} packed */
function streamOf(packed) {
  return new Blob([fromBase64(packed)]).stream();
}

/** @param {ReadableStream} stream */
async function bytesOf(stream) {
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * Returns the function that writes a line in the browser's own fonts, for the letters that the engine's font lacks.
 * That function returns the line's width, and fills `coverage` with a byte for each pixel unless it is null.
 * @param {() => EngineModule} module
 * @returns {(...values: number[]) => number}
 */
function writer(module) {
  const canvas = document.createElement("canvas");
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  return (place, length, isBold, size, coverage, width, height) => {
    const text = module().UTF8ToString(place, length);
    // A change of size resets the pen, so it comes first.
    if (coverage) {
      canvas.width = width;
      canvas.height = height;
    }
    pen.font = `${isBold ? "bold " : ""}${size}px Andika, sans-serif`;
    pen.textBaseline = "middle";
    if (coverage) {
      pen.fillText(text, 0, height / 2);
      const { data } = pen.getImageData(0, 0, width, height);
      for (let pixel = 0; pixel < width * height; pixel++) {
        module().HEAPU8[coverage + pixel] = data[4 * pixel + 3];
      }
    }
    return pen.measureText(text).width;
  };
}

/**
 * @param {Uint8Array<ArrayBuffer>} wasm
 * @returns {Promise<EngineModule>}
 */
function instantiate(wasm) {
  return new Promise((resolve, reject) => {
    /** @type {EngineModule} */
    let module;
    /**
     * Emscripten has no way to hear that this failed, so the promise is rejected from here.
     * @param {WebAssembly.Imports} imports
     * @param {(instance: WebAssembly.Instance) => void} done
     */
    const instantiateWasm = (imports, done) => {
      WebAssembly.instantiate(wasm, imports).then(({ instance }) => done(instance), reject);
    };
    globals.loadEngine({ instantiateWasm, write: writer(() => module) }).then((loaded) => {
      module = loaded;
      resolve(loaded);
    }, reject);
  });
}

export class Engine {
  constructor() {
    /** @type {EngineModule | null} */
    this.module = null;
  }

  /**
   * Returns the fonts.
   * @returns {Promise<Span[]>}
   */
  async load() {
    const [wasm, board] = await Promise.all([
      bytesOf(new XzReadableStream(streamOf(globals.MARELLE_ENGINE))),
      bytesOf(streamOf(globals.MARELLE_BOARD).pipeThrough(new DecompressionStream("gzip"))),
    ]);
    this.module = await instantiate(wasm);
    return this.send(board);
  }

  /**
   * Returns the engine's reply, or null until it has loaded. A place in memory comes back signed, and `>>> 0` reads it
   * as unsigned.
   * @param {Uint8Array} bytes
   */
  send(bytes) {
    if (!this.module) {
      return null;
    }
    const place = this.module._marelle_request_buffer(bytes.length);
    this.module.HEAPU8.set(bytes, place >>> 0);
    const reply = JSON.parse(this.module.UTF8ToString(this.module._marelle_handle_request() >>> 0));
    if (reply?.failure) {
      throw new Error(reply.failure);
    }
    return reply;
  }

  /** @param {PageRequest} request */
  request(request) {
    return this.send(new TextEncoder().encode(JSON.stringify(request)));
  }

  /** @param {Span} span */
  bytes([place, length]) {
    return this.module?.HEAPU8.subarray(place, place + length) ?? new Uint8Array();
  }
}
