// This module opens a real window under Xvfb, and real pages in Chromium, on the loopback address.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

const PROJECT = resolve(import.meta.dirname, "../..");
const MARELLE = join(PROJECT, "target/debug/marelle");
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
export const SCREENSHOTS = join(PROJECT, "target/screenshots");

export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

async function firstLine(child) {
  const [line] = await once(createInterface({ input: child.stdout }), "line");
  return line;
}

/** `CHROMIUM` may hold the name or the path of another browser. */
function findBrowser() {
  const names = process.env.CHROMIUM ? [process.env.CHROMIUM] : ["chromium", "google-chrome", "chromium-browser"];
  const [path] = spawnSync("which", names, { encoding: "utf8" }).stdout.split("\n");
  assert.ok(path, `No browser was found as ${names.join(", ")}. Install one, or name it in CHROMIUM.`);
  return path;
}

export async function openBrowser(test) {
  const browser = await chromium.launch({ executablePath: findBrowser(), args: ["--disable-gpu", "--disable-quic"] });
  test.after(() => browser.close());
  return browser;
}

/** Returns a scratch folder to run Marelle in. */
export function openDesk(test) {
  const folder = mkdtempSync(join(tmpdir(), "marelle-"));
  const env = { ...process.env, MARELLE_HOME: join(folder, "home") };
  const children = [];
  test.after(async () => {
    await Promise.all(children.filter((child) => child.kill("SIGKILL")).map((child) => once(child, "exit")));
    rmSync(folder, { recursive: true });
  });
  const start = (program, words) => {
    children.unshift(spawn(program, words, { cwd: folder, env, stdio: ["ignore", "pipe", "ignore"] }));
    return children[0];
  };
  return {
    path: (name) => join(folder, name),
    write(name, text) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    },
    run: (...words) => execFileSync(MARELLE, words, { cwd: folder, env, encoding: "utf8", stdio: "pipe" }),
    async openWindow(line) {
      if (!this.hasScreen) {
        env.DISPLAY = `:${await firstLine(start("Xvfb", ["-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"]))}`;
        this.hasScreen = true;
      }
      const window = start(MARELLE, [...line.split(" "), "--window", "1280x720"]);
      const xdotool = (words) => execFileSync("xdotool", words.split(" "), { env });
      const link = firstLine(window);
      xdotool("search --sync --onlyvisible --name Marelle mousemove 640 4 sleep 0.7");
      return {
        link,
        press: (key) => xdotool(`key ${key}`),
        kill: () => window.kill("SIGKILL") && once(window, "exit"),
        photograph(name) {
          mkdirSync(SCREENSHOTS, { recursive: true });
          execFileSync("import", ["-window", "root", join(SCREENSHOTS, `${name}.png`)], { env });
        },
      };
    },
  };
}

/** Returns a phone, which keeps all that it receives and every error that it logs. */
export async function openPhone(browser, viewport = { width: 320, height: 600 }) {
  const context = await browser.newContext({ viewport, hasTouch: true, isMobile: true, deviceScaleFactor: 2 });
  const page = await context.newPage();
  page.setDefaultTimeout(20000);
  const phone = { page, context, received: [], errors: [], urls: [] };
  page.on("pageerror", (error) => phone.errors.push(error.message));
  page.on("console", (message) => message.text().includes("Content Security") && phone.errors.push(message.text()));
  page.on("request", (request) => phone.urls.push(request.url()));
  page.on("response", async (response) => {
    const body = await response.body().catch(() => "");
    phone.received.push(response.url() + JSON.stringify(response.headers()) + (response.url().endsWith(".ttf") ? "" : body));
  });
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => phone.received.push(String(payload))));
  return phone;
}

/** An upright game draws its own buttons, and the real ones over them let a touch through. */
export async function tap(page, name) {
  const button = page.getByRole("button", { name, exact: true }).first();
  const isOverTheGame = await button.evaluate((one) => getComputedStyle(one).opacity === "0");
  await page.waitForFunction(() => !document.querySelector(".settling"));
  await button.tap({ force: isOverTheGame });
}

/** Photographs the page, and checks that it fits the screen's width and that axe-core finds nothing. */
export async function inspect(page, name) {
  await page.screenshot({ path: join(SCREENSHOTS, `${name}.png`) });
  await page.evaluate(AXE);
  const { violations } = await page.evaluate("axe.run()");
  assert.deepEqual(violations.map(({ id, nodes }) => `${name}: ${id} ${nodes[0].html}`), []);
  assert.ok(await page.evaluate("document.documentElement.scrollWidth") <= page.viewportSize().width, `${name} is too wide`);
}
