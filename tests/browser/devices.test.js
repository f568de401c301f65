// These tests play a real Goose from pupils' phones.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { inspect, openBrowser, openDesk, openPhone, pause, tap } from "./support.js";
import { MARKUP, TASKS, respond, writeBoard } from "./tasks.js";

const SENT = "Réponse envoyée";

function isOver(desk) {
  const files = readdirSync(desk.path("home/saves"), { recursive: true, withFileTypes: true }).filter((file) => file.isFile());
  return files.some((file) => readFileSync(`${file.parentPath}/${file.name}`, "utf8").includes('"path":"/outcome","value":{'));
}

async function join(browser, link, name) {
  const phone = await openPhone(browser);
  await phone.page.goto(link);
  await tap(phone.page, name);
  await phone.page.getByRole("button", { name: "Changer" }).waitFor();
  return phone;
}

/** Throws from whichever phone is offered the dice. Returns false once the match is over. */
async function throwUntilAsked(desk, pages) {
  for (let tries = 0; tries < 400; tries++) {
    if (await pages[0].locator("form .actions").isVisible()) {
      return true;
    }
    for (const page of pages) {
      await page.evaluate(() => document.querySelector("button.large")?.click());
    }
    await pause(100);
    if (isOver(desk)) {
      return false;
    }
  }
  assert.fail("no question came");
}

test("two phones play a Goose to its end with each task", async (t) => {
  const browser = await openBrowser(t);
  for (const [name, { secret }] of Object.entries(TASKS)) {
    await t.test(name, async (task) => {
      const desk = openDesk(task);
      desk.write("home/settings.toml", "speed = 'none'\nsound = false");
      writeBoard(desk, name);
      const window = await desk.openWindow("b.toml --players Moka,Pixel --seed 5 --devices 127.0.0.1:0");
      const link = await window.link;
      const phones = [await join(browser, link, "Moka"), await join(browser, link, "Pixel")];
      const [first, second] = phones.map((phone) => phone.page);
      let asked = 0;
      for (; await throwUntilAsked(desk, [first, second]); asked++) {
        if (asked === 0) {
          await inspect(first, `${name}-asked`);
          const traffic = phones.flatMap((phone) => phone.received).join("\n");
          const screens = phones[0].received.filter((text) => text.startsWith('{"stage":"ask"')).join("");
          assert.ok(screens !== "" && !/solution|"right"|"place"|accepted|shuffle/.test(screens), screens);
          assert.ok(!secret || !traffic.replaceAll("Je ne sais pas", "").includes(secret), `${secret} was sent`);
        }
        await respond(first, name, true);
        await respond(second, name, asked > 0);
        await Promise.all([first, second].map((page) => page.getByText(SENT).waitFor()));
        if (asked === 0) {
          await first.reload();
          await first.getByText(SENT).waitFor();
          await inspect(first, `${name}-given`);
          window.photograph(`${name}-projector-asking`);
        }
        window.press("Return");
        await first.locator(".verdict.right").waitFor();
        await second.locator(asked > 0 ? ".verdict.right" : ".verdict.wrong").waitFor();
        if (asked === 0) {
          await inspect(second, `${name}-marked`);
          window.photograph(`${name}-projector-marked`);
          assert.ok(!secret || ["sort", "words", "sentences"].includes(name) || phones[1].received.join("").includes(secret), "the traffic is not being read");
          assert.ok(name !== "oral" || (await second.getByRole("heading", { name: MARKUP }).isVisible()));
        }
        window.press("Return");
        await first.locator(".verdict").waitFor({ state: "detached" });
      }
      assert.ok(asked > 0);
      assert.deepEqual(phones.flatMap((phone) => phone.errors), []);
      assert.deepEqual(phones.flatMap((phone) => phone.urls).filter((url) => !url.startsWith(new URL(link).origin)), []);
    });
  }
});

test("a pupil types the code, takes a name, and is still there after Marelle is killed", async (t) => {
  const [browser, desk] = [await openBrowser(t), openDesk(t)];
  const teams = [["Léa Martin", "Noé <b>Petit</b>", "Marie-Antoinette Roux"], ["Léa Dupont", "Zoé Blanc"]];
  desk.write("home/classes/5e/class.json", JSON.stringify({ format: 1, name: "5e", teams }));
  desk.write("home/settings.toml", "speed = 'none'\nsound = false\nclass = '5e'");
  writeBoard(desk, "verb");
  let window = await desk.openWindow("b.toml --seed 5 --devices 127.0.0.1:0");
  const link = new URL(await window.link);
  const { page, received } = await openPhone(browser);
  await page.goto(link.origin);
  await page.getByLabel("Le code").fill("12");
  await page.keyboard.press("Enter");
  await page.getByText("Ce n’est pas le bon code").waitFor();
  await inspect(page, "code");
  assert.ok(!/Léa|Beagle/.test(received.join("")));
  await page.getByLabel("Le code").fill(link.pathname.slice(1));
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Léa D." }).waitFor();
  await inspect(page, "names");
  await page.getByRole("button", { name: "Léa M." }).dblclick();
  await page.getByText("Léa M. · Beagle").waitFor();
  window.press("Return");
  await page.getByRole("button", { name: "Lancer" }).waitFor();
  await inspect(page, "throw");
  await throwUntilAsked(desk, [page]);
  await pause(500);

  await window.kill();
  await page.getByText("Pas de connexion").waitFor();
  await respond(page, "verb", true);
  window = await desk.openWindow("b.toml");
  window.press("Return");
  assert.equal(await window.link, link.href);
  await page.getByText(SENT).waitFor();
  await tap(page, "English");
  window.press("Return");
  await page.getByText("Well done").waitFor();
});

test("each pupil goes through their own words", async (t) => {
  const [browser, desk] = [await openBrowser(t), openDesk(t)];
  writeBoard(desk, "dictation");
  const window = await desk.openWindow("b.toml --game own-words --players Moka,Pixel --devices 127.0.0.1:0");
  const { page } = await join(browser, await window.link, "Pixel");
  window.press("Return");
  for (const isRight of [true, false, true]) {
    await respond(page, "dictation", isRight);
    await page.locator(isRight ? ".verdict.right" : ".verdict.wrong").waitFor();
    await inspect(page, "own-words");
    await tap(page, "Continuer");
  }
  await page.getByText(/Temps restant 3:\d\d/).waitFor();
  window.photograph("own-words-projector");
  window.press("Escape sleep 0.5 mousemove 250 240 click 1");
  await page.getByText(/2\ssur\s3/).waitFor();
  await inspect(page, "own-words-end");
});

test("nothing is answered by accident, and nothing typed is lost", async (t) => {
  const [browser, desk] = [await openBrowser(t), openDesk(t)];
  writeBoard(desk, "gaps");
  const window = await desk.openWindow("b.toml --players Moka --devices 127.0.0.1:0");
  const { page } = await join(browser, await window.link, "Moka");
  await throwUntilAsked(desk, [page]);
  const [first, second] = [0, 1].map((gap) => page.getByRole("textbox").nth(gap));
  await second.press("Enter");
  await first.fill("tousse");
  await first.press("Enter");
  assert.ok(await second.evaluate((input) => input === document.activeElement));
  await pause(300);
  assert.equal(await page.locator("#status").innerText(), "");

  await tap(page, "Changer");
  await inspect(page, "change-name");
  await tap(page, "Non, rester");
  await page.reload();
  assert.equal(await first.inputValue(), "tousse");
  await second.fill("dors");
  await tap(page, "Valider");
  await page.getByText(SENT).waitFor();
  await second.fill("dort");
  await page.getByText("pas encore envoyée").waitFor();
  await inspect(page, "not-sent");
});

test("a sentence is put in order by its first letters, and a double tap undoes no pair", async (t) => {
  const [browser, desk] = [await openBrowser(t), openDesk(t)];
  for (const name of ["words", "pairs"]) {
    writeBoard(desk, name);
    const window = await desk.openWindow("b.toml --players Moka --devices 127.0.0.1:0");
    const { page } = await join(browser, await window.link, "Moka");
    await throwUntilAsked(desk, [page]);
    if (name === "words") {
      for (const key of ["j", "s", "Backspace", "n", "s", "p", "Enter"]) {
        await page.keyboard.press(key);
      }
    } else {
      for (const word of ["cat", "le chat", "cow", "la vache", "hen", "la poule", "horse", "le cheval"]) {
        await page.getByRole("button", { name: word }).dblclick();
      }
      await tap(page, "Valider");
    }
    await page.getByText(SENT).waitFor();
    window.press("Return");
    await page.locator(".verdict.right").waitFor();
    await window.kill();
  }
});

test("a game's own screen is text, and a double tap presses once", async (t) => {
  const [browser, desk] = [await openBrowser(t), openDesk(t)];
  desk.write("g/game.toml", "api = 1\nplayers = 1");
  desk.write(
    "g/main.lua",
    `return { setup = function() return { n = 0 } end, view = function() end,
      moves = { add = function(state) state.n = state.n + 1 end },
      device = function(state)
        return { text = state.n .. "\\n${MARKUP}", picture = "🐈", buttons = { { id = "add", text = "Plus", arg = state.n } } }
      end }`,
  );
  const window = await desk.openWindow("g --players Moka --devices 127.0.0.1:0");
  const { page } = await join(browser, await window.link, "Moka");
  await page.getByText(MARKUP).waitFor();
  await inspect(page, "game-screen");
  await page.getByRole("button", { name: "Plus" }).tap({ trial: true });
  // Both taps are timed in the page, where a slow machine cannot set them apart.
  await page.evaluate(async () => {
    const { x, y } = document.querySelector(".game button").getBoundingClientRect();
    for (let taps = 0; taps < 2; taps++) {
      document.elementFromPoint(x + 20, y + 20).click();
      await new Promise((resolve) => setTimeout(resolve, 150));
    }
  });
  await page.getByRole("heading", { name: "1" }).waitFor();
  await pause(500);
  assert.equal(await page.getByRole("heading").innerText(), "1");
});
