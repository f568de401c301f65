// This module keeps the second half of a double tap from landing on whatever has just taken the first one's place.

const DOUBLE_TAP_MS = 400;

let lastTap = -Infinity;
document.addEventListener("click", () => (lastTap = performance.now()), { capture: true });

/**
 * Call this on a part of the page that has just been drawn anew.
 * @param {HTMLElement} part
 */
export function shieldFromTheLastTap(part) {
  const left = lastTap + DOUBLE_TAP_MS - performance.now();
  if (left > 0) {
    part.classList.add("settling");
    setTimeout(() => part.classList.remove("settling"), left);
  }
}
