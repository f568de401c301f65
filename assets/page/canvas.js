// The canvas: the pointer and the keys as orders, and the engine's pixels on it.

/** Past this a phone paints pixels that nobody can see. */
const MOST_PIXELS = 3840 * 2160;

/** @type {Record<string, string>} */
const KEY_NAMES = {
  " ": "space",
  Enter: "enter",
  Escape: "escape",
  Backspace: "backspace",
  Delete: "delete",
  Home: "home",
  End: "end",
  Tab: "tab",
  PageUp: "pageup",
  PageDown: "pagedown",
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  F1: "f1",
};

/**
 * Null for one that stays the browser's.
 * @param {KeyboardEvent} event
 */
function nameOf({ key, shiftKey, ctrlKey, metaKey, altKey }) {
  // Ctrl with Alt is AltGr, which types.
  if ((ctrlKey && !altKey) || metaKey) {
    return ["z", "a"].includes(key) ? `ctrl-${key}` : null;
  }
  return key === "Tab" && shiftKey ? "shift-tab" : (KEY_NAMES[key] ?? ([...key].length === 1 ? key.toLowerCase() : null));
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {(order: Order) => void} act
 * @param {(event: KeyboardEvent | ClipboardEvent) => boolean} isForTheGame
 */
export function listen(canvas, act, isForTheGame) {
  /** @type {(isDown: boolean | null) => (event: PointerEvent) => void} */
  const point = (is_down) => (event) => {
    const { left, top, width } = canvas.getBoundingClientRect();
    if (is_down === null || event.button <= 0) {
      const scale = canvas.width / width;
      act({ pointer: { x: (event.clientX - left) * scale, y: (event.clientY - top) * scale, is_down } });
    }
  };
  canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
  canvas.addEventListener("pointerdown", point(true));
  canvas.addEventListener("pointermove", point(null));
  canvas.addEventListener("pointerup", point(false));
  canvas.addEventListener("pointercancel", point(false));

  let lastWheel = 0;
  canvas.addEventListener("wheel", ({ deltaY, timeStamp }) => {
    act({ key: { name: deltaY < 0 ? "wheel-up" : "wheel-down", text: null, repeat: timeStamp - lastWheel < 150 } });
    lastWheel = timeStamp;
  }, { passive: true });

  /** @type {Map<string, string>} */
  const held = new Map();
  /** @param {string} code */
  const release = (code) => {
    const name = held.get(code);
    if (name && held.delete(code)) {
      act({ key_up: name });
    }
  };
  window.addEventListener("keydown", (event) => {
    const name = nameOf(event);
    if (name && isForTheGame(event)) {
      event.preventDefault();
      held.set(event.code, name);
      act({ key: { name, text: [...event.key].length === 1 && !name.startsWith("ctrl-") ? event.key : null, repeat: event.repeat } });
    }
  });
  window.addEventListener("keyup", ({ code }) => release(code));
  window.addEventListener("blur", () => Array.from(held.keys()).forEach(release));
  window.addEventListener("paste", (event) => isForTheGame(event) && act({ paste: event.clipboardData?.getData("text") ?? "" }));
}

/**
 * One pixel of the canvas for each of the screen's.
 * @param {HTMLCanvasElement} canvas
 */
export function sharpSize({ clientWidth, clientHeight }) {
  const density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (clientWidth * clientHeight)));
  return { width: Math.max(Math.round(clientWidth * density), 16), height: Math.max(Math.round(clientHeight * density), 16) };
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Frame["patches"]} patches
 * @param {(span: Span) => Uint8Array<ArrayBuffer>} read
 */
export function paint(canvas, patches, read) {
  const pen = canvas.getContext("2d", { alpha: false });
  for (const [left, top, width, span] of patches) {
    const { buffer, byteOffset, length } = read(span);
    pen?.putImageData(new ImageData(new Uint8ClampedArray(buffer, byteOffset, length), width), left, top);
  }
}
