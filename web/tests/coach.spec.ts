// The coach, on a match's page and in the game.
import path from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { panel, press, smallWindow, test } from "./fixtures.ts";
import { MousePlayer } from "./players.ts";

test.use(smallWindow);

test("a match's page gives the command's own words, and its graph leads to a shot", async ({ page, club, season }) => {
  await page.goto(`/match/${season.plain.id}`);
  await press(page, "Ask the coach");
  const told = (await club.cuelock("coach", path.join(club.folder, "data/cuelock.db"), "--match", String(season.plain.id))).split("\n");
  await expect(panel(page, "coach")).toContainText(`Accuracy ${told[0]?.split(" ").at(-1) ?? ""}`);
  await expect(panel(page, "coach")).toContainText(told[1]?.trim() ?? "nothing");
  await expect(page.getByRole("button", { name: "Ask the coach" })).toBeHidden();

  const graph = page.locator("[data-chances]");
  await graph.click({ position: { x: ((await graph.boundingBox())?.width ?? 0) - 3, y: 20 } });
  const last = (await club.shots(season.plain.id)).length;
  await expect(panel(page, "caption")).toContainText(`Shot ${last} of`);
  await expect(panel(page, "coach").getByRole("heading").first()).toContainText(`Shot ${last}`);
  const { violations } = await new AxeBuilder({ page }).include("#coach").analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes[0]?.html])).toEqual([]);
  await expect(page.getByRole("link", { name: "Try it again" })).toHaveAttribute("href", /^\/play\?layout=/);
});

test("in the game, a finished match is gone through, and a shot is tried again", async ({ page }) => {
  const player = await new MousePlayer(page).open({ game: "9-ball", lag: false });
  await player.choose("Play a bot", "Start the match");
  await player.play(2);
  await player.choose("Menu", "Concede", "Yes, concede", "Ask the coach");
  await player.reads("Accuracy:");
  await expect.poll(() => page.locator("img.picture").evaluate((picture: HTMLImageElement) => picture.naturalHeight)).toBeGreaterThan(0);
  await player.choose("Every shot", "More: Shots by Player");
  await player.reads("Choice:");
  await player.choose("Try it again");
  await player.reads(", again");
});
