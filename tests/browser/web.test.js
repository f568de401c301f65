// These tests open exported pages in Chromium. They need the player that packaging/web.sh builds.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { answer, publish, revise, serve, signIn, writeWords } from "./pages.js";
import { SCREENSHOTS, inspect, openBrowser, openDesk, openPhone, pause, tap } from "./support.js";
import { MARKUP, TASKS, respond, writeBoard } from "./tasks.js";

async function openProjector(browser, url) {
  const page = await (await browser.newContext({ viewport: { width: 1280, height: 720 } })).newPage();
  await page.goto(url);
  await page.waitForFunction(() => window.marelle?.page);
  return page;
}

test("from a file with no network, a pupil plays the robot to the end, through a reload", async (t) => {
  const [browser, desk] = [await openBrowser(t), openDesk(t)];
  writeWords(desk);
  const { page, context, errors, urls } = await openPhone(browser, { width: 360, height: 720 });
  await context.setOffline(true);
  await page.goto(publish(desk, "b.toml --seed 2"));
  await page.getByRole("heading", { name: MARKUP }).first().waitFor();
  await page.getByText("Qui joue").waitFor();
  await inspect(page, "web-who");
  await signIn(page, "Léa Martin");
  await inspect(page, "web-welcome");
  await tap(page, "Jouer");
  await page.getByRole("button", { name: "Lancer" }).waitFor();
  await inspect(page, "web-upright");
  await page.setViewportSize({ width: 720, height: 360 });
  await page.waitForFunction(() => window.marelle.canvas.width > window.marelle.canvas.height);
  await inspect(page, "web-sideways");
  await page.setViewportSize({ width: 360, height: 720 });
  await page.waitForFunction(() => window.marelle.canvas.width < window.marelle.canvas.height);
  await tap(page, "Lancer");
  const prompt = await page.locator("form h1").innerText();
  await page.reload();
  assert.equal(await page.locator("form h1").innerText(), prompt);
  await inspect(page, "web-question");
  const [throws, over] = ["Lancer", "Rejouer"].map((name) => page.getByRole("button", { name }));
  for (let turn = 0; !(await over.isVisible()); turn++) {
    assert.ok(turn < 30);
    await ((await throws.isVisible()) ? tap(page, "Lancer") : answer(page, () => true));
    await pause(100);
    await throws.or(over).or(page.getByLabel("Votre réponse")).waitFor();
  }
  await inspect(page, "web-end");
  assert.deepEqual([errors, urls.filter((url) => !/^(file|data|blob):/.test(url))], [[], []]);
});

test("every task is done on the page, and an open one is self-marked", async (t) => {
  const [browser, desk] = [await openBrowser(t), openDesk(t)];
  for (const name of [...Object.keys(TASKS).filter((task) => !["oral", "verb", "gaps"].includes(task)), "open"]) {
    if (name === "open") {
      desk.write("b.toml", "[[cards]]\nprompt = 'مرحبا 你好'");
    } else {
      writeBoard(desk, name);
    }
    const { page, context, errors } = await openPhone(browser);
    await page.goto(publish(desk, "b.toml"));
    if (name !== "open") {
      await signIn(page, "Léa Martin");
    }
    await tap(page, "Réviser");
    await page.locator("form .actions:not(:empty)").first().waitFor();
    await (name === "open" ? tap(page, "Réussi") : respond(page, name, true));
    await page.locator(name === "open" ? "text=Rejouer" : ".verdict.right").waitFor();
    await inspect(page, `web-${name}`);
    assert.deepEqual(errors, []);
    await context.close();
  }
});

test("on a large screen it is the classroom game, which sleeps when still and plays on without storage", async (t) => {
  const [browser, desk] = [await openBrowser(t), openDesk(t)];
  desk.write("b.toml", "title = 'Le monde'\n[options]\nlength = 12\n[[cards]]\nprompt = 'مرحبا بالعالم'\nanswer = 'bonjour'\n[[cards]]\nprompt = '你好'\nanswer = 'salut'");
  const page = await (await browser.newContext({ viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1.5 })).newPage();
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", { get: () => JSON.parse("refused") });
    const request = window.requestAnimationFrame;
    window.requestAnimationFrame = (draw) => request((time) => draw(time, (window.frames_drawn = (window.frames_drawn ?? 0) + 1)));
  });
  await page.goto(publish(desk, "b.toml --seed 1 --theme dark"));
  await page.getByRole("button", { name: "Jouer en classe" }).click();
  await page.getByText("Ce navigateur ne garde rien").waitFor();
  for (const control of ["start", "roll", "go", "reveal"]) {
    await page.waitForFunction((id) => window.marelle.engine.request("state")?.controls.includes(id), control, { polling: 100 });
    await page.screenshot({ path: `${SCREENSHOTS}/web-class-${control}.png` });
    await page.keyboard.press("Enter");
  }
  await pause(500);
  const before = await page.evaluate(() => window.frames_drawn);
  await pause(1500);
  assert.deepEqual(await page.evaluate(() => [window.frames_drawn, document.querySelector("canvas").width]), [before, 1920]);
});

test("a runaway script is stopped at its line, and the tab lives", async (t) => {
  const [browser, desk] = [await openBrowser(t), openDesk(t)];
  const moves = ["while true do pcall(function() while true do end end) end", "local t = {} while true do t[#t + 1] = ('x'):rep(9999) .. #t end", "local function f() return (('a'):gsub('.', f)) end f()", "local function f() return 1 + f() end f()", "pcall(dice.roll, {}) draw.rect()"];
  desk.write("g/game.toml", "api = 1\nplayers = 1");
  desk.write("g/main.lua", `return { setup = function() return { n = 0 } end, moves = { ok = function(state) state.n = state.n + 1 end,\n${moves.map((code, at) => `m${at} = function() ${code} end,\n`).join("")}}, view = function() for at, id in ipairs { 'ok', 'm0', 'm1', 'm2', 'm3', 'm4' } do ui.button { id = id, text = id, x = 100 * at, y = 0, w = 90, h = 90 } end end }`);
  const { page, errors } = await openPhone(browser);
  await page.goto(publish(desk, "g --players 1"));
  for (const at of moves.keys()) {
    await tap(page, `m${at}`);
    await page.getByRole("alert").getByText(`main.lua:${at + 2}:`).waitFor();
    await tap(page, "ok");
  }
  assert.deepEqual([errors, await page.evaluate(() => window.marelle.engine.request("state").state)], [[], "{ n = 5 }"]);
});

test("every bundled game ends in the same state as on the desktop, from one seed and the same presses", async (t) => {
  const [browser, desk] = [await openBrowser(t), openDesk(t)];
  desk.write("g/game.toml", "api = 1");
  desk.write("g/main.lua", "return { setup = function() return {} end, moves = {}, view = function() end }");
  // One game is played only on devices, which a page has none of.
  const games = JSON.parse(desk.run("list", "--json")).games.filter(({ id }) => id !== "own-words");
  for (const { id } of games) {
    const count = ["simon", "chuck-a-luck", "bingo"].includes(id) ? 1 : 2;
    const board = id === "hidden-text" ? "journee" : "animaux";
    const page = await openProjector(browser, publish(desk, `${board} --game ${id} --players ${count} --seed 7`));
    const { presses, state } = await page.evaluate(() => {
      const { engine } = window.marelle;
      const made = [];
      engine.request({ begin: { choice: { mode: "class", revises: false }, seed: 0 } });
      for (let step = 0; step < 150; step++) {
        const controls = engine.request("state").controls.filter((control) => !/^(host-|restart|revisit|keyboard)/.test(control));
        made.push(controls[(step * step * 31 + step) % controls.length] ?? "");
        engine.request({ press: made.at(-1) });
        engine.request({ advance_seconds: 0.75 });
      }
      return { presses: made, state: engine.request("state").state };
    });
    await page.context().close();
    assert.ok(presses.some(Boolean), id);
    const start = `play { game = "${id}", board = "${board}", players = ${count}, seed = 7 }`;
    const steps = presses.map((control) => `${control && `match:press(${JSON.stringify(control)})`} match:wait(0.75)`);
    desk.write(`g/tests/${id}.lua`, `test("${id}", function()\nlocal match = ${start}\n${steps.join("\n")}\nexpect(match:state(), ${state})\nend)`);
  }
  assert.match(desk.run("test", "g"), new RegExp(`${games.length} passed`));
});

test("a 25-word Goose is under 3 MB, or 2 for Moodle, lists its words without a script, and holds no class's name", async (t) => {
  const [browser, desk] = [await openBrowser(t), openDesk(t)];
  desk.write("home/classes/a/class.json", JSON.stringify({ format: 1, name: "5e", teams: [["Zébulon"]] }));
  desk.write("home/settings.toml", "class = 'a'\nnames = ['Zébulon']");
  const url = publish(desk, "genres");
  assert.ok(statSync(desk.path("page.html")).size < 3_000_000);
  publish(desk, "genres", "moodle.zip");
  assert.ok(statSync(desk.path("moodle.zip")).size < 2 << 20);
  const board = /MARELLE_BOARD = "(.*)"/.exec(readFileSync(desk.path("page.html"), "utf8"))[1];
  const bundle = execFileSync("gunzip", { input: Buffer.from(board, "base64"), encoding: "utf8" });
  assert.ok(bundle.includes("le fromage") && !/Zébulon|animaux|tests\//.test(bundle));
  const page = await (await browser.newContext({ javaScriptEnabled: false })).newPage();
  await page.goto(url);
  assert.ok(await page.getByText("le fromage").isVisible());
});

test("a game that needs a class or its devices offers only the words, and Marelle says so", async (t) => {
  const [browser, desk] = [await openBrowser(t), openDesk(t)];
  for (const [game, caution] of [["race", /cannot be played alone/], ["own-words", /is played on pupils’ devices/]]) {
    assert.match(desk.run("web", "animaux", "--game", game, "-o", `${game}.html`, "--json"), caution);
    const { page } = await openPhone(browser);
    await page.goto(publish(desk, `animaux --game ${game}`));
    await signIn(page, "Léa Martin");
    await page.getByText("Ce jeu se joue en classe.").waitFor();
    assert.deepEqual(await page.getByRole("button").allInnerTexts(), ["Ce n’est pas moi", "Réviser"]);
  }
});

test("a pupil can give their name while the engine is still on its way, and an engine that fails leaves the words", async (t) => {
  const [browser, desk] = [await openBrowser(t), openDesk(t)];
  writeWords(desk);
  desk.run("web", "b.toml", "-o", "site");
  const address = `${await serve(t, desk)}/site/index.html`;
  const { page } = await openPhone(browser);
  const asked = new Promise((done) => page.route("**/engine-*.js", done));
  await page.goto(address, { waitUntil: "commit" });
  await signIn(page, "Léa Martin");
  await page.getByText("Ouverture…").waitFor();
  await (await asked).continue();
  assert.equal((await revise(page, () => true)).length, 3);

  const old = (await openPhone(browser)).page;
  await old.addInitScript("WebAssembly.instantiate = () => Promise.reject(new Error('no'))");
  await old.goto(address);
  await old.getByText("la vache").waitFor();
});
