// This module shows a homework's goal: how far the pupil has come, and the line that they send back.
/** @import { Say } from "./dom.js" */
import { button, element } from "./dom.js";

/**
 * @param {string} day It is written as 2027-01-31.
 */
function inWords(day) {
  const format = new Intl.DateTimeFormat(document.documentElement.lang, { weekday: "long", day: "numeric", month: "long" });
  return format.format(new Date(`${day}T12:00`));
}

/**
 * @param {GoalState} goal
 * @param {Say} say
 * @param {() => void} work
 */
export function goalCard({ aim, so_far, right, needed, due }, say, work) {
  const isReached = right === needed;
  return element(
    "div",
    { class: `stack goal ${isReached ? "right" : ""}` },
    element("h2", {}, say(isReached ? "web-goal-reached" : aim)),
    !isReached && due && element("p", {}, `${say("web-goal-due")} ${inWords(due)}`),
    element("progress", { value: String(right), max: String(needed), "aria-label": say(so_far) }),
    element("p", {}, say(so_far)),
    !isReached && button({ class: "main" }, work, say(right > 0 ? "web-homework-on" : "web-homework")),
  );
}

/**
 * @param {string} line
 * @param {boolean} isMain
 * @param {Say} say
 */
export function lineToSend(line, isMain, say) {
  const shown = element("p", { class: "code" }, line);
  const advice = element("p", { class: "quiet", role: "status" }, say("web-line-why"));
  const copy = async () => {
    // Where the browser refuses, the line is at least selected.
    getSelection()?.selectAllChildren(shown);
    try {
      await navigator.clipboard.writeText(line);
      advice.textContent = say("web-copied");
    } catch {
      // A page that is not served over HTTPS has only the older way.
      advice.textContent = say(document.execCommand("copy") ? "web-copied" : "web-line-why");
    }
  };
  return element("div", { class: "stack hand-back" }, shown, button({ class: isMain && "main" }, copy, say("web-copy")), advice);
}
