// This module lays out the tasks that are done by pressing: choosing, ordering, building, sorting and pairing.
/** @import { Child, Say } from "./dom.js" */
/** @import { TaskContext, TaskForm } from "./question.js" */
import { button, element, faceOf, fill, markOf, tone } from "./dom.js";

/** @typedef {(number | null)[]} Placed Each piece has the number of its place here, or null. */

/** The style sheet has this many colours for the badges of pairs. */
const BADGE_COLORS = 4;

/**
 * A screen reader tells pictures apart by their numbers.
 * @param {Face} face
 * @param {number} index
 * @param {Say} say
 */
function numberedFace(face, index, say) {
  return faceOf(face, `${say("page-picture")} ${index + 1}`);
}

/**
 * Returns where the pieces stand as the task is drawn. An answer that was sent stays there until the task closes.
 * @param {Tile[]} tiles
 * @param {TaskContext} context
 * @returns {Placed}
 */
function firstPlaces(tiles, { given, isClosed }) {
  if (given.arranged && !isClosed) {
    const { placed } = given.arranged;
    return tiles.map((_, piece) => placed[piece] ?? null);
  }
  return tiles.map((tile) => tile.place ?? null);
}

/**
 * @param {HTMLElement} shown
 * @param {Placed} placed
 * @returns {TaskForm}
 */
function arrangement(shown, placed) {
  return { element: shown, answer: () => ({ arranged: { placed } }), blank: { arranged: { placed: [] } } };
}

/**
 * Replaces the parent's children, and leaves the focus on the button that now stands where it was.
 * @param {HTMLElement} parent
 * @param {...Child} children
 */
function refill(parent, ...children) {
  const focused = [...parent.querySelectorAll("button")].findIndex((one) => one === document.activeElement);
  fill(parent, ...children);
  if (focused >= 0) {
    const buttons = parent.querySelectorAll("button");
    buttons[Math.min(focused, buttons.length - 1)]?.focus({ preventScroll: true });
  }
}

/**
 * @param {Tile} tile
 * @param {Say} say
 */
function correctionOf({ correction }, say) {
  return correction && element("span", { class: "correction" }, markOf(false, say), say(correction));
}

/**
 * A piece that was wrong now stands in its right place, so its cross goes on its correction.
 * @param {Tile} tile
 */
function ownMark({ mark, correction }) {
  return correction ? null : mark;
}

/**
 * @param {Tile[]} choices
 * @param {TaskContext} context
 * @returns {TaskForm}
 */
export function chooseTask(choices, { given, isClosed, say, handIn }) {
  let chosen = given.chosen ?? null;
  const buttons = choices.map(({ face, mark }, index) => {
    const attributes = { class: `tile ${tone(mark)}`, disabled: isClosed, "aria-pressed": String(index === chosen) };
    return button(attributes, () => choose(index), numberedFace(face, index, say), markOf(mark, say));
  });

  /** @param {number} choice */
  function choose(choice) {
    chosen = choice;
    buttons.forEach((one, index) => one.setAttribute("aria-pressed", String(index === chosen)));
    handIn();
  }

  return {
    element: element("div", { class: "stack" }, ...buttons),
    answer: () => ({ chosen }),
    blank: { chosen: null },
    isInstant: true,
  };
}

/**
 * A press moves a tile to the first free slot, or back from its slot. On a keyboard, a letter goes to the next tile
 * that starts with it, or places it if it is the only one, and Backspace takes the last one back.
 * @param {Pieces & { kind: "letters" | "words" | "sentences" }} task
 * @param {TaskContext} context
 * @returns {TaskForm}
 */
export function orderTask({ kind, tiles, places }, context) {
  const { isClosed, say } = context;
  const placed = firstPlaces(tiles, context);
  const shown = element("div", { class: kind === "sentences" ? "stack passage" : "stack" });

  /** @param {number} piece */
  function move(piece) {
    const hadTheFocus = shown.contains(document.activeElement);
    if (placed[piece] === null) {
      placed[piece] = places.findIndex((_, slot) => !placed.includes(slot));
    } else {
      placed[piece] = null;
    }
    draw();
    const next = rackButtons()[0] ?? shown.closest("form")?.querySelector("button.main");
    if (hadTheFocus) {
      next?.focus({ preventScroll: true });
    }
  }

  /** @returns {HTMLButtonElement[]} */
  function rackButtons() {
    return [...shown.querySelectorAll("button")].filter((one) => !one.closest(".line"));
  }

  /** @param {KeyboardEvent} event */
  function takeAKey({ key, ctrlKey, metaKey }) {
    /** @param {string | null} text */
    const start = (text) => text?.normalize("NFD").toLowerCase().match(/[\p{L}\p{N}]/u)?.[0];
    /** @param {HTMLButtonElement} [tile] */
    const press = (tile) => {
      tile?.focus();
      tile?.click();
    };
    if (key === "Backspace") {
      press([...shown.querySelectorAll("button")].filter((one) => one.closest(".line")).pop());
    } else if (key.length === 1 && !ctrlKey && !metaKey && start(key)) {
      const found = rackButtons().filter((one) => start(one.textContent) === start(key));
      if (new Set(found.map((one) => one.textContent)).size === 1) {
        press(found[0]);
      } else {
        found[(found.findIndex((one) => one === document.activeElement) + 1) % found.length]?.focus();
      }
    }
  }

  /** @param {number} piece */
  function tileButton(piece) {
    const { face, mark } = tiles[piece];
    const attributes = { class: `tile ${tone(mark)}`, lang: "fr", disabled: isClosed };
    return button(attributes, () => move(piece), face.text, mark === false && markOf(mark, say));
  }

  function line() {
    const slots = element("div", { class: "tiles line", role: "group", "aria-label": say("page-your-answer") });
    for (const [slot, joint] of places.entries()) {
      const piece = placed.indexOf(slot);
      slots.append(piece >= 0 ? tileButton(piece) : element("span", { class: "slot" }));
      if (kind === "letters" && joint.text !== "") {
        slots.append(element("span", { class: "joint" }, joint.text));
      }
    }
    return slots;
  }

  /** A tile that has left the rack keeps its space there, so that the others do not move. */
  function rack() {
    const left = tiles.map(({ face }, piece) => {
      if (placed[piece] === null) {
        return tileButton(piece);
      }
      return element("span", { class: "tile gone", "aria-hidden": "true" }, face.text);
    });
    return element("div", { class: "tiles", role: "group", "aria-label": say("page-tiles") }, ...left);
  }

  function draw() {
    refill(shown, line(), !isClosed && rack());
  }

  draw();
  return { ...arrangement(shown, placed), takeAKey };
}

/**
 * A press picks a chunk in place of any other of its column.
 * @param {{ pieces: Pieces, columns: number[][] }} task
 * @param {TaskContext} context
 * @returns {TaskForm}
 */
export function buildTask({ pieces: { tiles }, columns }, context) {
  const { isClosed, say } = context;
  const placed = firstPlaces(tiles, context);
  const shown = element("div", { class: "stack" });

  /**
   * @param {number} piece
   * @param {number} column
   */
  function pick(piece, column) {
    for (const other of columns[column]) {
      placed[other] = other === piece ? column : null;
    }
    draw();
  }

  /**
   * @param {number} piece
   * @param {number} column
   */
  function chunkButton(piece, column) {
    const { face, mark } = tiles[piece];
    const isPicked = String(placed[piece] !== null);
    const attributes = { class: `tile ${tone(mark)}`, lang: "fr", disabled: isClosed, "aria-pressed": isPicked };
    return button(attributes, () => pick(piece, column), face.text, markOf(mark, say));
  }

  function draw() {
    const groups = columns.map((pieces, column) => {
      const offered = pieces.filter((piece) => !isClosed || tiles[piece].mark !== null);
      return element("div", { class: "tiles chunks", role: "group" }, ...offered.map((it) => chunkButton(it, column)));
    });
    refill(shown, ...groups);
  }

  draw();
  return arrangement(shown, placed);
}

/**
 * @param {Pieces} task
 * @param {TaskContext} context
 * @returns {TaskForm}
 */
export function sortTask(task, context) {
  const { isClosed, say } = context;
  const placed = firstPlaces(task.tiles, context);
  if (isClosed) {
    return arrangement(sortedGroups(task, say), placed);
  }
  const words = task.tiles.map(({ face }, piece) => {
    const groups = task.places.map(({ text }, group) => {
      const radio = element("input", { type: "radio", name: `word-${piece}`, checked: placed[piece] === group });
      radio.addEventListener("change", () => {
        placed[piece] = group;
      });
      return element("label", {}, radio, text);
    });
    const word = element("legend", { lang: "fr" }, numberedFace(face, piece, say));
    return element("fieldset", {}, word, element("div", { class: "groups" }, ...groups));
  });
  return arrangement(element("div", { class: "stack" }, ...words), placed);
}

/**
 * Once a sort is closed, each word stands under its right group.
 * @param {Pieces} task
 * @param {Say} say
 */
function sortedGroups({ tiles, places }, say) {
  const groups = places.map(({ text }) => element("div", { class: "stack" }, element("h3", {}, text)));
  for (const [piece, tile] of tiles.entries()) {
    const word = element("span", { lang: "fr" }, numberedFace(tile.face, piece, say));
    const attributes = { class: `tile ${tone(ownMark(tile))}` };
    if (tile.place !== undefined) {
      groups[tile.place].append(element("div", attributes, word, markOf(ownMark(tile), say), correctionOf(tile, say)));
    }
  }
  return element("div", { class: "sorted" }, ...groups);
}

/**
 * A press on each side makes a pair, and a press on either half of a pair undoes it.
 * @param {Pieces} task
 * @param {TaskContext} context
 * @returns {TaskForm}
 */
export function pairsTask(task, context) {
  const { isClosed, say } = context;
  const placed = firstPlaces(task.tiles, context);
  if (isClosed) {
    return arrangement(rightPairs(task, say), placed);
  }
  const shown = element("div", { class: "pairs" });
  /** @type {number | null} */
  let heldPiece = null;
  /** @type {number | null} */
  let heldPlace = null;

  /** @param {number} piece */
  function holdPiece(piece) {
    heldPiece = piece;
    placed[piece] = null;
    pairWhatIsHeld();
  }

  /** @param {number} place */
  function holdPlace(place) {
    heldPlace = place;
    if (placed.includes(place)) {
      placed[placed.indexOf(place)] = null;
    }
    pairWhatIsHeld();
  }

  function pairWhatIsHeld() {
    if (heldPiece !== null && heldPlace !== null) {
      placed[heldPiece] = heldPlace;
      heldPiece = null;
      heldPlace = null;
    }
    draw();
  }

  /** @param {number} piece */
  function pieceButton(piece) {
    const attributes = { class: "tile", "aria-pressed": String(piece === heldPiece) };
    const badge = placed[piece] !== null && badgeOf(piece);
    return button(attributes, () => holdPiece(piece), numberedFace(task.tiles[piece].face, piece, say), badge);
  }

  /** @param {number} place */
  function placeButton(place) {
    const attributes = { class: "tile", "aria-pressed": String(place === heldPlace) };
    const badge = placed.includes(place) && badgeOf(placed.indexOf(place));
    return button(attributes, () => holdPlace(place), numberedFace(task.places[place], place, say), badge);
  }

  function draw() {
    refill(shown, ...task.tiles.flatMap((_, row) => [pieceButton(row), placeButton(row)]));
  }

  draw();
  return arrangement(shown, placed);
}

/**
 * Both halves of a pair wear the number of its piece.
 * @param {number} piece
 */
function badgeOf(piece) {
  return element("span", { class: `badge pair-${piece % BADGE_COLORS}` }, String(piece + 1));
}

/**
 * Once the pairs are closed, each piece stands beside its right partner.
 * @param {Pieces} task
 * @param {Say} say
 */
function rightPairs({ tiles, places }, say) {
  const shown = element("div", { class: "pairs" });
  for (const [piece, tile] of tiles.entries()) {
    const face = numberedFace(tile.face, piece, say);
    const partner = tile.place !== undefined && numberedFace(places[tile.place], tile.place, say);
    shown.append(
      element("div", { class: `tile ${tone(ownMark(tile))}` }, face, markOf(ownMark(tile), say)),
      element("div", { class: "tile" }, partner),
      correctionOf(tile, say) ?? "",
    );
  }
  return shown;
}
