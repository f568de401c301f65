// This module lays out the two screens that are only words and buttons: a game's own, and the teacher's remote.
/** @import { Say } from "./dom.js" */
import { button, element } from "./dom.js";

/** @typedef {(message: ClientMessage) => void} Send */

/**
 * @param {Extract<DeviceScreen, { stage: "game" }>} shown
 * @param {Say} say
 * @param {Send} send
 */
export function gameScreen({ view: { text, picture, buttons }, throw: dice }, say, send) {
  const [first, ...others] = say(text ?? "page-watch").split("\n");
  return element(
    "div",
    { class: "stack game" },
    picture && element("img", { src: picture, alt: say("page-picture") }),
    element("h1", { tabindex: "-1" }, first),
    others.length > 0 && element("p", {}, others.join("\n")),
    ...buttons.map(({ id, text: words }, place) =>
      button({ class: place === 0 && "main" }, () => send({ press: { id } }), say(words)),
    ),
    dice && button({ class: "main" }, () => send({ throw: { id: dice.id } }), say(dice.label)),
  );
}

/**
 * @param {Extract<DeviceScreen, { stage: "remote" }>} shown
 * @param {Say} say
 * @param {Send} send
 */
export function remoteScreen({ view }, say, send) {
  const title = element("h1", { tabindex: "-1", class: "small" }, say(view?.heading ?? "page-remote"));
  if (!view) {
    return element("div", { class: "stack game" }, title, element("p", {}, say("page-remote-waits")));
  }
  /** @param {RemoteButton} offered */
  const buttonFor = ({ id, text, is_main }) => button({ class: is_main && "main" }, () => send({ press: { id } }), say(text));
  return element(
    "div",
    { class: "stack game remote" },
    title,
    view.prompt && element("p", {}, view.prompt),
    view.answer && element("p", { class: "answer", lang: "fr" }, view.answer),
    ...view.buttons.filter(({ is_main }) => is_main).map(buttonFor),
    element("div", { class: "others" }, ...view.buttons.filter(({ is_main }) => !is_main).map(buttonFor)),
  );
}
