// How soon the game's page gives a first shot, and what a frame costs. docs/internals/browser.md has the figures.
import process from "node:process";
import type { Page } from "@playwright/test";
import { test } from "../tests/fixtures.ts";
import { MousePlayer, VrPlayer } from "../tests/players.ts";
import { links, median, runs } from "./links.ts";

test("from the link to the first shot", async ({ browser, club }) => {
  test.setTimeout(900_000);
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
      const [drawnMs = NaN, bytes] = await page.evaluate(() => [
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

/**
 * Marks the start and the end of the page's own callback for each frame, and of the painting of a headset's panels
 * between frames. Here the GPU's work would be done by the same two
 * cores, at a few frames a second, so the calls that draw are left out.
 */
async function markFrames(page: Page, inVr: boolean): Promise<void> {
  await page.evaluate((vr) => {
    window.probe.shades = false;
    const source = (vr ? window.player.device.activeSession : window) as { requestAnimationFrame(callback: (...given: unknown[]) => void): number };
    const marked = (work: string, callback: (...given: unknown[]) => void) => {
      // The test's own callbacks are not the page's.
      const own = new Error().stack?.includes("/play.js");
      return (...given: unknown[]) => {
        if (own) performance.mark(`${work} starts`);
        callback(...given);
        if (own) performance.mark(`${work} ends`);
      };
    };
    const [request, later] = [source.requestAnimationFrame.bind(source), setTimeout];
    source.requestAnimationFrame = (callback) => request(marked("frame", callback));
    Object.assign(window, { setTimeout: (callback: () => void, ms?: number) => later(marked("painting", callback), ms) });
  }, inVr);
}

/** `tts` is the processor time of the page's thread, and `ts` the clock's, in microseconds. */
function figuresOf(work: string, trace: Buffer): string {
  const { traceEvents } = JSON.parse(trace.toString()) as { traceEvents: { name: string; ts: number; tts: number }[] };
  const [starts = [], ends = []] = [`${work} starts`, `${work} ends`].map((mark) => traceEvents.filter(({ name }) => name === mark));
  const figures = (["tts", "ts"] as const).map((clock) => {
    // The trace may begin in the middle of one.
    const times = ends.filter(({ ts }) => ts >= (starts[0]?.ts ?? 0)).map((end, at) => (end[clock] - (starts[at]?.[clock] ?? NaN)) / 1000).sort((one, other) => one - other);
    return [0.5, 0.99, 1].map((share) => (times[Math.floor(share * (times.length - 1))] ?? NaN).toFixed(2)).join(" / ");
  });
  return `${ends.length} ${work}s; median / p99 / worst ms: ${figures[0]} of processor time, ${figures[1]} by the clock`;
}

for (const [game, table] of [["9-ball", "pool-9ft"], ["snooker", "snooker-12ft"]] as const) {
  for (const inVr of [false, true]) {
    test(`frames of ${game} ${inVr ? "in VR" : "at a desk"}`, async ({ browser, page }) => {
      await page.setViewportSize(inVr ? { width: 320, height: 180 } : { width: 800, height: 560 });
      const player = inVr ? new VrPlayer(page) : new MousePlayer(page);
      player.watchesShots = true;
      await player.open({ game, table, welcomed: true, lag: false, reduced_motion: false, offline_options: "shot_clock_s=120" });
      if (player instanceof VrPlayer) await player.enterVr();
      await markFrames(page, inVr);
      await browser.startTracing(page, { categories: ["blink.user_timing"] });
      await player.choose("Play a bot", "Start the match");
      await player.play(4);
      const { calls, triangles } = await page.evaluate(() => window.probe.most);
      const trace = await browser.stopTracing();
      if (inVr) process.stdout.write(`${figuresOf("painting", trace)}\n`);
      process.stdout.write(`${figuresOf("frame", trace)}; ${calls} draw calls, ${triangles} triangles\n`);
    });
  }
}
