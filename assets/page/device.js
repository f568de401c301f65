// A pupil's page in class. It shows whatever screen the room last sent.
import { Connection, remembered } from "./connection.js";
import { button, element, fill } from "./dom.js";
import { focusIn, questionForm } from "./question.js";

const [header, main, status] = ["header", "main", "status"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));

/** @type {Record<string, Phrase>} */
let words = {};
/** @type {Connection} */
let connection;
/** @type {DeviceScreen | null} */
let screen = null;
let roomLang = "fr";
let ownLang = remembered("lang");
/** What `main` was drawn from. While that stays the same, what is being typed is left alone. */
let drawn = "";
/**
 * Sent, and not yet seen in a screen.
 * @type {{ question: string, response: Answer } | null}
 */
let pending = null;

/** @type {Say} */
function say(text) {
  const phrase = typeof text === "string" ? words[text] : text;
  return phrase[ownLang ?? roomLang] ?? phrase.fr;
}

/**
 * @param {HTMLElement} painted
 * @param {string[]} colors
 */
function paint(painted, [background = "", color = ""]) {
  Object.assign(painted.style, { background, color });
  return painted;
}

/** @param {string} text */
function title(text) {
  return element("h1", { tabindex: "-1" }, text);
}

/** @param {Me | null} me */
function drawHeader(me) {
  const languages = Object.keys(words["language-name"]);
  const other = languages[(languages.indexOf(ownLang ?? roomLang) + 1) % languages.length];
  const switchLanguage = () => {
    ownLang = remembered("lang", other);
    draw();
  };
  fill(
    paint(header, me?.colors ?? []),
    element("p", {}, me ? [me.name, me.team].filter(Boolean).join(" · ") : "Marelle"),
    me?.can_leave ? button({}, () => connection.send("leave"), say("page-not-me")) : null,
    button({ lang: other }, switchLanguage, words["language-name"][other]),
  );
}

function codeForm() {
  const field = element("input", { type: "text", inputmode: "numeric", autocomplete: "off", maxlength: "12", required: true });
  const form = element("form", { class: "stack" }, title("Marelle"), element("label", {}, say("page-code"), field), element("button", { class: "main" }, say("page-enter")));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const code = field.value.replace(/\D/g, "");
    history.replaceState(null, "", `/${code}`);
    connection.tryCode(code);
  });
  return form;
}

/** @param {TeamOnOffer[]} teams */
function chooser(teams) {
  /** @type {(seat: number, member: number | null) => () => void} */
  const join = (seat, member) => () => connection.send({ join: { seat, member } });
  const pupils = teams.flatMap((team, seat) => team.pupils.map((pupil) => ({ ...pupil, seat })));
  pupils.sort((one, other) => one.name.localeCompare(other.name, "fr"));
  const names = pupils.map(({ name, seat, member, is_taken }) => button({ class: "tile", disabled: is_taken }, join(seat, member), name));
  const teamButtons = teams.map((team, seat) => paint(button({ class: "tile" }, join(seat, null), team.name), team.colors));
  return element(
    "div",
    { class: "stack" },
    title(say(names.length > 0 ? "page-who" : "page-which-team")),
    names.length > 0 && element("div", { class: "names" }, ...names),
    names.length > 0 && element("p", { class: "quiet" }, say("page-shared")),
    element("div", { class: "names" }, ...teamButtons),
  );
}

/** @param {WatchScreen} watch */
function waiting({ throw: dice }) {
  const press = dice && button({ class: "main large" }, () => connection.send({ throw: { id: dice.id } }), say(dice.label));
  return element("div", { class: "stack waiting" }, element("img", { src: "/page/icon.svg", alt: "" }), title(say(dice ? "page-your-throw" : "page-watch")), press);
}

/** @param {AskScreen} asked */
function asking(asked) {
  const form = questionForm({ ...asked, given: asked.verdict ? asked.given : (pending?.response ?? asked.given) }, say, (response) => {
    pending = { question: asked.id, response: JSON.parse(JSON.stringify(response)) };
    connection.send({ answer: pending });
    drawStatus();
  });
  if (asked.is_own && asked.verdict) {
    const next = () => connection.send({ answer: { question: asked.id, response: null } });
    form.querySelector(".verdict")?.append(button({ class: "main" }, next, say("continue")));
  }
  return form;
}

/**
 * What tells one drawing of the screen from another, and how to make it.
 * @param {DeviceScreen} shown
 * @returns {[unknown, () => HTMLElement]}
 */
function partsOf(shown) {
  switch (shown.stage) {
    case "choose":
      return [shown.teams, () => chooser(shown.teams)];
    case "watch":
      return [shown.throw, () => waiting(shown)];
    case "ask":
      return [[shown.id, shown.sheet, shown.verdict], () => asking(shown)];
    case "refused":
      return ["locked", "full", "removed"].includes(shown.reason) ? [shown.reason, () => title(say(`page-${shown.reason}`))] : ["code", codeForm];
  }
}

/** @param {Answer | null} answer */
function gistOf(answer) {
  return JSON.stringify([answer?.typed, answer?.filled, answer && "chosen" in answer && [answer.chosen], answer?.arranged?.placed]);
}

function drawStatus() {
  if (screen?.stage !== "ask" || screen.verdict || screen.id !== pending?.question || gistOf(screen.given) === gistOf(pending.response)) {
    pending = screen?.stage === "refused" ? pending : null;
  }
  if (screen?.stage === "ask") {
    const isSent = screen.given && !screen.verdict;
    status.textContent = pending ? say("page-sending") : isSent ? say("page-sent") : "";
  } else if (screen?.stage !== "refused" || screen.reason === "locked") {
    status.textContent = "";
  } else if (screen.reason === "wrong_code" || screen.reason === "too_many_tries") {
    status.textContent = say(`page-${screen.reason.replace(/_/g, "-")}`);
  } else if (status.textContent === say("page-offline")) {
    status.textContent = "";
  }
}

let headerDrawn = "";

function draw() {
  if (!screen) {
    return;
  }
  const lang = ownLang ?? roomLang;
  const me = "me" in screen ? screen.me : null;
  const [gist, make] = partsOf(screen);
  document.documentElement.lang = lang;
  drawStatus();
  if (headerDrawn !== JSON.stringify([me, lang])) {
    headerDrawn = JSON.stringify([me, lang]);
    drawHeader(me);
  }
  const wanted = JSON.stringify([screen.stage, lang, gist]);
  if (drawn !== wanted) {
    const wasChoosing = drawn.startsWith('["choose"') && screen.stage === "choose";
    drawn = wanted;
    fill(main, make());
    if (!wasChoosing) {
      window.scrollTo(0, 0);
      focusIn(main);
    }
  }
}

/**
 * @param {DeviceScreen} sent
 * @param {boolean} isFirst on this socket, whose forerunner may have lost an answer
 */
function show(sent, isFirst) {
  screen = sent;
  roomLang = "lang" in sent ? sent.lang : roomLang;
  draw();
  if (isFirst && pending && sent.stage === "ask") {
    connection.send({ answer: pending });
  }
}

async function start() {
  try {
    words = await (await fetch("/page/words.json")).json();
  } catch {
    return void setTimeout(start, 1000);
  }
  const code = location.pathname.replace(/\D/g, "") || null;
  connection = new Connection(code, show, () => (status.textContent = say("page-offline")));
}

start();
