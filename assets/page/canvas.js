// This module turns the pointer and the keys into requests, and puts the engine's pixels on the canvas.
/** @import { ReadSpan } from "./engine.js" */

/** @typedef {(request: PageRequest) => void} Act */

/** With more pixels than this, a phone would paint what nobody can see. */
const MOST_PIXELS = 3840 * 2160;
/** A phone's third pixel in each direction would more than double its work. */
const GREATEST_DENSITY = 2;
const SMALLEST_SIDE = 16;
/** Turns of the wheel that come closer together than this count as a key that repeats. */
const WHEEL_REPEAT_MS = 150;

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

/** @param {string} key */
function isACharacter(key) {
  return [...key].length === 1;
}

/**
 * Returns null for a key that stays the browser's.
 * @param {KeyboardEvent} event
 */
function nameOf({ key, shiftKey, ctrlKey, metaKey, altKey }) {
  // Ctrl with Alt is AltGr, which types.
  if ((ctrlKey && !altKey) || metaKey) {
    return ["z", "a"].includes(key) ? `ctrl-${key}` : null;
  }
  if (key === "Tab" && shiftKey) {
    return "shift-tab";
  }
  if (key in KEY_NAMES) {
    return KEY_NAMES[key];
  }
  return isACharacter(key) ? key.toLowerCase() : null;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Act} act
 */
export function listenToThePointer(canvas, act) {
  /**
   * @param {PointerEvent} event
   * @param {boolean | null} isDown It is null when the pointer has only moved.
   */
  function point(event, isDown) {
    const isAnotherButton = isDown !== null && event.button > 0;
    if (isAnotherButton) {
      return;
    }
    const { left, top, width } = canvas.getBoundingClientRect();
    const scale = canvas.width / width;
    act({ pointer: { x: (event.clientX - left) * scale, y: (event.clientY - top) * scale, is_down: isDown } });
  }

  let lastTurn = 0;
  /** @param {WheelEvent} event */
  function turnTheWheel({ deltaY, timeStamp }) {
    const name = deltaY < 0 ? "wheel-up" : "wheel-down";
    act({ key: { name, text: null, repeat: timeStamp - lastTurn < WHEEL_REPEAT_MS } });
    lastTurn = timeStamp;
  }

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    point(event, true);
  });
  canvas.addEventListener("pointermove", (event) => point(event, null));
  canvas.addEventListener("pointerup", (event) => point(event, false));
  canvas.addEventListener("pointercancel", (event) => point(event, false));
  // The click that follows a touch would land on whatever the press has just brought up.
  canvas.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  canvas.addEventListener("wheel", turnTheWheel, { passive: true });
}

/**
 * @param {Act} act
 * @param {(event: KeyboardEvent | ClipboardEvent) => boolean} isForTheGame
 */
export function listenToTheKeys(act, isForTheGame) {
  /**
   * Each key that is down has its name here, under its code.
   * @type {Map<string, string>}
   */
  const held = new Map();

  /** @param {string} code */
  function release(code) {
    const name = held.get(code);
    if (name) {
      held.delete(code);
      act({ key_up: name });
    }
  }

  window.addEventListener("keydown", (event) => {
    const name = nameOf(event);
    if (name && isForTheGame(event)) {
      event.preventDefault();
      held.set(event.code, name);
      const isTyped = isACharacter(event.key) && !name.startsWith("ctrl-");
      act({ key: { name, text: isTyped ? event.key : null, repeat: event.repeat } });
    }
  });
  window.addEventListener("keyup", (event) => release(event.code));
  window.addEventListener("blur", () => {
    for (const code of held.keys()) {
      release(code);
    }
  });
  window.addEventListener("paste", (event) => {
    if (isForTheGame(event)) {
      act({ paste: event.clipboardData?.getData("text") ?? "" });
    }
  });
}

/**
 * Returns the size that gives the canvas one pixel for each of the screen's, as far as that shows.
 * @param {HTMLCanvasElement} canvas
 */
export function sharpSize({ clientWidth, clientHeight }) {
  const density = Math.min(devicePixelRatio, GREATEST_DENSITY, Math.sqrt(MOST_PIXELS / (clientWidth * clientHeight)));
  return {
    width: Math.max(Math.round(clientWidth * density), SMALLEST_SIDE),
    height: Math.max(Math.round(clientHeight * density), SMALLEST_SIDE),
  };
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Frame["patches"]} patches
 * @param {ReadSpan} read
 */
export function paint(canvas, patches, read) {
  const pen = canvas.getContext("2d", { alpha: false });
  for (const [left, top, width, span] of patches) {
    const { buffer, byteOffset, length } = read(span);
    pen?.putImageData(new ImageData(new Uint8ClampedArray(buffer, byteOffset, length), width), left, top);
  }
}
