// Makes elements. Text only ever goes in as text, so nothing that a board or a pupil writes can become markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | boolean | null>} attributes one that is false or null is left out
 * @param {...(Node | string | null | false)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== null) {
      made.setAttribute(name, value === true ? "" : value);
    }
  }
  fill(made, ...children);
  return made;
}

/**
 * @param {HTMLElement} parent
 * @param {...(Node | string | null | false)} children in place of those that it has
 */
export function fill(parent, ...children) {
  parent.textContent = "";
  for (const child of children) {
    if (child) {
      parent.append(child);
    }
  }
}

/**
 * @param {Record<string, string | boolean | null>} attributes
 * @param {() => void} press
 * @param {...(Node | string | null | false)} children
 */
export function button(attributes, press, ...children) {
  const made = element("button", { type: "button", ...attributes }, ...children);
  made.addEventListener("click", press);
  return made;
}

/**
 * @param {Face} face
 * @param {string} otherwise what a screen reader calls a picture that has no text
 */
export function faceOf({ text, picture }, otherwise) {
  return element("span", { class: "face" }, picture && element("img", { src: picture, alt: text ? "" : otherwise }), text);
}

/**
 * A sign with its word, since colour is never all that tells right from wrong.
 * @param {boolean | undefined} isRight
 * @param {Say} say
 */
export function markOf(isRight, say) {
  const label = say(isRight ? "question-right" : "question-wrong");
  return isRight !== undefined && element("span", { class: `mark ${tone(isRight)}`, role: "img", "aria-label": label }, isRight ? "✓" : "✕");
}

/** @param {boolean | null | undefined} isRight */
export function tone(isRight) {
  return isRight === true ? "right" : isRight === false ? "wrong" : "";
}
