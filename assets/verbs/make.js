// Writes patterns.txt and present-forms.txt from the Lefff's conjugations. make.sh runs it.
const fs = require("node:fs");
const { mended } = require("./mend.js");

const TENSES = [..."PIFCSYK"];
const HEADING = `# French verbs, from the Lefff (Benoît Sagot, Inria), under the LGPL-LR: see LICENSE.txt.
# Changed for Marelle in December 2026: stored as patterns by make.js, with the corrections in mend.js.
# A pattern is two lines. The first has the infinitive's ending, then the present, imperfect, future, conditional,
# subjunctive, imperative and past participle. A dash is a missing form. The second has its verbs.
`;

/** @type {Record<string, Record<string, (string | null)[]>>} */
const lefff = require(process.argv[2]);

/**
 * @param {Record<string, (string | null)[]>} entry
 * @returns {import("./mend.js").Table}
 */
function tableOf(entry) {
  const persons = (/** @type {string} */ tense) => entry[tense] ?? Array(tense === "K" ? 4 : 6).fill(null);
  const spellings = (/** @type {string | null} */ form) => (form && form !== "NA" ? [form] : []);
  return Object.fromEntries(TENSES.map((tense) => [tense, persons(tense).map(spellings)]));
}

/**
 * @param {string} verb
 * @param {import("./mend.js").Table} table
 * @returns {string}
 */
function patternOf(verb, table) {
  let stem = verb;
  for (const form of Object.values(table).flat(2)) {
    while (!form.startsWith(stem)) {
      stem = stem.slice(0, -1);
    }
  }
  const endings = (/** @type {string[]} */ forms) =>
    forms.length === 0 ? "-" : forms.map((form) => form.slice(stem.length)).join("/");
  return [verb.slice(stem.length), ...TENSES.map((tense) => table[tense].map(endings).join(","))].join("|");
}

const verbs = mended(new Map(Object.entries(lefff).map(([verb, entry]) => [verb, tableOf(entry)])));
/** @type {Map<string, string[]>} */
const patterns = new Map();
for (const verb of [...verbs.keys()].sort()) {
  const pattern = patternOf(verb, verbs.get(verb));
  patterns.set(pattern, [...(patterns.get(pattern) ?? []), verb]);
}
const lines = [...patterns].map(([pattern, followers]) => `${pattern}\n${followers.join(" ")}\n`);
fs.writeFileSync("patterns.txt", HEADING + lines.join(""));

// Each present tense that is its own past participle less the last accent.
const alike = Object.values(lefff).filter(({ P, K }) => K?.[0]?.endsWith("é") && P?.[2]?.replace(/e$/, "é") === K[0]);
fs.writeFileSync("present-forms.txt", [...new Set(alike.map(({ P }) => P[2]))].sort().join("\n") + "\n");
