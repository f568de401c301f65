// This test does a homework with a goal on two phones, over two evenings, and pastes it back from one message.
import assert from "node:assert/strict";
import { test } from "node:test";
import { answer, serve, signIn, writeWords } from "./pages.js";
import { inspect, openBrowser, openDesk, openPhone, tap } from "./support.js";

async function work(page, button, questions, isRight) {
  await tap(page, button);
  for (let asked = 0; asked < questions; asked += 1) {
    await answer(page, isRight);
  }
}

async function copyTheLine({ page, context }) {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await tap(page, "Copier");
  await page.getByText("C’est copié").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

test("a homework is done on two phones and comes back as lines of text, counted once beside its file", async (t) => {
  const [browser, desk] = [await openBrowser(t), openDesk(t)];
  writeWords(desk);
  desk.write("b.toml", "title = 'À la ferme'\nwords = 'words.csv'\n[options]\nanswering = 'typed'");
  desk.write("list.txt", "MARTIN Léa\nMARTIN Tom\nPETIT Noé");
  desk.run("class", "5e", "--roster", "list.txt");
  desk.run("web", "b.toml", "--class", "5e", "--due", "2040-01-06", "--target", "2", "-o", "site");
  const address = `${await serve(t, desk)}/site/index.html`;
  const [lea, noe] = [await openPhone(browser), await openPhone(browser)];

  await lea.page.goto(address);
  await signIn(lea.page, "Léa Martin");
  await lea.page.getByText("vendredi 6 janvier").waitFor();
  await inspect(lea.page, "goal-first");
  let misses = 1;
  await work(lea.page, "Faire le devoir", 4, (prompt) => prompt !== "cow" || misses-- <= 0);
  await tap(lea.page, "Accueil");
  await lea.page.getByText("Mots terminés").waitFor();
  await inspect(lea.page, "goal-half");
  const early = await copyTheLine(lea);
  await lea.page.evaluate("sessionStorage.clear()");
  await lea.page.reload();
  await tap(lea.page, "Léa Martin");
  await work(lea.page, "Continuer le devoir", 3, () => true);
  await lea.page.getByText("Devoir terminé").waitFor();
  const late = await copyTheLine(lea);
  await inspect(lea.page, "goal-reached");
  const saving = lea.page.waitForEvent("download");
  await lea.page.getByRole("button", { name: "Enregistrer mon résultat" }).click();
  await (await saving).saveAs(desk.path("lea.json"));

  await noe.page.goto(address);
  await signIn(noe.page, "noe petit");
  await work(noe.page, "Faire le devoir", 3, () => true);
  await tap(noe.page, "Accueil");
  const wrapped = (await copyTheLine(noe)).replace(/(.{30})/g, "$1\n> ");
  desk.write("message.txt", `Bonjour Madame,\n${late}\nMerci\n\n> ${wrapped}\n\n> ${early}`);
  for (const results of ["message.txt", "lea.json"]) {
    const report = JSON.parse(desk.run("class", "5e", "--results", results, "--json"));
    assert.deepEqual(report.pupils.map(({ right, asked }) => `${right}/${asked}`), ["6/7", "0/0", "3/3"]);
  }
  assert.deepEqual([...lea.errors, ...noe.errors], []);
  assert.ok(!lea.received.join().includes("Martin"));
});
