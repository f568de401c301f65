// These tests do homework on real pages: in a shared browser, in two tabs, and on a learning platform.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { answer, publish, revise, serve, signIn, writeWords } from "./pages.js";
import { inspect, openBrowser, openDesk, openPhone, pause, tap } from "./support.js";
import { MARKUP } from "./tasks.js";

async function saveTheResult(page, file) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Enregistrer mon résultat" }).click()]);
  await download.saveAs(file);
  await page.getByText("dans vos téléchargements").waitFor();
}

/** Returns the class's report, once it has these results. */
function handIn(desk, ...files) {
  desk.write("list.txt", "MARTIN Léa\nMARTIN Tom\nPETIT Noé");
  return JSON.parse(desk.run("class", "5e", "--roster", "list.txt", "--results", ...files, "--json"));
}

const scores = (report) => report.pupils.map(({ right, asked }) => `${right}/${asked}`);

test("two pupils in one browser each have their own words the next day, and their own result", async (t) => {
  const [browser, desk] = [await openBrowser(t), openDesk(t)];
  writeWords(desk);
  desk.run("web", "b.toml", "-o", "site");
  const { page, context, errors } = await openPhone(browser);
  const address = `${await serve(t, desk)}/site/index.html`;
  await context.clock.setSystemTime(Date.now() - 24 * 3600 * 1000);
  await page.goto(address);
  await signIn(page, "lea MARTIN");
  await revise(page, (prompt) => prompt !== "cow");
  await tap(page, "Accueil");
  await tap(page, "Ce n’est pas moi");
  await signIn(page, "Tom");
  assert.equal(await page.getByText("Enregistrer mon résultat").count(), 0);
  await revise(page, () => true);
  await saveTheResult(page, desk.path("tom.json"));
  await inspect(page, "web-saved");

  await context.clock.setSystemTime(Date.now());
  const next = await context.newPage();
  await next.goto(address);
  await next.getByRole("button", { name: "Tom" }).waitFor();
  await inspect(next, "web-who-again");
  await signIn(next, "Martin Léa");
  assert.equal((await revise(next, () => true))[0], "cow");
  await saveTheResult(next, desk.path("lea.json"));
  const report = handIn(desk, "lea.json", "tom.json", "lea.json");
  assert.deepEqual([scores(report), report.lessons, report.homework.length, errors], [["5/6", "3/3", "0/0"], [], 1, []]);
  const window = await desk.openWindow("tom.json");
  await pause(1000);
  window.photograph("web-report");
});

test("two tabs both count, and another export of the board has its own match and its own result", async (t) => {
  const [browser, desk] = [await openBrowser(t), openDesk(t)];
  writeWords(desk);
  publish(desk, "b.toml");
  publish(desk, "b.toml --set accents=strict", "strict.html");
  const [context, site] = [await browser.newContext(), await serve(t, desk)];
  const tabs = [];
  for (const name of ["page", "page", "strict"]) {
    tabs.push(await context.newPage());
    await tabs.at(-1).goto(`${site}/${name}.html`);
    await signIn(tabs.at(-1), "Noé");
  }
  for (const [place, tab] of tabs.entries()) {
    await tab.bringToFront();
    await revise(tab, () => place > 0);
  }
  await saveTheResult(tabs[2], desk.path("strict.json"));
  await tabs[0].bringToFront();
  await saveTheResult(tabs[0], desk.path("both.json"));
  assert.equal(scores(handIn(desk, "both.json"))[2], "3/6");
  assert.equal(handIn(desk, "strict.json").homework.length, 2);
});

test("a game that gives no fair grade is only for fun, and a game in teams is not offered to a pupil", async (t) => {
  const [browser, desk] = [await openBrowser(t), openDesk(t)];
  writeWords(desk);
  const page = await browser.newPage();
  await page.goto(publish(desk, "b.toml --game memory"));
  await page.getByRole("button", { name: "Jouer en classe" }).waitFor();
  await signIn(page, "Noé");
  await page.getByText("ce jeu ne compte pas").waitFor();
  assert.deepEqual(await page.locator(".way button").allInnerTexts(), ["Réviser", "Jouer"]);
});

/**
 * Runs in the platform's page. Like Moodle, it clears local storage at each visit, and sends the server only what has
 * changed since its last try, even if that try failed.
 */
function bePlatform(saved) {
  localStorage.clear();
  const api = new window.Scorm12API({});
  api.loadFromFlattenedJSON({ "cmi.core.student_id": "7", "cmi.core.student_name": "Martin, Léa", ...saved });
  const [values, sent] = [{}, {}];
  const [set, commit, finish] = [api.LMSSetValue, api.LMSCommit, api.LMSFinish].map((call) => call.bind(api));
  Object.assign(window, { API: api, server: {}, isDown: false, isFinished: false });
  api.LMSSetValue = (name, value) => {
    values[name] = value;
    return set(name, value);
  };
  api.LMSCommit = () => {
    const changed = Object.fromEntries(Object.entries(values).filter(([name, value]) => sent[name] !== value));
    Object.assign(sent, changed);
    if (window.isDown) {
      throw new Error("no network");
    }
    Object.assign(window.server, changed);
    return commit("");
  };
  api.LMSFinish = () => {
    window.isFinished = true;
    return finish("");
  };
  document.body.innerHTML = '<iframe src="course/index.html" width=900 height=600></iframe>';
}

test("on a learning platform, progress outlasts the browser's storage, and a grade outlasts a failed commit", async (t) => {
  const [browser, desk] = [await openBrowser(t), openDesk(t)];
  writeWords(desk);
  desk.run("web", "b.toml", "-o", "course.zip");
  execFileSync("unzip", ["-q", desk.path("course.zip"), "-d", desk.path("course")]);
  desk.write("runtime.js", readFileSync(createRequire(import.meta.url).resolve("scorm-again/scorm12")));
  desk.write("lms.html", '<script src="runtime.js"></script><body>');
  const [context, site] = [await browser.newContext(), await serve(t, desk)];
  async function visit(saved) {
    const page = await context.newPage();
    await page.goto(`${site}/lms.html`);
    await page.evaluate(bePlatform, saved);
    await page.frameLocator("iframe").getByRole("button", { name: "Réviser" }).waitFor();
    return [page, page.frames()[1], () => page.evaluate(() => window.server)];
  }

  const [page, frame, server] = await visit({ "cmi.core.entry": "ab-initio" });
  const title = await page.evaluate((text) => new DOMParser().parseFromString(text, "text/xml").querySelector("item title").textContent, readFileSync(desk.path("course/imsmanifest.xml"), "utf8"));
  assert.deepEqual([title, (await server())["cmi.core.lesson_status"], await frame.getByText("Jouer en classe").count()], [MARKUP, "incomplete", 0]);
  await page.evaluate(() => (window.isDown = true));
  await revise(frame, (prompt) => prompt !== "cow");
  await frame.getByText("pas encore reçu").waitFor();
  await frame.getByRole("button", { name: "Enregistrer mon résultat" }).waitFor();
  await page.evaluate(() => (window.isDown = false));
  await frame.getByText("Votre note est enregistrée").waitFor();
  const first = await server();
  assert.deepEqual([first["cmi.core.lesson_status"], first["cmi.core.score.raw"], first["cmi.core.exit"]], ["completed", "67", "suspend"]);
  assert.match(first["cmi.core.session_time"], /^00:0\d:\d\d$/);
  const hide = (persisted) => frame.evaluate((isKept) => window.dispatchEvent(new PageTransitionEvent("pagehide", { persisted: isKept })) && window.parent.isFinished, persisted);
  assert.deepEqual([await hide(true), await hide(false)], [false, true]);
  await page.close();

  const saved = { "cmi.suspend_data": first["cmi.suspend_data"], "cmi.core.score.raw": "67", "cmi.core.lesson_status": "completed" };
  const [, again, secondServer] = await visit({ ...saved, "cmi.core.entry": "resume" });
  assert.equal((await revise(again, () => false))[0], "cow");
  assert.equal((await secondServer())["cmi.core.score.raw"], "67");

  const [, afresh, thirdServer] = await visit({ "cmi.suspend_data": first["cmi.suspend_data"], "cmi.core.entry": "ab-initio" });
  await afresh.getByRole("button", { name: "Réviser" }).click();
  await answer(afresh, () => true);
  assert.equal((await thirdServer())["cmi.suspend_data"].split(";").length, 3);

  const [, ungraded, fourthServer] = await visit({ "cmi.core.credit": "no-credit" });
  await ungraded.getByText("pas notée").waitFor();
  await revise(ungraded, () => true);
  assert.deepEqual(await fourthServer(), {});
});
