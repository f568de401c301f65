// The tasks that are typed: one answer, or one for each gap.
import { button, element, markOf, tone } from "./dom.js";

const ACCENTS = "éèêëàâçîïôùûœ";
const LONGEST_TEXT = 400;

/**
 * @param {HTMLInputElement[]} fields
 * @param {Say} say
 */
function accentKeys(fields, say) {
  let edited = fields[0];
  for (const field of fields) {
    field.addEventListener("focus", () => (edited = field));
  }
  const keys = [...ACCENTS].map((letter) => {
    const key = button({}, () => {
      edited.setRangeText(letter, edited.selectionStart ?? 0, edited.selectionEnd ?? 0, "end");
      edited.focus();
    }, letter);
    // Or the phone's keyboard would close at each accent.
    key.addEventListener("mousedown", (event) => event.preventDefault());
    return key;
  });
  return element("div", { class: "accents", role: "group", "aria-label": say("page-accents") }, ...keys);
}

/** @type {TaskMaker} */
export function typing({ sheet, given, verdict }, say) {
  const hasGaps = sheet.kind === "fill";
  const texts = given?.filled ?? [given?.typed ?? ""];
  const count = hasGaps ? sheet.gaps : 1;
  const fields = Array.from({ length: count }, (_, gap) =>
    element("input", {
      type: "text",
      lang: "fr",
      value: texts[gap] ?? "",
      class: tone(verdict?.marks[gap]),
      readonly: verdict !== null,
      maxlength: String(Math.floor(LONGEST_TEXT / count)),
      // The spelling must be the pupil's own.
      autocomplete: "off",
      autocorrect: "off",
      autocapitalize: "off",
      spellcheck: "false",
    }),
  );
  const rows = fields.map((field, gap) => {
    const name = count > 1 ? `${say("page-gap")} ${gap + 1}` : say("page-your-answer");
    return element("div", { class: "field" }, element("label", {}, name, field), markOf(verdict?.marks[gap], say));
  });
  return {
    element: element("div", { class: "stack" }, ...rows, !verdict && accentKeys(fields, say)),
    answer: () => (hasGaps ? { filled: fields.map((field) => field.value) } : { typed: fields[0].value }),
    blank: hasGaps ? { filled: [] } : { typed: "" },
  };
}
