// These tests play each game for one pupil to its end on the smallest phone, by touch, with every tap doubled.
import assert from "node:assert/strict";
import { test } from "node:test";
import { publish, signIn } from "./pages.js";
import { SCREENSHOTS, inspect, openBrowser, openDesk, openPhone, pause, tap } from "./support.js";

const WORDS = { bakery: "la boulangerie", bridge: "le pont", station: "la gare", school: "l’école", park: "le parc" };
const BOARD = `title = "En ville"
${Object.entries(WORDS).map(([prompt, answer]) => `[[cards]]\nprompt = "${prompt}"\nanswer = "${answer}"\nanswering = "typed"\n`).join("")}`;
const TEXT = `[[texts]]\ntext = "Je vais à la gare."`;

/** A game has the options that make it short, the controls to prefer, and perhaps something to type. */
const GAMES = {
  goose: { set: "preset=simple length=10 brisk=true", wanted: /^(roll|go)$/ },
  memory: { set: "pairs=2", wanted: /^card-/ },
  "quiz-grid": { set: "tiles=4", wanted: /^tile-/ },
  crossword: { set: "words=3", wanted: /^next$/, types: (state) => state.match(/letters = "(\w+)"/g).map((word) => word.slice(11, -1)) },
  "word-search": { set: "words=3", wanted: /^hint$/ },
  "hidden-text": { set: "passages=1", wanted: /^next$/, types: () => ["je", "vais", "à", "la", "gare"] },
  hangman: { set: "words=1", wanted: /^([a-z]|next)$/ },
  basket: { set: "questions=2", wanted: /^(start|lane-2)$/ },
  yahtzee: { order: [/^next$/, /^score$/, /^(?!hold|roll|host|key)/, /^roll$/] },
  simon: { wanted: /^pad-/ },
  "chuck-a-luck": { order: [/^start$/, /^roll$/, /^square-/], stakesAll: true },
};

/** Both taps are sent without waiting for the page, so that a slow machine cannot set them apart. */
async function doubleTap(touch, x, y) {
  const once = () => [{ type: "touchStart", touchPoints: [{ x, y }] }, { type: "touchEnd", touchPoints: [] }];
  await Promise.all([...once(), ...once()].map((event) => touch.send("Input.dispatchTouchEvent", event)));
}

async function doubleTapOn(page, touch, locator) {
  await page.waitForFunction(() => !document.querySelector(".settling"));
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  await doubleTap(touch, x + width / 2, y + height / 2);
}

/** Lets the match's time pass at once, and returns where it then stands. */
function look(page) {
  return page.evaluate(async () => {
    const { marelle } = window;
    marelle.act({ advance_seconds: 1.5 });
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const { is_over, question, fields, score, errors } = marelle.page;
    return { ...marelle.engine.request("state"), is_over, question, fields, score, errors };
  });
}

async function play(page, touch, name, { wanted, order = [wanted], types, stakesAll }) {
  let asked = 0;
  for (let step = 0; step < 200; step++) {
    const { state, controls, places, is_over, question, fields, score, errors } = await look(page);
    assert.deepEqual(errors, []);
    if (is_over) {
      return { asked, score };
    }
    if (step === 0 || step === 3) {
      await page.screenshot({ path: `${SCREENSHOTS}/upright-${name}-${step}.png` });
    }
    if (question) {
      assert.equal(question.verdict, null, "a question was answered by accident");
      await page.getByLabel("Votre réponse").fill(WORDS[question.prompt.text]);
      await doubleTapOn(page, touch, page.getByRole("button", { name: "Valider" }));
      await page.locator(".verdict.right").waitFor();
      await doubleTapOn(page, touch, page.getByRole("button", { name: "Continuer" }));
      await page.locator(".verdict").waitFor({ state: "detached" });
      asked++;
      continue;
    }
    if (fields.length > 0 && (types || stakesAll)) {
      const texts = types?.(state) ?? [/purse = (\d+)/.exec(state)[1]];
      await page.getByRole("textbox").fill(texts[(Number(/chosen = (\d+)/.exec(state)?.[1] ?? step + 1) - 1) % texts.length]);
      if (types) {
        await doubleTapOn(page, touch, page.getByRole("button", { name: "Valider" }));
        continue;
      }
    }
    const offered = order.map((pattern) => controls.filter((id) => pattern.test(id))).find((ids) => ids.length > 0);
    if (offered) {
      const [x, y, w, h] = places[controls.indexOf(offered[(step * step + (step >> 2)) % offered.length])];
      await page.waitForFunction(() => !document.querySelector("canvas.settling"));
      const canvas = await page.locator("canvas").boundingBox();
      assert.ok(Math.min(w * canvas.width, h * canvas.height) >= 44 && canvas.height === 568);
      await doubleTap(touch, canvas.x + (x + w / 2) * canvas.width, canvas.y + (y + h / 2) * canvas.height);
    }
  }
  return assert.fail(`${name} did not end`);
}

test("each game is played to its end on an upright phone", async (t) => {
  const [browser, desk] = [await openBrowser(t), openDesk(t)];
  for (const [name, game] of Object.entries(GAMES)) {
    await t.test(name, async () => {
      const { page, context, errors } = await openPhone(browser, { width: 320, height: 568 });
      desk.write("b.toml", name === "hidden-text" ? BOARD + TEXT : BOARD);
      const options = (game.set?.split(" ") ?? []).map((option) => ` --set ${option}`).join("");
      const hasWords = !["yahtzee", "simon", "chuck-a-luck"].includes(name);
      await page.goto(publish(desk, `${hasWords ? "b.toml --game " : ""}${name} --seed 4${options}`));
      if (hasWords) {
        await signIn(page, "Léa Martin");
      }
      await tap(page, "Jouer");
      await page.waitForFunction(() => window.marelle.page?.stands_upright);
      const { asked, score } = await play(page, await context.newCDPSession(page), name, game);
      assert.ok(asked === 0 || `${score}` === `${asked},${asked}`, `${score} for ${asked} right answers`);
      await look(page);
      await look(page);
      await pause(100);
      await inspect(page, `upright-${name}-end`);
      const save = page.getByRole("button", { name: /^Enregistrer mon résultat/ });
      if (score?.[1]) {
        const { y, height } = await save.boundingBox();
        assert.ok(y + height <= 568);
      }
      assert.deepEqual(errors, []);
      await context.close();
    });
  }
});
