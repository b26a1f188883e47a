// Watching a match that has ended.
import { stat } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { once } from "node:events";
import { expect, type Page } from "@playwright/test";
import { root } from "./club.ts";
import { frames, openViewer, panel, phone, pixelsOf, press, test } from "./fixtures.ts";

test.use({ viewport: { width: 700, height: 660 } });

const picture = async (page: Page) => {
  await frames(page);
  return page.locator("canvas").screenshot();
};

/** A ball or the cue may be at any one of these places. */
async function expectGreenCloth(page: Page, shown: Buffer): Promise<void> {
  const pixels = await pixelsOf(page, shown, [[0.35, 0.3], [0.45, 0.5], [0.5, 0.28], [0.58, 0.48], [0.65, 0.33]]);
  expect(pixels.filter(([red = 0, green = 0, blue = 0]) => green > 1.3 * Math.max(red, blue)).length).toBeGreaterThan(2);
}

const shotTime = async (page: Page) => Number(await page.getByLabel("Time within the shot").inputValue());

test("a link opens at its shot, which plays, scrubs, steps and is then ruled on", async ({ page, season }) => {
  await openViewer(page, `/match/${season.snooker.id}?shot=2`);
  await expect(panel(page, "caption")).toContainText("Shot 2 of");
  await expect(page.locator(".caption .ruling")).toHaveCount(0);
  const atRest = await picture(page);
  await expectGreenCloth(page, atRest);

  await page.getByLabel("Time within the shot").fill("0.4");
  const midway = await picture(page);
  expect(midway.equals(atRest)).toBe(false);
  await press(page, "Step back");
  expect((await picture(page)).equals(atRest)).toBe(true);
  await page.getByLabel("Time within the shot").fill("0.4");
  expect((await picture(page)).equals(midway)).toBe(true);

  await page.getByLabel("Speed").selectOption("4");
  await press(page, "Play this shot again");
  const ruling = await page.locator(".actions [aria-current] .ruling").innerText();
  await expect(page.locator(".caption .ruling")).toHaveText(ruling);
  await expect(page.getByRole("button", { name: "Play", exact: true })).toBeVisible();
  await press(page, "Play");
  await expect(panel(page, "caption")).toContainText("Shot 4 of");
  await press(page, "Pause");
  await expect(page).toHaveURL(/\?(shot|action)=([4-9]|\d\d)$/);
  await expect(page.locator("[data-address]")).toHaveText(page.url());
});

test("slow motion moves a shot on by that share of the time", async ({ page, season }) => {
  await page.clock.install();
  await page.goto(`/match/${season.snooker.id}?shot=1`);
  await expect(page.locator(".stage.drawn")).toBeVisible();
  await page.getByLabel("Speed").selectOption("0.1");
  await page.clock.pauseAt(Date.now() + 600_000);
  const before = await shotTime(page);
  await page.locator("[name=play]").dispatchEvent("click");
  await page.clock.runFor(160);
  expect((await shotTime(page)) - before).toBeCloseTo(0.015, 2);
});

test("the score at each shot is the one that the server's page gives", async ({ page, season, request }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openViewer(page, `/match/${season.snooker.id}`);
  const rows = page.locator(".actions a:has(.points)");
  for (const row of [rows.first(), rows.last()]) {
    await row.click();
    const points = (await row.locator(".points").innerText()).split("–");
    await expect(page.locator(".scoreboard .points")).toHaveText(points.map((some) => `${some} in points`));
    const served = await (await request.get(`/match/${season.snooker.id}${(await row.getAttribute("href")) ?? ""}`)).text();
    expect(served).toContain(`class=points>${points[0] ?? ""}<`);
  }
});

test("nothing is drawn or asked for while nothing moves", async ({ page, season }) => {
  await page.addInitScript(() => {
    const count = (owner: object, name: string) => {
      const real = Reflect.get(owner, name) as (...values: unknown[]) => unknown;
      Reflect.set(owner, name, function (this: unknown, ...values: unknown[]) {
        sessionStorage.setItem(name, String(Number(sessionStorage.getItem(name)) + 1));
        return real.apply(this, values);
      });
    };
    count(WebGL2RenderingContext.prototype, "drawElementsInstanced");
    count(window, "requestAnimationFrame");
    count(window, "fetch");
  });
  const counts = () => page.evaluate(() => ["drawElementsInstanced", "requestAnimationFrame", "fetch"].map((name) => Number(sessionStorage.getItem(name))));
  const expectStill = async () => {
    await frames(page);
    const before = await counts();
    await page.mouse.move(300, 300, { steps: 5 });
    await page.waitForTimeout(1500);
    expect(await counts()).toEqual(before);
    return before[0] ?? 0;
  };
  await openViewer(page, `/match/${season.plain.id}`);
  const drawn = await expectStill();
  expect(drawn).toBeGreaterThan(0);
  await page.getByLabel("Speed").selectOption("4");
  await press(page, "Step forward");
  await expect(page.locator(".caption .ruling")).toBeVisible();
  expect(await expectStill()).toBeGreaterThan(drawn);
});

test("the viewer and its page are under 1 MB", async ({ page, season }) => {
  await openViewer(page, `/match/${season.snooker.id}`);
  const loaded = await page.evaluate(() => performance.getEntries().filter((entry) => entry instanceof PerformanceResourceTiming).map(({ name, encodedBodySize }) => ({ name, encodedBodySize })));
  expect(loaded.filter(({ name }) => name.endsWith("viewer.wasm"))).toHaveLength(1);
  // A worker's script is not among its page's resources.
  const folder = `${root}/build/share/cuelock/web`;
  const bytes = loaded.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, (await stat(`${folder}/worker.js.br`)).size);
  expect(bytes).toBeGreaterThan(300_000);
  expect(bytes).toBeLessThan(1_000_000);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("each view, a drag and the paths change the picture", async ({ page, season }) => {
    await openViewer(page, `/match/${season.plain.id}`);
    const seen = [await picture(page)];
    for (const view of ["Above", "Behind"]) {
      await page.getByLabel("View").selectOption({ label: view });
      seen.push(await picture(page));
    }
    await page.getByRole("button", { name: "Show the balls' paths" }).tap();
    seen.push(await picture(page));
    await page.locator("canvas").dragTo(page.locator("canvas"), { sourcePosition: { x: 60, y: 90 }, targetPosition: { x: 200, y: 90 } });
    seen.push(await picture(page));
    await expect(page).toHaveURL(/\?shot=1&view=cue&paths$/);
    expect(new Set(seen.map((one) => one.toString("base64"))).size).toBe(5);
  });
});

test("a browser with no WebGL gets diagrams, and still verifies", async ({ page, season, faults }) => {
  await page.addInitScript(() => Reflect.set(HTMLCanvasElement.prototype, "getContext", () => null));
  await page.goto(`/match/${season.plain.id}`);
  await expect(page.locator("[data-verdict=verified]")).toBeVisible();
  await expect(page.getByText("cannot draw in 3D")).toBeVisible();
  const diagram = await panel(page, "diagram").innerHTML();
  await press(page, "Go to the end");
  expect(await panel(page, "diagram").innerHTML()).not.toBe(diagram);
  expect(faults.splice(0).join()).toContain("WebGL");
});

test("another site may frame the embedded viewer, and no other page", async ({ page, club, season, faults }) => {
  const match = `${club.origin}/match/${season.snooker.id}`;
  const host = createServer((_, answer) => {
    answer.setHeader("Content-Type", "text/html").end(`<iframe id=a src="${match}/embed?shot=2" width=600 height=520></iframe><iframe id=b src="${match}"></iframe>`);
  }).listen(0, "127.0.0.1");
  await once(host, "listening");
  try {
    await page.goto(`http://127.0.0.1:${(host.address() as AddressInfo).port}/`);
    const embedded = page.frameLocator("#a");
    await expect(embedded.locator(".stage.drawn")).toBeVisible();
    await expect(embedded.locator(".caption")).toContainText("Shot 2 of");
    await expect(embedded.locator(".badge.good")).toBeVisible();
    await expect(page.frameLocator("#b").locator("#viewer")).toHaveCount(0);
    expect(faults.splice(0).join()).toContain("frame-ancestors");
  } finally {
    host.close().closeAllConnections();
  }
});

test("a small frame or a phone on its side is still mostly table", async ({ page, season }) => {
  for (const [width, height] of [[560, 315], [400, 300]] as const) {
    await page.setViewportSize({ width, height });
    await openViewer(page, `/match/${season.snooker.id}/embed`);
    expect((await page.locator("canvas").boundingBox())?.height).toBeGreaterThan(0.55 * height);
    for (const name of ["Play", "Step forward", "Full screen"]) await expect(page.getByRole("button", { name, exact: true })).toBeInViewport({ ratio: 1 });
  }
});

test("the overlay is a table and a scoreboard on nothing", async ({ page, season }) => {
  const opacities = async () => (await pixelsOf(page, await page.screenshot({ omitBackground: true }), [[0.01, 0.01], [0.45, 0.4], [0.5, 0.93]])).map((pixel) => pixel[3]);
  await openViewer(page, `/match/${season.snooker.id}/overlay`);
  expect(await opacities()).toEqual([0, 255, 255]);
  await openViewer(page, `/match/${season.snooker.id}/overlay?show=table`);
  expect(await opacities()).toEqual([0, 255, 0]);
});

test("a shared link has a picture of its shot", async ({ page, season, request }) => {
  await page.goto(`/match/${season.snooker.id}?shot=3`);
  const property = async (name: string) => (await page.locator(`meta[property="og:${name}"]`).getAttribute("content")) ?? "";
  expect(await property("title")).toBe(season.snooker.players.join(" v "));
  expect(await property("description")).toContain("Six-red snooker");
  expect(await property("image")).toMatch(/^https:.*\?shot=3$/);
  await expectGreenCloth(page, await (await request.get(await property("image"))).body());
});
