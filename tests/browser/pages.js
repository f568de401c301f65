// This module publishes a board of three words, and plays it as a pupil does.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { MARKUP } from "./tasks.js";

const WORDS = { dog: "le chien", cat: "le chat", cow: "la vache" };
const BOARD = `title = '${MARKUP}'\nwords = 'words.csv'\n[options]\nanswering = 'typed'\npreset = 'simple'\nlength = 10\nbrisk = true`;

export function writeWords(desk) {
  desk.write("b.toml", BOARD);
  desk.write("words.csv", `Question;Réponse\n${Object.entries(WORDS).map((pair) => pair.join(";")).join("\n")}`);
}

export function publish(desk, line, file = "page.html") {
  desk.run("web", ...line.split(" "), "-o", file);
  return pathToFileURL(desk.path(file)).href;
}

export async function serve(t, desk) {
  const server = createServer((request, response) => {
    const type = { html: "text/html", css: "text/css", js: "text/javascript" }[request.url.split(".").pop()];
    response.writeHead(type ? 200 : 404, { "content-type": `${type}; charset=utf-8` }).end(type && readFileSync(desk.path(request.url)));
  });
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** Returns the prompt. */
export async function answer(page, isRight) {
  const field = page.getByLabel("Votre réponse");
  await field.waitFor();
  const prompt = await page.locator("form h1").innerText();
  await field.fill(isRight(prompt) ? WORDS[prompt] : "non");
  await field.press("Enter");
  await page.getByRole("button", { name: "Continuer" }).click();
  await page.locator(".verdict").waitFor({ state: "detached" });
  return prompt;
}

export async function revise(page, isRight) {
  await page.getByRole("button", { name: "Réviser" }).click();
  const prompts = [];
  while (prompts.length < 3) {
    prompts.push(await answer(page, isRight));
  }
  await page.getByRole("button", { name: "Rejouer" }).waitFor();
  return prompts;
}

export async function signIn(page, name) {
  await page.getByLabel(/prénom et/).fill(name);
  await page.getByRole("button", { name: "C’est moi" }).click();
}
