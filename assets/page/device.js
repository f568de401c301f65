// This is a pupil's page in class. It shows whatever screen the room last sent.
/** @import { Say } from "./dom.js" */
import { gameScreen, remoteScreen } from "./buttons.js";
import { Connection, recall, remember } from "./connection.js";
import { button, element, elementById, fill, form } from "./dom.js";
import { focusIn, questionForm } from "./question.js";
import { shieldFromTheLastTap } from "./taps.js";

/** @typedef {Extract<DeviceScreen, { stage: "ask" }>} AskScreen */

const RETRY_MS = 1000;
/**
 * No code can lift these refusals, so each is shown in place of the code's form.
 * @type {Refusal[]}
 */
const FIRM_REFUSALS = ["locked", "full", "removed"];

const header = elementById("header");
const main = elementById("main");
const status = elementById("status");

/** @type {Record<string, Phrase>} */
let words = {};
/** @type {Connection} */
let connection;
/** @type {DeviceScreen | null} */
let screen = null;
/** The language of index.html stands until the room has named one. */
let roomLang = document.documentElement.lang;
let ownLang = recall("lang");
/** Each part is drawn again only when its key changes, so that what a pupil is typing or arranging is left alone. */
const drawn = { header: "", main: "", stage: "" };
/**
 * This answer has been sent, and no screen has shown it yet.
 * @type {{ question: string, response: Answer } | null}
 */
let pending = null;
/**
 * This is the answer as the pupil last left it, sent or not. It outlasts a reload.
 * @type {{ question: string, response: Answer } | null}
 */
let draft = JSON.parse(recall("draft") ?? "null");
/** The answer to the question with this id reached the room after the reveal. */
let lateFor = "";
let isAskedToConfirm = false;
let screenCame = 0;
let clock = 0;

/**
 * @param {string} question
 * @param {Answer} response
 */
function keepTheDraft(question, response) {
  const kept = JSON.stringify({ question, response });
  draft = JSON.parse(kept);
  remember("draft", kept);
}

/** @param {boolean} isAsked */
function askToConfirm(isAsked) {
  isAskedToConfirm = isAsked;
  draw();
}

function confirmation() {
  const leave = () => {
    connection.send("leave");
    draft = null;
    remember("draft", "null");
    askToConfirm(false);
  };
  return element(
    "div",
    { class: "stack" },
    title(say("page-really-change")),
    button({ class: "main" }, () => askToConfirm(false), say("page-stay")),
    button({}, leave, say("page-not-me")),
  );
}

/** Returns the codes of the languages that the host has. */
function languages() {
  return Object.keys(words["language-name"]);
}

/** The pupil's own choice may have been made with another host, which had other languages. */
function currentLang() {
  if (ownLang !== null && languages().includes(ownLang)) {
    return ownLang;
  }
  return roomLang;
}

/** @type {Say} */
function say(text) {
  const phrase = typeof text === "string" ? words[text] : text;
  return phrase[currentLang()];
}

/**
 * @param {HTMLElement} painted
 * @param {[string, string]} colors
 */
function paint(painted, [background, color]) {
  painted.style.background = background;
  painted.style.color = color;
}

/** @param {string} text */
function title(text) {
  return element("h1", { tabindex: "-1" }, text);
}

/** The button names the next language, and the last language is followed by the first. */
function languageButton() {
  const codes = languages();
  const next = codes[(codes.indexOf(currentLang()) + 1) % codes.length];
  const switchLanguage = () => {
    ownLang = next;
    remember("lang", next);
    draw();
  };
  return button({ lang: next }, switchLanguage, words["language-name"][next]);
}

/** @param {Me | null} me */
function drawHeader(me) {
  const key = JSON.stringify([me, currentLang(), isAskedToConfirm]);
  if (key === drawn.header) {
    return;
  }
  drawn.header = key;
  paint(header, me?.colors ?? ["", ""]);
  fill(
    header,
    element("p", {}, me ? [me.name, me.team].filter(Boolean).join(" · ") : "Marelle"),
    me && me.can_leave && !isAskedToConfirm && button({}, () => askToConfirm(true), say("page-not-me")),
    languageButton(),
  );
}

function codeForm() {
  const attributes = { type: "text", inputmode: "numeric", autocomplete: "off", maxlength: "12", required: true };
  const input = element("input", attributes);
  const tryTheCode = () => {
    const code = input.value.replace(/\D/g, "");
    history.replaceState(null, "", `/${code}`);
    connection.tryCode(code);
  };
  return form(
    { class: "stack" },
    tryTheCode,
    title("Marelle"),
    element("label", {}, say("page-code"), input),
    element("button", { class: "main" }, say("page-enter")),
  );
}

/** @param {TeamOnOffer[]} teams */
function chooser(teams) {
  const pupils = teams.flatMap((team, seat) => team.pupils.map((pupil) => ({ ...pupil, seat })));
  pupils.sort((one, other) => one.name.localeCompare(other.name, "fr"));
  const nameButtons = pupils.map(({ name, seat, member, is_taken }) =>
    button({ class: "tile", disabled: is_taken }, () => connection.send({ join: { seat, member } }), name),
  );
  const teamButtons = teams.map(({ name, colors }, seat) => {
    const teamButton = button({ class: "tile" }, () => connection.send({ join: { seat, member: null } }), name);
    paint(teamButton, colors);
    return teamButton;
  });
  const hasNames = pupils.length > 0;
  return element(
    "div",
    { class: "stack" },
    title(say(hasNames ? "page-who" : "page-which-team")),
    hasNames && element("div", { class: "names" }, ...nameButtons),
    hasNames && element("p", { class: "quiet" }, say("page-not-listed")),
    hasNames && element("p", { class: "quiet" }, say("page-shared")),
    element("div", { class: "names" }, ...teamButtons),
  );
}

/** @param {ThrowOnOffer | null} dice */
function waiting(dice) {
  return element(
    "div",
    { class: "stack waiting" },
    element("img", { src: "/page/icon.svg", alt: "" }),
    title(say(dice ? "page-your-throw" : "page-watch")),
    dice && button({ class: "main large" }, () => connection.send({ throw: { id: dice.id } }), say(dice.label)),
  );
}

/** @param {Extract<DeviceScreen, { stage: "end" }>} shown */
function ending(shown) {
  return element(
    "div",
    { class: "stack waiting" },
    element("img", { src: "/page/icon.svg", alt: "" }),
    title(say(shown.title)),
    shown.result && element("h2", {}, say(shown.result)),
  );
}

/** @param {AskScreen} asked */
function asking(asked) {
  /** @param {Answer} response */
  const send = (response) => {
    // The answer is copied, since the pupil may go on moving its pieces.
    pending = { question: asked.id, response: JSON.parse(JSON.stringify(response)) };
    connection.send({ answer: pending });
    keep(response);
  };
  /** @param {Answer} response */
  const keep = (response) => {
    keepTheDraft(asked.id, response);
    drawStatus();
  };
  const left = draft?.question === asked.id && !asked.verdict ? draft.response : null;
  const shown = questionForm(asked, left ?? pending?.response ?? asked.given, say, send, keep);
  if (asked.is_own) {
    const askForTheNext = () => connection.send({ answer: { question: asked.id, response: null } });
    shown.querySelector(".verdict")?.append(button({ class: "main" }, askForTheNext, say("continue")));
  }
  return shown;
}

/** @param {DeviceScreen} shown */
function contentOf(shown) {
  switch (shown.stage) {
    case "choose":
      return chooser(shown.teams);
    case "watch":
      return waiting(shown.throw);
    case "end":
      return ending(shown);
    case "game":
      return gameScreen(shown, say, (message) => connection.send(message));
    case "remote":
      return remoteScreen(shown, say, (message) => connection.send(message));
    case "ask":
      return asking(shown);
    case "refused":
      return FIRM_REFUSALS.includes(shown.reason) ? title(say(`page-${shown.reason}`)) : codeForm();
  }
}

/**
 * Returns those parts of a screen whose change calls for new content.
 * @param {DeviceScreen} shown
 * @returns {unknown}
 */
function gistOf(shown) {
  switch (shown.stage) {
    case "choose":
      return shown.teams;
    case "watch":
      return shown.throw;
    case "end":
      return [shown.title, shown.result];
    case "game":
      return [shown.view, shown.throw];
    case "remote":
      return shown.view;
    case "ask":
      return { ...shown, lang: null, me: null, given: null, seconds_left: null };
    case "refused":
      return FIRM_REFUSALS.includes(shown.reason) ? shown.reason : "code";
  }
}

/** @param {DeviceScreen} shown */
function drawMain(shown) {
  const key = JSON.stringify([shown.stage, currentLang(), isAskedToConfirm || gistOf(shown)]);
  if (key === drawn.main) {
    return;
  }
  // The list of names must not jump to its top each time that another pupil takes one.
  const isStillChoosing = drawn.stage === "choose" && shown.stage === "choose";
  drawn.main = key;
  drawn.stage = shown.stage;
  fill(main, isAskedToConfirm ? confirmation() : contentOf(shown));
  if (!isStillChoosing) {
    shieldFromTheLastTap(main);
    window.scrollTo(0, 0);
    focusIn(main);
  }
}

/**
 * The room sends an arrangement back with more fields than it was given, so only its places count.
 * @param {Answer | null} answer
 */
function comparable(answer) {
  if (answer !== null && answer !== "said" && "arranged" in answer) {
    return JSON.stringify(answer.arranged.placed);
  }
  return JSON.stringify(answer);
}

/** An answer stops being pending once the room has it, or can no longer take it. */
function settleThePendingAnswer() {
  if (!pending || !screen || screen.stage === "refused") {
    return;
  }
  if (screen.stage !== "ask" || screen.id !== pending.question || screen.verdict) {
    const isCounted = screen.stage === "ask" && comparable(screen.given) === comparable(pending.response);
    lateFor = isCounted ? "" : pending.question;
    pending = null;
  } else if (comparable(screen.given) === comparable(pending.response)) {
    pending = null;
  }
}

/** @param {Refusal} reason */
function statusWhenRefused(reason) {
  if (reason === "wrong_code") {
    return say("page-wrong-code");
  }
  if (reason === "too_many_tries") {
    return say("page-too-many-tries");
  }
  if (reason === "locked" || status.textContent === say("page-offline")) {
    return "";
  }
  // What was said of the last code stays while the device knocks without one.
  return status.textContent;
}

/** @param {number} seconds This many were left when the screen came. */
function timeLeft(seconds) {
  const left = Math.max(seconds - Math.floor((performance.now() - screenCame) / 1000), 0);
  return `${say("page-time-left")} ${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
}

function drawStatus() {
  settleThePendingAnswer();
  if (screen?.stage === "refused") {
    status.textContent = statusWhenRefused(screen.reason);
  } else if (screen?.stage === "remote" && screen.awaited.length > 0) {
    status.textContent = `${say("page-awaited")} (${screen.awaited.length}) · ${screen.awaited.join(", ")}`;
  } else if (pending) {
    status.textContent = say("page-sending");
  } else if (screen?.stage === "ask" && screen.given && !screen.verdict) {
    const isChanged = draft?.question === screen.id && comparable(draft.response) !== comparable(screen.given);
    status.textContent = say(isChanged ? "page-not-sent" : "page-sent");
  } else if (screen?.stage === "ask" && screen.id === lateFor) {
    status.textContent = say("page-too-late");
  } else if (screen?.stage === "ask" && screen.seconds_left !== null) {
    status.textContent = timeLeft(screen.seconds_left);
  } else {
    status.textContent = "";
  }
}

function draw() {
  if (screen) {
    document.documentElement.lang = currentLang();
    drawStatus();
    drawHeader("me" in screen ? screen.me : null);
    drawMain(screen);
  }
}

/**
 * @param {DeviceScreen} sent
 * @param {boolean} isFirst This is a new socket's first screen, and the last socket may have lost an answer.
 */
function show(sent, isFirst) {
  screen = sent;
  screenCame = performance.now();
  clearInterval(clock);
  const hasAClock = sent.stage === "ask" && sent.seconds_left !== null;
  // A screen reader must not say each second.
  status.setAttribute("role", hasAClock ? "timer" : "status");
  if (hasAClock) {
    clock = window.setInterval(drawStatus, 1000);
  }
  if ("lang" in sent) {
    roomLang = sent.lang;
  }
  draw();
  if (isFirst && pending && sent.stage === "ask") {
    connection.send({ answer: pending });
  }
}

function showOffline() {
  clearInterval(clock);
  // The device goes on looking for the room, and says nothing of it once that has been closed.
  if (screen?.stage !== "end" || !screen.is_closed) {
    status.textContent = say("page-offline");
  }
}

async function start() {
  try {
    const response = await fetch("/page/words.json");
    words = await response.json();
  } catch {
    setTimeout(start, RETRY_MS);
    return;
  }
  const code = location.pathname.replace(/\D/g, "");
  connection = new Connection(code === "" ? null : code, show, showOffline);
}

start();
