// This module has a board for every task, and does each task on the page as a pupil would.
import { tap } from "./support.js";

const NOUNS = { cat: "le chat", cow: "la vache", hen: "la poule", horse: "le cheval" };
const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><title>hérisson</title><circle cx="4.5" cy="4.5" r="4" fill="#963"/></svg>';

export const MARKUP = "</script><img src=x onerror=alert(1)>";

async function type(page, ...texts) {
  for (const [gap, text] of texts.entries()) {
    await page.getByRole("textbox").nth(gap).fill(text);
  }
}

async function tapAll(page, names) {
  for (const name of names) {
    await page.locator(".tiles:not(.line), .pairs").getByRole("button", { name, exact: true }).first().tap();
  }
}

async function sort(page, isRight) {
  for (const word of await page.getByRole("group").all()) {
    const noun = await word.locator("legend").innerText();
    const isFeminine = ["vache", "poule"].includes(noun);
    await word.getByLabel(isFeminine === isRight ? "féminin" : "masculin").tap();
  }
}

const pairs = (answers) => Object.keys(NOUNS).flatMap((prompt, place) => [prompt, answers[place]]);

/** `secret` is what no byte may give away before the reveal. */
export const TASKS = {
  oral: {
    card: `prompt = '${MARKUP}'\npicture = 'hérisson.svg'\nanswer = 'le hérisson'`,
    secret: "risson",
    async right(page) {
      await page.getByLabel("Votre réponse").pressSequentially("le h");
      await tap(page, "é");
      await page.keyboard.type("risson");
    },
    wrong: (page) => type(page, "la hérisson"),
  },
  choice: { right: (page) => tap(page, "le chat"), wrong: (page) => tap(page, "le cheval"), isInstant: true, isFromTheNouns: true },
  letters: {
    card: "prompt = 'wolf'\npicture = '🐺'\nanswer = 'loup'\nanswering = 'order'",
    secret: "loup",
    right: (page) => tapAll(page, "loup"),
    wrong: (page) => tapAll(page, "poul"),
  },
  words: {
    card: "prompt = 'I do not know'\nanswer = 'je ne sais pas'\nanswering = 'order'",
    secret: "ne sais pas\"",
    right: (page) => tapAll(page, ["je", "ne", "sais", "pas"]),
    wrong: (page) => tapAll(page, ["je", "sais", "ne", "pas"]),
  },
  sentences: {
    card: "prompt = 'Je pars. / Je mange. / Je dors.'\nanswer = 'Je dors. Je mange. Je pars.'\nanswering = 'order'",
    secret: "Je dors. Je mange.",
    right: (page) => tapAll(page, ["Je dors.", "Je mange.", "Je pars."]),
    wrong: (page) => tapAll(page, ["Je mange.", "Je dors.", "Je pars."]),
  },
  build: {
    // The two chunks mean the same, so the first pick is right on either card.
    builder: "[{ text = 'Le soir,', meaning = 'At night' }, { text = 'La nuit,', meaning = 'At night' }], ['je'], [{ text = 'écoute la radio', meaning = 'I listen' }]",
    secret: "j’écoute",
    right: (page) => tapAll(page, ["Le soir,", "je", "écoute la radio"]),
    wrong: (page) => tapAll(page, ["Le soir,", "je"]),
  },
  sort: { right: (page) => sort(page, true), wrong: (page) => sort(page, false), secret: "la vache", isFromTheNouns: true },
  pairs: {
    right: (page) => tapAll(page, pairs(Object.values(NOUNS))),
    wrong: (page) => tapAll(page, pairs(Object.values(NOUNS).reverse())),
    isFromTheNouns: true,
  },
  dictation: {
    card: "prompt = 'owl'\nanswer = 'le hibou'\nanswering = 'dictation'",
    secret: "hibou",
    right: (page) => type(page, "le hibou"),
    wrong: (page) => type(page, "le hibout"),
  },
  gaps: {
    card: "prompt = 'Il ___ et elle ___.'\ngaps = ['tousse', 'dort']",
    secret: "tousse",
    right: (page) => type(page, "tousse", "dort"),
    wrong: (page) => type(page, "tousse", "dors"),
  },
  verb: { card: "verb = 'pleuvoir'", secret: "pleut", right: (page) => type(page, "pleut"), wrong: (page) => type(page, "pleuvait") },
};

/** Writes a short Goose whose every square asks that task. */
export function writeBoard(desk, name) {
  const { card, builder, isFromTheNouns } = TASKS[name];
  const nouns = Object.entries(NOUNS).map(([prompt, answer]) => `prompt = '${prompt}'\nanswer = '${answer}'\nanswering = '${name}'`);
  const choice = ["prompt = 'cat'\nanswer = 'le chat'\nchoices = ['le cheval', 'la vache']\nanswering = 'choice'"];
  const cards = name === "choice" ? choice : isFromTheNouns ? nouns : [card];
  desk.write("hérisson.svg", PICTURE);
  const entries = builder ? `answering = 'build'\n[[builders]]\ncolumns = [${builder}]` : cards.map((one) => `[[cards]]\n${one}\n`).join("");
  desk.write("b.toml", `title = '${MARKUP}'\n[options]\npreset = 'simple'\nlength = 10\ndice = 1\nbrisk = true\n${entries}`);
}

export async function respond(page, name, isRight) {
  await TASKS[name][isRight ? "right" : "wrong"](page);
  if (!TASKS[name].isInstant) {
    await tap(page, "Valider");
  }
}
