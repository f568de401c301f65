// The engine, compiled to WebAssembly: loading it, and giving it orders.

/** @param {string} packed */
async function unpacked(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) {
    bytes[at] = text.charCodeAt(at);
  }
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * Writes a line in the browser's own fonts, for the letters that the engine's font lacks.
 * @param {() => EngineModule} module
 * @returns {(...values: number[]) => number}
 */
function writer(module) {
  const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d", { willReadFrequently: true }));
  return (place, length, isBold, size, coverage, width, height) => {
    const text = module().UTF8ToString(place, length);
    if (coverage) {
      Object.assign(pen.canvas, { width, height });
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

export class Engine {
  /** @param {EngineModule} module */
  constructor(module) {
    this.module = module;
  }

  /** @returns {Promise<[Engine, Introduction]>} */
  static async load() {
    const [wasmBinary, board] = await Promise.all([unpacked(MARELLE_ENGINE), unpacked(MARELLE_BOARD)]);
    /** @type {(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => void} */
    let instantiateWasm = () => {};
    const failed = new Promise((_, fail) => {
      instantiateWasm = (imports, done) => void WebAssembly.instantiate(wasmBinary, imports).then(({ instance }) => done(instance), fail);
    });
    /** @type {Engine} */
    const engine = new Engine(await Promise.race([loadEngine({ instantiateWasm, write: writer(() => engine.module) }), failed]));
    return [engine, engine.send(board)];
  }

  /** @param {Uint8Array} bytes */
  send(bytes) {
    const place = this.module._marelle_room(bytes.length);
    this.module.HEAPU8.set(bytes, place >>> 0);
    const reply = JSON.parse(this.module.UTF8ToString(this.module._marelle_obey() >>> 0));
    if (reply?.failure) {
      throw new Error(reply.failure);
    }
    return reply;
  }

  /** @param {Order} order */
  order(order) {
    return this.send(new TextEncoder().encode(JSON.stringify(order)));
  }

  /** @param {Span} span */
  bytes([place, length]) {
    return this.module.HEAPU8.subarray(place, place + length);
  }
}
