// The tasks that are done by pressing: choosing, ordering, sorting and pairing.
import { button, element, faceOf, fill, markOf, tone } from "./dom.js";

/**
 * @param {Face[]} faces
 * @param {number} index
 * @param {Say} say
 */
function faceAt(faces, index, say) {
  return faceOf(faces[index], `${say("page-picture")} ${index + 1}`);
}

/**
 * A task whose pieces go to places. `draw` is called again after each press, and the focus stays where it was.
 * @param {Question} question
 * @param {(placed: (number | null)[], redraw: () => void) => HTMLElement[]} draw
 * @returns {Task}
 */
function arranging({ sheet, given }, draw) {
  const placed = sheet.pieces.map((_, piece) => given?.arranged?.placed[piece] ?? null);
  const table = element("div", { class: "stack" });
  const redraw = () => {
    const buttons = () => [...table.querySelectorAll("button")];
    const focused = buttons().findIndex((one) => one === document.activeElement);
    fill(table, ...draw(placed, redraw));
    if (focused >= 0) {
      (buttons()[focused] ?? buttons().pop())?.focus({ preventScroll: true });
    }
  };
  redraw();
  return { element: table, answer: () => ({ arranged: { placed } }), blank: { arranged: { placed: [] } } };
}

/** @type {TaskMaker} */
export function choosing({ sheet, given, verdict }, say, handIn) {
  let chosen = given?.chosen ?? null;
  const choices = sheet.pieces.map((_, index) => {
    const isRight = verdict?.solution.chosen === index;
    const mark = verdict && (isRight || chosen === index) ? isRight : undefined;
    const press = () => {
      chosen = index;
      choices.forEach((choice, other) => choice.setAttribute("aria-pressed", String(other === index)));
      handIn();
    };
    const attributes = { class: `tile ${tone(mark)}`, disabled: verdict !== null, "aria-pressed": String(chosen === index) };
    return button(attributes, press, faceAt(sheet.pieces, index, say), markOf(mark, say));
  });
  return { element: element("div", { class: "stack" }, ...choices), answer: () => ({ chosen }), blank: { chosen: null }, isInstant: true };
}

/** @type {TaskMaker} */
export function ordering(question, say) {
  const { sheet, verdict } = question;
  return arranging(question, (placed, redraw) => {
    /** @param {number} piece */
    const tile = (piece) => {
      const press = () => {
        placed[piece] = placed[piece] === null ? sheet.places.findIndex((_, slot) => !placed.includes(slot)) : null;
        redraw();
      };
      const attributes = { class: `tile ${tone(verdict?.marks[piece])}`, lang: "fr", disabled: verdict !== null };
      return button(attributes, press, sheet.pieces[piece].text);
    };
    const slots = sheet.places.flatMap(({ text }, slot) => [
      placed.includes(slot) ? tile(placed.indexOf(slot)) : element("span", { class: "slot" }),
      sheet.kind === "letters" && text !== "" && element("span", { class: "joint" }, text),
    ]);
    const left = sheet.pieces.map((face, piece) => (placed[piece] === null ? tile(piece) : element("span", { class: "tile gone", "aria-hidden": "true" }, face.text)));
    return [
      element("div", { class: "tiles line", role: "group", "aria-label": say("page-your-answer") }, ...slots),
      element("div", { class: "tiles", role: "group", "aria-label": say("page-tiles"), hidden: verdict !== null }, ...left),
    ];
  });
}

/** @type {TaskMaker} */
export function sorting(question, say) {
  const { sheet, verdict } = question;
  return arranging(question, (placed) =>
    sheet.pieces.map((_, piece) => {
      const groups = sheet.places.map(({ text }, group) => {
        const radio = element("input", { type: "radio", name: `word-${piece}`, checked: placed[piece] === group, disabled: verdict !== null });
        radio.addEventListener("change", () => (placed[piece] = group));
        const isRight = verdict?.solution.arranged?.placed[piece] === group;
        const mark = verdict && (isRight || placed[piece] === group) ? isRight : undefined;
        return element("label", { class: tone(mark) }, radio, text, markOf(mark, say));
      });
      const word = element("legend", { lang: "fr" }, faceAt(sheet.pieces, piece, say));
      return element("fieldset", {}, word, element("div", { class: "groups" }, ...groups));
    }),
  );
}

/**
 * Each prompt beside its right partner.
 * @param {Sheet} sheet
 * @param {Verdict} verdict
 * @param {Say} say
 */
function markedPairs(sheet, verdict, say) {
  const cells = sheet.pieces.flatMap((_, piece) => [
    element("div", { class: `tile ${tone(verdict.marks[piece])}` }, faceAt(sheet.pieces, piece, say), markOf(verdict.marks[piece], say)),
    element("div", { class: "tile" }, faceAt(sheet.places, verdict.solution.arranged?.placed[piece] ?? 0, say)),
  ]);
  return element("div", { class: "pairs" }, ...cells);
}

/** @type {TaskMaker} */
export function pairing(question, say) {
  const { sheet, verdict } = question;
  /** @type {{ piece?: number, place?: number }} */
  let held = {};
  return arranging(question, (placed, redraw) => {
    /** @param {typeof held} pressed */
    const press = (pressed) => {
      held = { ...held, ...pressed };
      placed.forEach((place, piece) => (placed[piece] = piece === held.piece || place === held.place ? null : place));
      if (held.piece !== undefined && held.place !== undefined) {
        placed[held.piece] = held.place;
        held = {};
      }
      redraw();
    };
    /** @type {(face: HTMLElement, pair: number, isHeld: boolean, pressed: typeof held) => HTMLElement} */
    const tile = (face, pair, isHeld, pressed) => {
      const badge = pair >= 0 && element("span", { class: `badge pair-${pair % 4}` }, String(pair + 1));
      return button({ class: "tile", "aria-pressed": String(isHeld) }, () => press(pressed), face, badge);
    };
    const row = (/** @type {Face} */ _, /** @type {number} */ index) => [
      tile(faceAt(sheet.pieces, index, say), placed[index] === null ? -1 : index, held.piece === index, { piece: index }),
      tile(faceAt(sheet.places, index, say), placed.indexOf(index), held.place === index, { place: index }),
    ];
    return [verdict ? markedPairs(sheet, verdict, say) : element("div", { class: "pairs" }, ...sheet.pieces.flatMap(row))];
  });
}
