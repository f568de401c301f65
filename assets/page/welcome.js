// The page before and after a match: how to play it, and the result to hand in.
import { button, element } from "./dom.js";

/**
 * @param {string} pupil as last typed
 * @param {Say} say
 * @param {(pupil: string) => void} save
 */
export function resultForm(pupil, say, save) {
  const field = element("input", { type: "text", value: pupil, autocomplete: "name", maxlength: "60", required: true, pattern: ".*\\S.*" });
  const why = element("p", { class: "quiet" }, say("web-save-why"));
  const form = element("form", { class: "stack result" }, element("label", {}, say("web-name"), field), element("button", {}, say("web-save")), why);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    save(field.value.trim());
  });
  return form;
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  element("a", { href, download: name.replace(/[\\/:*?"<>|]/g, " ") }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/**
 * @param {Introduction} about
 * @param {boolean} isLarge
 * @param {Say} say
 * @param {(mode: Mode) => void} begin
 */
export function welcome(about, isLarge, say, begin) {
  /** @type {(name: string, mode: Mode) => HTMLElement} */
  const way = (name, mode) =>
    element("div", { class: "stack way" }, button({ class: name === "play" ? "main" : "tile" }, () => begin(mode), say(`web-${name}`)), element("p", { class: "quiet" }, say(`web-${name}-why`)));
  return element(
    "div",
    { class: "stack" },
    element("h1", { tabindex: "-1" }, about.title ?? say(about.game)),
    about.title && element("p", { class: "asked quiet" }, say(about.game)),
    way("play", { company: "alone", revises: false }),
    about.has_cards && way("revise", { company: "alone", revises: true }),
    isLarge && way("class", { company: "class", revises: false }),
  );
}
