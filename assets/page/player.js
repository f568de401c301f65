// This is a board as a web page. The game is on a canvas, with real fields and buttons around it.
// The page sleeps while nothing moves.
/** @import { Child, Say } from "./dom.js" */
/** @import { ReadSpan } from "./engine.js" */
import { listenToTheKeys, listenToThePointer, paint, sharpSize } from "./canvas.js";
import { button, element, elementById, fill } from "./dom.js";
import { Engine } from "./engine.js";
import { goalCard, lineToSend } from "./goal.js";
import { Homework } from "./homework.js";
import { Fields, putAt } from "./overlay.js";
import { focusIn, questionForm } from "./question.js";
import { Speaker } from "./speaker.js";
import { shieldFromTheLastTap } from "./taps.js";
import { download, homeworkThenTheGame, inClass, loading, notMe, resultForm, waysToPlay, whoIsPlaying } from "./welcome.js";

/** On a smaller screen, the card that is drawn for a projector cannot be read or typed in. */
const LARGE_SCREEN = "(min-width: 700px) and (min-height: 480px)";
/** A frame that comes more seconds late than this means that the device was asleep, and that time is not played. */
const MOST_SECONDS_LATE = 0.5;
const LONGEST_SLEEP_SECONDS = 3600;
/** The engine gives its fonts in this order. */
const FONT_WEIGHTS = ["normal", "bold"];

function isLargeScreen() {
  return matchMedia(LARGE_SCREEN).matches;
}

async function toggleFullScreen() {
  try {
    if (document.fullscreenElement) {
      await document.exitFullscreen();
    } else {
      await document.documentElement.requestFullscreen();
    }
  } catch {
    // A browser may refuse, or have no full screen, and the page then stays as it is.
  }
}

class Player {
  /**
   * @param {Engine} engine
   * @param {Introduction} about
   */
  constructor(engine, about) {
    this.engine = engine;
    this.about = about;
    this.lang = about.lang;
    /** @type {Say} */
    this.say = (text) => {
      const phrase = typeof text === "string" ? about.words[text] : text;
      return phrase[this.lang];
    };
    this.canvas = element("canvas", { role: "img", "aria-label": this.say("web-board") });
    this.sheet = element("div", { class: "sheet" });
    this.buttons = element("div", { class: "buttons" });
    this.handIn = element("div", { class: "hand-in" });
    this.clock = element("p", { class: "clock", role: "timer" });
    this.notice = element("p", { class: "notice", role: "status" });
    this.errors = element("p", { class: "errors", role: "alert" });
    this.speaker = new Speaker(() => this.tell("web-no-voice"));
    this.homework = new Homework(engine, about, (id) => this.tell(id));
    this.fields = new Fields(this.say, (request) => this.act(request), this.homework.pupils.tab);
    /** @type {PlayChoice | null} */
    this.choice = null;
    /** @type {PageState | null} */
    this.page = null;
    /**
     * Each part of the page has here what it was last drawn from.
     * @type {Map<HTMLElement, string>}
     */
    this.drawn = new Map();
    /**
     * The pupil has begun this answer, which outlasts a hint.
     * @type {{ question: string, response: Answer } | null}
     */
    this.draft = null;
    /** The first screen shows, and may hold a name that is half typed. */
    this.isGreeting = false;
    this.isPlaying = false;
    this.isFrameComing = false;
    this.alarm = 0;
    this.lastStep = 0;
    this.longestStep = MOST_SECONDS_LATE;
  }

  /**
   * Shows what needs no engine: the title, and the question of who is playing.
   * @param {HTMLElement} main
   */
  open(main) {
    for (const [role, color] of Object.entries(this.about.colors)) {
      document.documentElement.style.setProperty(`--${role}`, color);
    }
    const title = element("h1", { class: "unseen" }, document.title);
    fill(main, this.notice, this.errors, title, this.canvas, this.buttons, this.fields.element, this.handIn, this.sheet);
    main.className = "player";
    const { pupil, choice } = this.homework.pupils.tab.all();
    if (pupil || choice || this.about.has_players) {
      this.showThatItLoads();
    } else {
      this.greet();
    }
  }

  showThatItLoads() {
    this.isGreeting = false;
    document.body.className = "welcome";
    fill(this.sheet, loading(this.about, this.say));
  }

  /** @param {Span[]} fonts */
  start(fonts) {
    for (const [index, span] of fonts.entries()) {
      document.fonts.add(new FontFace("Andika", this.engine.bytes(span).slice(), { weight: FONT_WEIGHTS[index] }));
    }
    const keptChoice = this.homework.start();
    this.listen();
    if (this.choice || keptChoice) {
      this.begin(this.choice ?? JSON.parse(keptChoice ?? ""));
    } else if (this.about.has_players) {
      this.begin({ mode: isLargeScreen() ? "class" : "friends", revises: false });
    } else if (!this.isGreeting) {
      this.greet();
    }
  }

  listen() {
    /** @param {PageRequest} request */
    const act = (request) => this.act(request);
    listenToThePointer(this.canvas, act);
    this.canvas.addEventListener("pointerdown", () => {
      this.fields.leave();
      this.fields.forgetTheDraft();
    });
    listenToTheKeys(act, (event) => this.isForTheGame(event));
    new ResizeObserver(() => this.wake()).observe(this.canvas);
    document.addEventListener("visibilitychange", () => {
      // The match's time stands still while nobody can see it.
      this.lastStep = performance.now();
      this.wake();
    });
  }

  /** @param {string | null} id */
  tell(id) {
    this.notice.textContent = id && this.say(id);
  }

  /**
   * A field or a button of the page keeps its own keys, and Tab must be able to reach them.
   * @param {KeyboardEvent | ClipboardEvent} event
   */
  isForTheGame(event) {
    if (!this.isPlaying || this.page?.question || event.target instanceof HTMLInputElement) {
      return false;
    }
    const key = "key" in event ? event.key : "";
    const pressesAButton = event.target instanceof HTMLButtonElement && ["Enter", " "].includes(key);
    const movesTheFocus = key === "Tab" && this.page?.is_unattended;
    return !pressesAButton && !movesTheFocus;
  }

  greet() {
    this.isPlaying = false;
    this.page = null;
    document.body.className = "welcome";
    this.drawn.clear();
    fill(this.errors);
    fill(this.buttons);
    fill(this.handIn);
    this.fields.show([]);
    const { about, homework, say } = this;
    /** @param {PlayChoice} choice */
    const begin = (choice) => this.begin(choice);
    /** @param {string} pupil */
    const become = (pupil) => {
      homework.become(pupil);
      this.greet();
    };
    // A game in teams is no homework, so it is offered neither to a pupil who is named nor on a school's site.
    const offersTeams = about.is_played_in_teams && !homework.pupil && !homework.isOnAPlatform && isLargeScreen();
    const teams = offersTeams && inClass(say, begin);
    this.isGreeting = true;
    if (!this.engine.module && about.has_answers && !homework.needsAName()) {
      // What this pupil has done so far is for the engine to say.
      this.showThatItLoads();
    } else if (homework.needsAName()) {
      fill(this.sheet, whoIsPlaying(about, homework.pupils.known(), say, become), teams);
    } else {
      const who = homework.pupil && !homework.scorm && notMe(homework.pupil, say, () => become(""));
      const goal = homework.goal();
      if (goal) {
        const card = goalCard(goal, say, () => begin({ mode: "alone", revises: true }));
        const line = goal.line && homework.result() && lineToSend(goal.line, goal.right === goal.needed, say);
        fill(this.sheet, who, homeworkThenTheGame(about, say, begin, card, line), this.resultForm());
      } else {
        fill(this.sheet, who, waysToPlay(about, say, begin), teams, this.resultForm());
      }
    }
    shieldFromTheLastTap(this.sheet);
    window.scrollTo(0, 0);
    focusIn(this.sheet);
  }

  resultForm() {
    const { homework } = this;
    const result = homework.result();
    if (result === null) {
      return null;
    }
    // Another tab may add to the result while this form waits.
    const save = () => download(`${homework.pupil} - ${document.title}.json`, homework.result() ?? result);
    return resultForm(homework.pupil, this.say, save);
  }

  /** @param {PlayChoice} choice */
  begin(choice) {
    this.choice = choice;
    if (!this.engine.module) {
      this.showThatItLoads();
      return;
    }
    this.homework.remember(choice);
    this.homework.catchUp();
    this.isPlaying = true;
    document.body.className = "playing";
    shieldFromTheLastTap(this.canvas);
    this.lastStep = performance.now();
    const seed = Math.floor(Math.random() * 2 ** 32);
    this.guard(() => this.engine.request({ begin: { choice, seed } }));
    this.wake();
  }

  /**
   * If the work fails, play stops and the page says why.
   * @param {() => void} work
   */
  guard(work) {
    try {
      work();
    } catch (error) {
      this.isPlaying = false;
      this.homework.remember(null);
      this.errors.textContent = `${this.say("web-crashed")} (${error})`;
    }
  }

  letTimePass() {
    const now = performance.now();
    this.engine.request({ advance_seconds: Math.min((now - this.lastStep) / 1000, this.longestStep) });
    this.lastStep = now;
  }

  /** @param {PageRequest} request */
  act(request) {
    if (this.isPlaying) {
      this.guard(() => {
        this.letTimePass();
        this.engine.request(request);
      });
      this.wake();
    }
  }

  wake() {
    clearTimeout(this.alarm);
    if (this.isPlaying && !this.isFrameComing) {
      this.isFrameComing = true;
      requestAnimationFrame(() => {
        this.isFrameComing = false;
        if (this.isPlaying) {
          this.guard(() => this.frame());
        }
      });
    }
  }

  /** @param {number | null} seconds With null, the page sleeps until something happens. */
  sleep(seconds) {
    this.longestStep = (seconds ?? LONGEST_SLEEP_SECONDS) + MOST_SECONDS_LATE;
    if (seconds === 0) {
      this.wake();
    } else if (seconds !== null) {
      this.alarm = window.setTimeout(() => this.wake(), 1000 * Math.min(seconds, LONGEST_SLEEP_SECONDS));
    }
  }

  frame() {
    this.letTimePass();
    const size = sharpSize(this.canvas);
    if (this.canvas.width !== size.width || this.canvas.height !== size.height) {
      this.canvas.width = size.width;
      this.canvas.height = size.height;
    }
    /** @type {Frame} */
    const frame = this.engine.request({ frame: size });
    this.homework.keep(frame.records);
    if (!frame.page) {
      // The match has been left.
      this.homework.remember(null);
      this.greet();
      return;
    }
    /** @type {ReadSpan} */
    const read = (span) => this.engine.bytes(span);
    paint(this.canvas, frame.patches, read);
    for (const sound of frame.sounds) {
      this.speaker.play(sound, read);
    }
    if (frame.toggles_full_screen) {
      toggleFullScreen();
    }
    this.show(frame.page);
    if (frame.page.is_a_round && frame.page.is_over) {
      this.act("leave");
      return;
    }
    this.sleep(frame.seconds_to_the_next_change);
  }

  /**
   * Draws a part again if its gist has changed, and returns whether it did.
   * @param {HTMLElement} part
   * @param {unknown} gist
   * @param {() => Child[]} make
   */
  update(part, gist, make) {
    const key = JSON.stringify([gist, this.lang]);
    if (this.drawn.get(part) === key) {
      return false;
    }
    this.drawn.set(part, key);
    fill(part, ...make());
    return true;
  }

  /** @param {PageState} page */
  show(page) {
    const { question, score } = page;
    if (score && !this.page?.score) {
      this.homework.report(score);
    }
    if (page.is_unattended && page.is_over !== Boolean(this.page?.is_over)) {
      // After the end, a reload leads to the result, and not to a new match.
      this.homework.remember(page.is_over ? null : this.choice);
    }
    this.page = page;
    this.lang = page.lang;
    document.documentElement.lang = page.lang;
    document.body.classList.toggle("unattended", page.is_unattended);
    document.body.classList.toggle("upright", page.stands_upright);
    document.body.classList.toggle("asking", question !== null);
    this.update(this.errors, page.errors, () => [page.errors.join("\n")]);
    this.update(this.clock, question?.seconds, () => [String(question?.seconds ?? "")]);
    const isOver = page.is_over && page.is_unattended;
    if (this.update(this.handIn, isOver, () => [isOver && !this.homework.goal() && this.resultForm()])) {
      shieldFromTheLastTap(this.handIn);
    }
    if (this.update(this.buttons, page.buttons, () => page.buttons.map((one) => this.gameButton(one)))) {
      shieldFromTheLastTap(this.buttons);
    }
    this.fields.show(question ? [] : page.fields);
    // The clock is left out, so that what a pupil is typing or arranging outlasts each second.
    const gist = question && { ...question, seconds: null };
    if (this.update(this.sheet, gist, () => [question && this.asking(question)])) {
      this.sheet.scrollTop = 0;
      shieldFromTheLastTap(this.sheet);
      shieldFromTheLastTap(this.canvas);
      focusIn(this.sheet);
    }
  }

  /** @param {PageButton} shown */
  gameButton({ id, text, is_main, place }) {
    const made = this.requestButton(text, { press: id }, is_main);
    putAt(made, place);
    return made;
  }

  /**
   * @param {string} text
   * @param {PageRequest} request
   * @param {boolean} [isMain]
   */
  requestButton(text, request, isMain = false) {
    return button({ class: isMain && "main" }, () => this.act(request), text);
  }

  /** @param {PageQuestion} question */
  asking(question) {
    const { say } = this;
    const key = `${question.id} ${question.task.kind}`;
    const begun = this.draft?.question === key && !question.verdict ? this.draft.response : question.given;
    /** @param {Answer} response */
    const keep = (response) => {
      this.draft = { question: key, response };
    };
    const form = questionForm(question, begun, say, (answer) => this.act({ reply: { give: answer } }), keep);
    form.querySelector(".verdict")?.append(this.requestButton(say("continue"), { reply: "continue" }, true));
    form.querySelector(question.verdict ? ".verdict" : ".asked")?.after(this.aids(question));
    if (question.task.kind === "say") {
      form.append(element("p", { class: "asked quiet" }, say("web-self-mark")), this.selfMarks());
    }
    const home = this.requestButton(say("home"), "leave");
    const top = element("div", { class: "top" }, element("p", {}, question.label), this.clock, home);
    return element("div", { class: "stack" }, top, form);
  }

  /** @param {PageQuestion} question */
  aids({ can_be_said, can_be_helped, verdict }) {
    const { say } = this;
    return element(
      "div",
      { class: "actions" },
      can_be_said && this.requestButton(say("listen"), { say: { is_slow: false } }),
      can_be_said && !verdict && this.requestButton(say("question-slowly"), { say: { is_slow: true } }),
      can_be_helped && this.requestButton(say("question-help"), { reply: "help" }),
    );
  }

  /** The pupil marks an open task with these buttons. */
  selfMarks() {
    const { say } = this;
    return element(
      "div",
      { class: "actions" },
      this.requestButton(say("question-task-needs-work"), { reply: { judge: false } }),
      this.requestButton(say("question-task-done"), { reply: { judge: true } }, true),
    );
  }
}

/** The engine and the board are in scripts that come after this one. */
function restOfThePage() {
  return new Promise((done) => document.addEventListener("DOMContentLoaded", done));
}

async function load() {
  const main = elementById("main");
  const notice = elementById("notice");
  const words = elementById("words");
  const withoutAPlayer = [...main.children];
  try {
    const player = new Player(new Engine(), JSON.parse(elementById("about").textContent));
    // Tests and benchmarks reach the player by this name.
    Object.assign(window, { marelle: player });
    player.open(main);
    await restOfThePage();
    player.start(await player.engine.load());
  } catch (error) {
    document.body.className = "";
    main.className = "";
    fill(main, ...withoutAPlayer);
    notice.textContent = `${document.body.dataset.tooOld} (${error})`;
    words.hidden = false;
  }
}

load();
