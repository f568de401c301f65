// This module lays out a question's view as a form. The host has decided what shows, and has done all the marking.
/** @import { Say } from "./dom.js" */
import { button, element, faceOf, form, markOf, tone } from "./dom.js";
import { buildTask, chooseTask, orderTask, pairsTask, sortTask } from "./picking.js";
import { fillTask, typeTask } from "./typing.js";

/**
 * @typedef {object} TaskContext
 * @property {Given} given
 * @property {boolean} isClosed The answer is out, and nothing can be changed.
 * @property {Say} say
 * @property {() => void} handIn
 */

/**
 * The answer that the pupil has sent has one of these fields. There is none until they have sent one.
 * @typedef {{ typed?: string, filled?: string[], chosen?: number | null, arranged?: Arrangement }} Given
 */

/**
 * @typedef {object} TaskForm
 * @property {HTMLElement} element
 * @property {() => Answer} answer Returns the answer as it now stands.
 * @property {Answer} blank A pupil who passes gives this answer.
 * @property {boolean} [isInstant] The task hands itself in, and needs no button for that.
 * @property {(event: KeyboardEvent) => void} [takeAKey]
 */

/**
 * Returns null for a task that is done aloud.
 * @param {TaskView} task
 * @param {TaskContext} context
 * @returns {TaskForm | null}
 */
function taskForm(task, context) {
  switch (task.kind) {
    case "say":
      return null;
    case "type":
      return typeTask(task.field, context);
    case "fill":
      return fillTask(task.fields, context);
    case "choose":
      return chooseTask(task.choices, context);
    case "letters":
    case "words":
    case "sentences":
      return orderTask(task, context);
    case "build":
      return buildTask(task, context);
    case "sort":
      return sortTask(task, context);
    case "pairs":
      return pairsTask(task, context);
  }
}

/**
 * The instruction is the title where there is no prompt.
 * @param {QuestionView} view
 * @param {Say} say
 */
function titleOf({ instruction, prompt, cue }, say) {
  if (!prompt) {
    return element("h1", { tabindex: "-1", class: "small" }, say(instruction ?? "page-your-answer"));
  }
  return element("h1", { tabindex: "-1" }, prompt.text, cue && ` (${cue})`);
}

/**
 * @param {QuestionView} view
 * @param {Say} say
 */
function heading(view, say) {
  const { instruction, prompt, picture, hint, note, verdict } = view;
  return element(
    "div",
    { class: "asked" },
    prompt && instruction && element("p", { class: "quiet" }, say(instruction)),
    // A sentence's chunks need the whole of a phone.
    picture && view.task.kind !== "build" && element("img", { src: picture, alt: say("page-picture") }),
    titleOf(view, say),
    hint && element("p", { class: "hint", lang: "fr" }, hint),
    !verdict && note && element("p", {}, note),
  );
}

/**
 * @param {Verdict} verdict
 * @param {string | null} note
 * @param {Say} say
 */
function verdictBox({ correct, title, advice, answer }, note, say) {
  return element(
    "section",
    { class: `verdict ${tone(correct)}`, tabindex: "-1" },
    element("h2", {}, markOf(correct, say), say(title)),
    advice && element("p", {}, say(advice)),
    answer && element("p", { class: "quiet" }, say("question-right-answer")),
    answer && element("p", { class: "answer", lang: answer.is_french ? "fr" : "" }, faceOf(answer.face, say("page-picture"))),
    answer && answer.also && element("p", { class: "quiet" }, say(answer.also)),
    note && element("p", {}, note),
  );
}

/**
 * @param {TaskForm} task
 * @param {Say} say
 * @param {(answer: Answer) => void} send
 */
function actions(task, say, send) {
  return element(
    "div",
    { class: "actions" },
    button({}, () => send(task.blank), say("question-pass")),
    !task.isInstant && element("button", { class: "main" }, say("question-submit")),
  );
}

/**
 * @param {QuestionView} view
 * @param {Answer | null} sent The pupil has already given this answer.
 * @param {Say} say
 * @param {(answer: Answer) => void} send
 * @param {(answer: Answer) => void} keep This is told of the answer each time that the pupil changes it.
 */
export function questionForm(view, sent, say, send, keep) {
  const { verdict, note } = view;
  const given = sent === null || sent === "said" ? {} : sent;
  const task = taskForm(view.task, { given, isClosed: verdict !== null, say, handIn });

  function handIn() {
    if (task && !verdict && !goToAnEmptyField(shown) && !isBlank(task.answer())) {
      send(task.answer());
    }
  }

  const shown = form(
    { class: "stack" },
    handIn,
    heading(view, say),
    verdict && verdictBox(verdict, note, say),
    task && task.element,
    task && !verdict && actions(task, say, send),
  );
  if (task?.takeAKey && !verdict) {
    shown.addEventListener("keydown", task.takeAKey);
  }
  if (task && !verdict && !task.isInstant) {
    // A tile has left the page by the time that its press is handled, so the press is caught on its way down.
    for (const kind of ["input", "click"]) {
      task.element.addEventListener(kind, () => setTimeout(() => keep(task.answer())), { capture: true });
    }
  }
  return shown;
}

/**
 * Only « Je ne sais pas » gives a blank answer, and never a stray Enter.
 * @param {Answer} answer
 */
function isBlank(answer) {
  /** @type {Given} */
  const { typed, filled, arranged } = answer === "said" ? {} : answer;
  if (arranged) {
    return arranged.placed.every((place) => place === null);
  }
  return (filled?.join("") ?? typed)?.trim() === "";
}

/**
 * Enter in one gap goes on to the next that is empty. Returns whether it did.
 * @param {HTMLElement} shown
 */
function goToAnEmptyField(shown) {
  const fields = [...shown.querySelectorAll("input")].filter((input) => input.type === "text");
  const current = fields.findIndex((field) => field === document.activeElement);
  const empty = current < 0 ? null : fields.slice(current + 1).find((field) => field.value.trim() === "");
  empty?.focus();
  return Boolean(empty);
}

/**
 * Moves the focus to what is new, so that a keyboard and a screen reader start there.
 * @param {HTMLElement} shown
 */
export function focusIn(shown) {
  for (const selector of [".verdict button", ".verdict", "input[type=text]", "h1"]) {
    const found = shown.querySelector(selector);
    if (found instanceof HTMLElement) {
      found.focus({ preventScroll: true });
      return;
    }
  }
}
