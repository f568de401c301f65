// This module lays real fields and buttons over the canvas, where the game has drawn its own.
/** @import { Say } from "./dom.js" */
/** @import { Act } from "./canvas.js" */
/** @import { BrowserStorage } from "./storage.js" */
import { element, fill, form } from "./dom.js";

/**
 * @param {HTMLElement} part
 * @param {number[] | null} place Its left, top, width and height are shares of the canvas.
 */
export function putAt(part, place) {
  for (const [index, name] of ["--x", "--y", "--w", "--h"].entries()) {
    part.style.setProperty(name, `${100 * (place?.[index] ?? 0)}%`);
  }
}

/** A real field opens the phone's own keyboard. The game's field under it is kept in step. */
export class Fields {
  /**
   * @param {Say} say
   * @param {Act} act
   * @param {BrowserStorage} tab It keeps what is half typed through a reload, or a turn of the phone.
   */
  constructor(say, act, tab) {
    this.tab = tab;
    this.say = say;
    this.act = act;
    this.element = element("div", { class: "fields" });
    /** @type {Map<string, { shown: HTMLElement, input: HTMLInputElement, known: string }>} */
    this.byId = new Map();
    // A keyboard may make the page lower, and the game must not be laid out again under the pupil's thumbs.
    this.element.addEventListener("focusin", () => this.holdTheHeight(true));
    this.element.addEventListener("focusout", () => this.holdTheHeight(false));
    screen.orientation?.addEventListener("change", () => this.leave());
  }

  /** @param {boolean} isHeld */
  holdTheHeight(isHeld) {
    const player = this.element.parentElement;
    player?.style.setProperty("height", isHeld ? `${player.clientHeight}px` : null);
  }

  leave() {
    for (const { input } of this.byId.values()) {
      input.blur();
    }
  }

  /** The pupil has gone on to something else. */
  forgetTheDraft() {
    this.tab.keep({ draft: null });
  }

  /** @param {PageField} field */
  make({ id, label, is_numeric, needs_enter }) {
    const input = element("input", {
      type: "text",
      lang: "fr",
      "aria-label": label || this.say("page-your-answer"),
      placeholder: label,
      inputmode: is_numeric && "numeric",
      enterkeyhint: "done",
      autocomplete: "off",
      autocapitalize: "off",
      autocorrect: "off",
      spellcheck: "false",
    });
    const mirror = () => this.act({ type: { field: id, text: input.value } });
    const send = () => {
      if (input.value.trim() !== "") {
        mirror();
        this.forgetTheDraft();
        this.act({ key: { name: "enter", text: null, repeat: false } });
        this.act({ key_up: "enter" });
        // What the game then has in its field replaces this, even if it is what it had before.
        made.known = input.value;
      }
    };
    input.addEventListener("input", () => {
      this.tab.keep({ draft: JSON.stringify([id, input.value]) });
      mirror();
    });
    const [draftsField, draft] = JSON.parse(this.tab.all().draft ?? "[]");
    if (draftsField === id) {
      // The game is told once this frame is over.
      setTimeout(() => this.act({ type: { field: id, text: draft } }));
    }
    const submit = needs_enter && element("button", { class: "main", "aria-label": this.say("question-submit") }, "✓");
    const made = { shown: form({}, send, input, submit), input, known: "" };
    return made;
  }

  /** @param {PageField[]} fields */
  show(fields) {
    if (fields.map(({ id }) => id).join() !== [...this.byId.keys()].join()) {
      this.leave();
      this.byId = new Map(fields.map((field) => [field.id, this.make(field)]));
      fill(this.element, ...[...this.byId.values()].map(({ shown }) => shown));
    }
    for (const { id, label, text, place } of fields) {
      const own = this.byId.get(id);
      if (own) {
        putAt(own.shown, place);
        own.input.placeholder = label;
        // Setting the text would end a word that the keyboard is still composing.
        if (text !== own.known && text !== own.input.value) {
          own.input.value = text;
        }
        own.known = text;
      }
    }
  }
}
