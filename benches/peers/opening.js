// This script prints how soon a page shows its first button, and has its engine: opening.js FILE SLOWDOWN
import { pathToFileURL } from "node:url";
import { openBrowser } from "../../tests/browser/support.js";

const [file, slowdown] = process.argv.slice(2);
const browser = await openBrowser({ after() {} });
const page = await browser.newPage();
await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: Number(slowdown) });
await page.addInitScript(() => {
  window.seen = { button: 0, engine: 0 };
  const look = () => {
    window.seen.button ||= document.querySelector("button") ? performance.now() : 0;
    window.seen.engine ||= window.marelle?.engine.module ? performance.now() : 0;
    requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
});
await page.goto(pathToFileURL(file).href);
await page.waitForFunction(() => window.seen.engine > 0, null, { polling: 100 });
console.log(JSON.stringify(await page.evaluate(() => [window.seen.button, window.seen.engine])));
await browser.close();
