// How soon the game's page gives a first shot, and what a frame costs. docs/internals/browser.md has the figures.
import process from "node:process";
import type { Page } from "@playwright/test";
import { test } from "../tests/fixtures.ts";
import { MousePlayer, VrPlayer } from "../tests/players.ts";
import { links, median, runs } from "./links.ts";

test.setTimeout(900_000);

test("from the link to the first shot", async ({ browser, club }) => {
  for (const [link, conditions] of Object.entries(links)) {
    const samples: number[][] = [];
    for (let run = 0; run < runs; run++) {
      const page = await browser.newPage({ viewport: { width: 390, height: 800 }, isMobile: true, hasTouch: true, serviceWorkers: "block" });
      await (await page.context().newCDPSession(page)).send("Network.emulateNetworkConditions", { offline: false, ...conditions });
      await page.goto(`${club.origin}/play`, { waitUntil: "commit" });
      const player = new MousePlayer(page);
      await player.loaded();
      await page.keyboard.press("Enter");
      const { x = 0, y = 0 } = (await page.locator(".aiming #handle").boundingBox()) ?? {};
      await page.mouse.move(x + 9, y + 9);
      await page.mouse.down();
      await page.mouse.move(x + 9, y + 200);
      await page.mouse.up();
      const shotMs = await (await page.waitForFunction(() => document.querySelector("[data-key=Skip]") && performance.now())).jsonValue();
      await page.waitForFunction(() => document.querySelector("[data-furnished]"));
      const [drawnMs = NaN, bytes = NaN] = await page.evaluate(() => [
        performance.getEntriesByName("table-drawn")[0]?.startTime,
        performance.getEntries().reduce((sum, entry) => sum + (entry instanceof PerformanceResourceTiming ? entry.encodedBodySize : 0), 0),
      ]);
      samples.push([drawnMs, shotMs ?? NaN, bytes / 1000]);
      await page.close();
    }
    const figures = ["table ms", "first shot ms", "kB"].map((name, at) => `${name} ${median(samples.map((sample) => sample[at] ?? NaN)).toFixed(0)}`);
    process.stdout.write(`${link}: ${figures.join(", ")}\n`);
  }
});

declare global {
  interface Window {
    frameTimes: number[];
  }
}

/**
 * Times the page's own callback for each frame. Here the GPU's work would be done by the same two cores, and would be timed
 * too whenever it took one from the page. So the calls that draw are made for no copies.
 */
async function timeFrames(page: Page, inVr: boolean): Promise<void> {
  await page.evaluate((vr) => {
    window.frameTimes = [];
    const gl = WebGL2RenderingContext.prototype;
    Object.assign(gl, { drawElementsInstanced: () => undefined, drawElements: () => undefined });
    const source = (vr ? window.player.device.activeSession : window) as { requestAnimationFrame(callback: (...given: unknown[]) => void): number };
    const request = source.requestAnimationFrame.bind(source);
    source.requestAnimationFrame = (callback) => {
      // The test's own callbacks are not the page's.
      const own = new Error().stack?.includes("/play.js");
      return request((...given) => {
        const startMs = performance.now();
        callback(...given);
        if (own) window.frameTimes.push(performance.now() - startMs);
      });
    };
  }, inVr);
}

async function report(page: Page, what: string): Promise<void> {
  const times = (await page.evaluate(() => window.frameTimes)).sort((one, other) => one - other);
  const at = (share: number): string => (times[Math.floor(share * (times.length - 1))] ?? NaN).toFixed(1);
  const { calls, triangles } = await page.evaluate(() => window.probe.most);
  process.stdout.write(`${what}: ${times.length} frames, median ${at(0.5)} ms, p99 ${at(0.99)}, worst ${at(1)}; ${calls} draw calls, ${triangles} triangles\n`);
}

for (const [game, table] of [["9-ball", "pool-9ft"], ["snooker", "snooker-12ft"]] as const) {
  for (const inVr of [false, true]) {
    test(`frames of ${game} ${inVr ? "in VR" : "at a desk"}`, async ({ page }) => {
      await page.setViewportSize(inVr ? { width: 320, height: 180 } : { width: 800, height: 560 });
      const player = inVr ? new VrPlayer(page) : new MousePlayer(page);
      player.watchesShots = true;
      await player.open({ game, table, welcomed: true, lag: false, reduced_motion: false, offline_options: "shot_clock_s=120" });
      if (player instanceof VrPlayer) await player.enterVr();
      await timeFrames(page, inVr);
      await player.choose("Play a bot", "Start the match");
      await player.play(4);
      await report(page, `${game} ${inVr ? "in VR" : "at a desk"}`);
    });
  }
}
