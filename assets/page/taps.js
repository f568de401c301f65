// This module keeps the second half of a double tap from landing on whatever has just taken the first one's place.

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 16;

let lastTap = -Infinity;
// A game takes a press as the finger comes down, and a button as it lifts.
for (const kind of ["pointerdown", "click"]) {
  document.addEventListener(kind, () => (lastTap = performance.now()), { capture: true });
}

/** @type {MouseEvent | null} */
let lastClick = null;

/**
 * In a question, a second press of a tile would take back the first.
 * @param {MouseEvent} click A keyboard's click has no detail.
 */
function dropASecondTap(click) {
  const isOnATile = click.detail > 0 && click.target instanceof Element && click.target.closest("form button");
  const isASecond =
    lastClick &&
    click.timeStamp - lastClick.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(click.clientX - lastClick.clientX, click.clientY - lastClick.clientY) < DOUBLE_TAP_PIXELS;
  if (isOnATile && isASecond) {
    click.preventDefault();
    click.stopPropagation();
  }
  lastClick = isASecond ? null : click;
}
document.addEventListener("click", dropASecondTap, { capture: true });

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
