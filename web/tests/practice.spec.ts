// Layouts, table files and scores in the game's page.
import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { smallWindow, test } from "./fixtures.ts";
import { MousePlayer } from "./players.ts";

test.use(smallWindow);

test("a layout's link is saved, scored and shared as a file, and a reload keeps all of it", async ({ page }) => {
  const player = await new MousePlayer(page).open({}, "/play?layout=9-ball.pool-9ft.536964652d6f6e.1_0_300000.cue_0_0.end");
  await player.reads("Side-on");
  await expect(page.locator("#menu img.picture")).toBeVisible();
  await player.choose("Save it");
  await player.enter("Mine");
  await player.choose("Challenges", "Clear the table", "Start");
  await player.shoot(false);
  await expect.poll(() => page.evaluate(() => localStorage.getItem("cuelock/scores.json"))).toContain('"attempts":1');

  await page.reload();
  await player.loaded();
  await player.choose("Practice", "Saved layouts", "layout 1", "Challenges");
  await player.reads("Best:");
  await player.choose("Back", "Share");
  const saving = page.waitForEvent("download");
  await player.choose("Save a file");
  expect(JSON.parse(await readFile(await (await saving).path(), "utf8"))).toEqual({ id: "Mine", game: "9-ball", table: "pool-9ft", balls: { 1: [0, 0.3], cue: [0, 0] } });

  await player.choose("Back", "Back");
  const choosing = page.waitForEvent("filechooser");
  await player.choose("Open a file");
  await (await choosing).setFiles({ name: "garage.toml", mimeType: "text/plain", buffer: Buffer.from('base = "pool-9ft"\n[bed]\nlength = "2.3 m"\n') });
  await player.choose("Menu", "Practice");
  await player.reads("230 × 127 cm");
});
