// These tests run a room of twelve phones from the teacher's own.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { SCREENSHOTS, inspect, openBrowser, openDesk, openPhone, pause, tap } from "./support.js";

const WORDS = { dog: "le chien", cat: "le chat", cow: "la vache", hen: "la poule", pig: "le cochon" };
const CARDS = Object.entries(WORDS).map(([prompt, answer]) => `[[cards]]\nprompt = '${prompt}'\nanswer = '${answer}'`);
/** The window has these buttons here. */
const [DEVICES, MY_REMOTE] = ["250 480", "1130 570"];

/** The remote's square is read from the wall, as a phone's camera would. */
async function readTheKey(window) {
  for (let tries = 0; tries < 40; tries++) {
    await pause(300);
    window.photograph("remote-key");
    const squares = execFileSync("sh", ["-c", 'zbarimg -q --raw "$0" || true', `${SCREENSHOTS}/remote-key.png`], { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] });
    const key = squares.split("\n").find((link) => /\d{40}$/.test(link));
    if (key) {
      return key;
    }
  }
  return assert.fail("no key was shown");
}

async function openTheRoom(t, options) {
  const [browser, desk] = [await openBrowser(t), openDesk(t)];
  desk.write("home/settings.toml", "speed = 'none'\nsound = false");
  desk.write("b.toml", `[options]\npreset = 'simple'\nlength = 10\ndice = 1\nbrisk = true\n${CARDS.join("\n")}`);
  const window = await desk.openWindow(`b.toml ${options} --players Moka,Pixel --devices 127.0.0.1:0`);
  const link = await window.link;
  const phones = [];
  while (phones.length < 12) {
    const { page } = await openPhone(browser);
    await page.goto(link);
    await tap(page, phones.length % 2 ? "Pixel" : "Moka");
    await page.getByRole("button", { name: "Changer" }).waitFor();
    phones.push(page);
  }
  window.press(`Escape sleep 0.8 mousemove ${DEVICES} click 1 sleep 1 mousemove ${MY_REMOTE} click 1`);
  const key = await readTheKey(window);
  const [remote, thief] = [(await openPhone(browser)).page, (await openPhone(browser)).page];
  await remote.goto(key);
  await remote.getByText("Télécommande").waitFor();
  await thief.goto(key);
  await thief.getByText("pas le bon code").waitFor();
  window.press("shift sleep 0.5 key Return sleep 0.8 key Escape");
  return { desk, window, phones, remote };
}

/** Presses the remote's main button until a pupil is told that the match is over. */
async function runFrom(remote, pupil, beforeAPress) {
  const main = remote.locator("button.main");
  const ending = pupil.getByText(/Partie terminée|Votre équipe gagne/);
  for (let step = 0; !(await ending.isVisible()); step++) {
    assert.ok(step < 400);
    const [text] = await main.allInnerTexts();
    if (text) {
      await beforeAPress(text);
      await main.tap({ timeout: 2000 }).catch(() => {});
    }
    await pause(450);
  }
}

test("a Goose is run from the remote, through a reload and a restart", async (t) => {
  const { desk, window, phones, remote } = await openTheRoom(t, "--seed 5");
  let asked = 0;
  await runFrom(remote, phones[0], async (text) => {
    if (text !== "Voir la réponse") {
      return;
    }
    const answer = await remote.locator(".answer").innerText();
    await Promise.all(phones.slice(0, 9).map(async (page) => {
      await page.getByRole("textbox").fill(answer);
      await tap(page, "Valider");
    }));
    await remote.getByText("Pas encore répondu (3)").waitFor();
    if (++asked === 1) {
      await inspect(remote, "remote");
      await remote.reload();
    } else if (asked === 2) {
      await pause(1200);
      await window.kill();
      await remote.getByText("Pas de connexion").waitFor();
      (await desk.openWindow("b.toml")).press("Return");
    }
    await remote.getByText("Pas encore répondu (3)").waitFor();
  });
  assert.ok(asked > 2);
  await phones[0].getByText(new RegExp(`${asked}\\ssur\\s${asked}`)).waitFor();
  await inspect(phones[0], "device-end");
});

test("« Le mot secret » is run from the remote, and one phone at a time has the word", async (t) => {
  const { phones, remote } = await openTheRoom(t, "--game secret-word --set rounds=1 --set round_seconds=15");
  const holders = new Set();
  await runFrom(remote, phones[0], async () => {
    const screens = await Promise.all(phones.map((page) => page.locator("main").innerText()));
    const holding = phones.filter((_, place) => Object.values(WORDS).some((word) => screens[place].includes(word)));
    assert.ok(holding.length <= 1);
    if (holding.length > 0 && holders.add(holding[0]).size === 1) {
      await inspect(holding[0], "secret-word");
    }
  });
  assert.ok(holders.size > 1);
});
