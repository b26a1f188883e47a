// How soon a match's page shows its table, and what the server's pages cost. docs/internals/web.md has the figures.
import { once } from "node:events";
import process from "node:process";
import { expect, type Page } from "@playwright/test";
import { test } from "../tests/fixtures.ts";
import { links, median, runs } from "./links.ts";

async function timesOfLoading(page: Page, path: string): Promise<number[]> {
  await page.goto(path, { waitUntil: "commit" });
  const verifiedMs = await (await page.waitForFunction(() => document.querySelector("[data-verdict]") && performance.now())).jsonValue();
  await expect(page.locator(".stage.drawn")).toBeVisible();
  const marks = await page.evaluate(() => ({
    diagram: performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? NaN,
    table: performance.getEntriesByName("table-drawn")[0]?.startTime ?? NaN,
    bytes: performance.getEntries().reduce((sum, entry) => sum + (entry instanceof PerformanceResourceTiming ? entry.encodedBodySize : 0), 0),
  }));
  return [marks.diagram, marks.table, verifiedMs ?? NaN, marks.bytes / 1000];
}

test("a first visit, and each page's time on the server", async ({ browser, club, request }) => {
  test.setTimeout(900_000);
  const short = await club.play("9-ball", ["Green", "Brown"]);
  const event = await club.createEvent("A long match", "--final", 25);
  const ended = ["Green", "Brown"].map((name) => once(club.bot(name, "--tournament", event, "--level", "club", "--pace", 0.01), "exit"));
  await club.official("tournament check-in", event, "Green", "Brown");
  await club.official("tournament start", event, "--yes");
  await Promise.all(ended);
  const long = await club.latest();

  for (const match of [short, long]) {
    for (const [link, conditions] of Object.entries(links)) {
      const samples: number[][] = [];
      for (let run = 0; run < runs; run++) {
        const context = await browser.newContext({ viewport: { width: 390, height: 800 }, isMobile: true });
        const page = await context.newPage();
        await (await context.newCDPSession(page)).send("Network.emulateNetworkConditions", { offline: false, ...conditions });
        samples.push(await timesOfLoading(page, `${club.origin}/match/${match.id}`));
        await context.close();
      }
      const figures = ["diagram ms", "3D table ms", "verified ms", "kB"].map((name, at) => `${name} ${median(samples.map((sample) => sample[at] ?? NaN)).toFixed(0)}`);
      process.stdout.write(`${match.actions} actions, ${link}: ${figures.join(", ")}\n`);
    }
  }
  for (const path of ["/healthz", "/", "/matches", `/player/${long.accounts[0]}`, ...[short, long].flatMap(({ id }) => [`/match/${id}`, `/api/match/${id}`, `/match/${id}/picture.jpg`])]) {
    const times: number[] = [];
    for (let run = 0; run < runs; run++) {
      const startMs = performance.now();
      await expect(await request.get(path)).toBeOK();
      times.push(performance.now() - startMs);
    }
    process.stdout.write(`${path}: ${median(times).toFixed(1)} ms\n`);
  }
});
