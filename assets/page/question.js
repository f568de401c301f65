// A question as a form: what is asked, its task, and then its mark. It knows nothing of where answers go.
import { button, element, markOf, tone } from "./dom.js";
import { choosing, ordering, pairing, sorting } from "./picking.js";
import { typing } from "./typing.js";

/** @type {Partial<Record<Sheet["kind"], TaskMaker>>} */
const TASKS = { type: typing, fill: typing, choose: choosing, letters: ordering, words: ordering, sort: sorting, pairs: pairing };

/**
 * @param {Sheet} sheet
 * @param {Say} say
 */
function heading({ instruction, prompt, picture, hint, gaps }, say) {
  let gap = 0;
  const numbered = gaps > 1 ? prompt?.replace(/_{3,}/g, () => `(${++gap})\u00a0___`) : prompt;
  const title = numbered ?? say(instruction ?? "page-your-answer");
  return element(
    "div",
    { class: "asked" },
    numbered && instruction ? element("p", { class: "quiet" }, say(instruction)) : null,
    picture && element("img", { src: picture, alt: say("page-picture") }),
    element("h1", { tabindex: "-1", class: numbered ? "" : "small" }, title),
    hint && element("p", { class: "hint", lang: "fr" }, hint),
  );
}

/**
 * @param {Verdict} verdict
 * @param {Say} say
 */
function verdictBox({ correct, title, advice, answer, note }, say) {
  return element(
    "section",
    { class: `verdict ${tone(correct)}`, tabindex: "-1" },
    element("h2", {}, markOf(correct ?? undefined, say), say(title)),
    advice && element("p", {}, say(advice)),
    answer && element("p", { class: "quiet" }, say("question-right-answer")),
    answer && element("p", { class: "answer", lang: "fr" }, answer),
    note && element("p", {}, note),
  );
}

/**
 * @param {Question} question
 * @param {Say} say
 * @param {(answer: Answer) => void} send
 */
export function questionForm(question, say, send) {
  const { sheet, verdict } = question;
  const task = TASKS[sheet.kind]?.(question, say, () => task && send(task.answer()));
  const actions = task && !verdict && element(
    "div",
    { class: "actions" },
    button({}, () => send(task.blank), say("question-pass")),
    !task.isInstant && element("button", { class: "main" }, say("question-submit")),
  );
  const form = element("form", { class: "stack" }, heading(sheet, say), verdict && verdictBox(verdict, say), task?.element ?? null, actions ?? null);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (task && !verdict) {
      send(task.answer());
    }
  });
  return form;
}

/**
 * So that a keyboard and a screen reader start at what is new.
 * @param {HTMLElement} shown
 */
export function focusIn(shown) {
  const first = [".verdict button", ".verdict", "input[type=text]", "h1"].map((selector) => shown.querySelector(selector)).find(Boolean);
  if (first instanceof HTMLElement) {
    first.focus({ preventScroll: true });
  }
}
