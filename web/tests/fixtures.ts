import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { Club } from "./club.ts";
import { playSeason, type Season } from "./season.ts";

export const smallWindow = { viewport: { width: 800, height: 560 } };
export const phone = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

interface Checks {
  /** What went wrong in any page. A test that expects something here takes it out. */
  faults: string[];
}

export const test = base.extend<Checks, { club: Club; season: Season }>({
  club: [
    async ({ browserName }, use) => {
      expect(browserName).toBe("chromium");
      const club = await Club.open();
      await use(club);
      await club.close();
    },
    { scope: "worker" },
  ],
  season: [async ({ club }, use) => { await use(await playSeason(club)); }, { scope: "worker", timeout: 300_000 }],
  baseURL: async ({ club }, use) => { await use(club.origin); },
  // Every test fails on a script's error, a breach of the policy, or a request to another host.
  faults: [
    async ({ context }, use) => {
      const faults: string[] = [];
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on("console", (message) => {
        if (message.type() === "error" && !message.text().startsWith("Failed to load resource")) faults.push(message.text());
      });
      context.on("request", (request) => {
        if (new URL(request.url()).hostname !== "127.0.0.1") faults.push(`a request for ${request.url()}`);
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export function panel(page: Page, name: string): Locator {
  return page.locator(`[data-panel=${name}]`);
}

/** Returns once the table and its room have been drawn. */
export async function openViewer(page: Page, path: string): Promise<void> {
  await page.goto(path);
  await expect(page.locator(".stage.drawn[data-furnished]")).toBeAttached();
  await frames(page);
}

export async function frames(page: Page): Promise<void> {
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
}

export function press(page: Page, name: string): Promise<void> {
  return page.getByRole("button", { name, exact: true }).click();
}

/** The red, green, blue and alpha of a picture's pixels, at places that run from 0 to 1. */
export function pixelsOf(page: Page, picture: Buffer, places: [number, number][]): Promise<number[][]> {
  return page.evaluate(async ([bytes, wanted]) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas?.drawImage(image, 0, 0);
    return wanted.map(([x, y]) => [...(canvas?.getImageData(x * image.width, y * image.height, 1, 1).data ?? [])]);
  }, [[...picture], places] as const);
}
