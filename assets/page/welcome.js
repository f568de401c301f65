// This module makes what the page shows before and after a match: who plays, the ways to play, and the result.
/** @import { Child, Say } from "./dom.js" */
import { button, element, form } from "./dom.js";

/** The browser has this long to save a file before its address is given up. */
const DOWNLOAD_MS = 60000;

/**
 * @param {string} pupil
 * @param {Say} say
 * @param {() => void} save
 */
export function resultForm(pupil, say, save) {
  const advice = element("p", { class: "quiet", role: "status" }, say("web-save-why"));
  const saveAndSaySo = () => {
    save();
    advice.textContent = say("web-saved");
  };
  return form({ class: "stack result" }, saveAndSaySo, element("button", {}, `${say("web-save")} (${pupil})`), advice);
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  element("a", { href, download: name.replace(/[\\/:*?"<>|]/g, " ") }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/**
 * @param {Introduction} about
 * @param {Say} say
 */
function heading(about, say) {
  return [
    element("h1", { tabindex: "-1" }, about.title ?? say(about.game)),
    about.title && element("p", { class: "asked quiet" }, say(about.game)),
  ];
}

/**
 * @param {Introduction} about
 * @param {Say} say
 */
export function loading(about, say) {
  return element("div", { class: "stack" }, ...heading(about, say), element("p", { role: "status" }, say("opening")));
}

/**
 * @param {string} name
 * @param {string} why
 * @param {boolean} isMain
 * @param {() => void} begin
 */
function way(name, why, isMain, begin) {
  return element(
    "div",
    { class: "stack way" },
    button({ class: isMain ? "main" : "tile" }, begin, name),
    element("p", { class: "quiet" }, why),
  );
}

/**
 * @param {Say} say
 * @param {(choice: PlayChoice) => void} begin
 */
export function inClass(say, begin) {
  return way(say("web-class"), say("web-class-why"), false, () => begin({ mode: "class", revises: false }));
}

/**
 * @param {Introduction} about
 * @param {string[]} known These pupils have played here before.
 * @param {Say} say
 * @param {(pupil: string) => void} choose
 */
export function whoIsPlaying(about, known, say, choose) {
  const input = element("input", { type: "text", autocomplete: "off", maxlength: "60", required: true, pattern: ".*\\S.*" });
  return element(
    "div",
    { class: "stack" },
    ...heading(about, say),
    element("h2", {}, say("web-who")),
    ...known.map((name) => button({ class: "tile" }, () => choose(name), name)),
    form(
      { class: "stack" },
      () => choose(input.value.trim()),
      element("label", {}, say(known.length > 0 ? "web-or-new" : "web-name"), input),
      element("button", { class: known.length === 0 && "main" }, say("web-go")),
    ),
  );
}

/**
 * @param {string} pupil
 * @param {Say} say
 * @param {() => void} change
 */
export function notMe(pupil, say, change) {
  return element("div", { class: "top" }, element("p", {}, pupil), button({}, change, say("web-not-me")));
}

/**
 * The game comes after the homework, and after what there is to hand in.
 * @param {Introduction} about
 * @param {Say} say
 * @param {(choice: PlayChoice) => void} begin
 * @param {...Child} homework
 */
export function homeworkThenTheGame(about, say, begin, ...homework) {
  const play = () => begin({ mode: "alone", revises: false });
  const why = say(about.is_graded ? "web-play-why" : "web-play-ungraded");
  const game = about.is_played_alone && way(say("web-play"), why, false, play);
  return element("div", { class: "stack" }, heading(about, say)[0], ...homework, game);
}

/**
 * The way that gives a result comes first.
 * @param {Introduction} about
 * @param {Say} say
 * @param {(choice: PlayChoice) => void} begin
 */
export function waysToPlay(about, say, begin) {
  const isForFun = !about.is_played_alone || (about.has_answers && !about.is_graded);
  const why = say(isForFun ? "web-play-ungraded" : "web-play-why");
  const play = about.is_played_alone
    ? way(say("web-play"), why, !isForFun, () => begin({ mode: "alone", revises: false }))
    : element("p", { class: "way quiet" }, say("web-not-here"));
  const revise = () => begin({ mode: "alone", revises: true });
  const revision = about.has_cards && way(say("web-revise"), say("web-revise-why"), isForFun, revise);
  return element("div", { class: "stack" }, ...heading(about, say), ...(isForFun ? [revision, play] : [play, revision]));
}
