// The game in an emulated headset.
import { expect } from "@playwright/test";
import { pixelsOf, test } from "./fixtures.ts";
import { VrPlayer } from "./players.ts";

test.use({ viewport: { width: 320, height: 180 } });

/** For both eyes together. docs/internals/browser.md gives the reasons. */
const budget = { calls: 80, triangles: 400_000 };

test("a real cue is fitted, and strikes as hard as it is swung", async ({ page }) => {
  const player = await new VrPlayer(page).open({ game: "9-ball", lag: false, mount_tip_x: 0.2 });
  await player.enterVr();
  await player.choose("Continue", "Skip the lesson", "Settings", "Headset and cue", "Your cue", "Cue", "Fit along a ghost cue");
  await page.evaluate(() => window.player.fitRealCue());
  await player.reads("Your cue is fitted.");
  player.realCue = true;
  await player.choose("Back", "Back", "Back", "Play a bot", "Start the match");
  await player.awaitShot();
  // Longer than a hand may go unseen, though this runtime calls every pose an estimate.
  await page.evaluate(() => (window.player.timeMs += 20_000));
  await player.shoot(false, 7);
  const saved = await page.evaluate(() => localStorage.getItem("cuelock/bot-match.json"));
  const [speed, side] = ["speed", "side"].map((name) => Number(new RegExp(`"${name}":(-?\\d+)`).exec(saved ?? "")?.[1]) / 1e6);
  expect((speed ?? 0) / ((7 * 1.73 * 0.52) / 0.69)).toBeCloseTo(1, 1.3);
  expect(side).toBeCloseTo(0, 1);
});

test("the table moves, the real room shows, and the game goes on in the page", async ({ page }) => {
  const player = await new VrPlayer(page).open({ welcomed: true });
  const head = () => page.evaluate(() => window.player.head().toArray());
  const showsRoom = () => page.evaluate(() => window.probe.object("room").parent?.visible);
  await player.enterVr();
  await player.choose("Close the menu");
  const [x, y] = await head();
  await page.evaluate(() => window.player.push("left", 1, 0, 12));
  const [movedX, movedY] = await head();
  expect(Math.hypot(movedX - x, movedY - y)).toBeGreaterThan(0.05);

  expect(await showsRoom()).toBe(true);
  await player.choose("Menu", "Settings", "Headset and cue", "Show my real room");
  await page.waitForFunction(() => String(window.player.device.activeSession?.environmentBlendMode) === "alpha-blend");
  await expect.poll(showsRoom).toBe(false);

  await player.press(player.button("Leave VR"));
  await expect(page.locator("#game.vr")).not.toBeAttached();
  await expect.poll(showsRoom).toBe(true);
  await player.reads("Take a shot");
});

test("each eye sees the menu over the table", async ({ page }) => {
  await page.setViewportSize({ width: 800, height: 400 });
  await new VrPlayer(page).open({ welcomed: false }).then((player) => player.enterVr());
  await page.evaluate(() => window.player.frames(4));
  await page.evaluate(() => (window.probe.shades = true));
  await page.evaluate(() => window.player.frames(2));
  for (const eye of [0.25, 0.75]) {
    const column = Array.from({ length: 100 }, (_, row) => [eye + 0.03, row / 100] as [number, number]);
    const pixels = await pixelsOf(page, await page.screenshot(), column);
    const lastGold = pixels.findLastIndex(([red = 0, green = 0, blue = 0]) => Math.hypot(red - 233, green - 188, blue - 98) < 20);
    const firstCloth = pixels.findIndex(([red = 0, , blue = 0]) => blue > red + 60);
    expect([lastGold > 50, firstCloth > lastGold]).toEqual([true, true]);
  }
});

test("the fullest scene that a headset starts with keeps to the budget", async ({ page }) => {
  const player = await new VrPlayer(page).open({ welcomed: true, game: "snooker", table: "snooker-12ft", room: "Arena", lag: false });
  await player.enterVr();
  await player.choose("Play a bot", "Start the match");
  await expect(page.locator("#game[data-furnished]")).toBeAttached();
  await page.evaluate(() => window.player.frames(20));
  const { calls, triangles } = await page.evaluate(() => window.probe.most);
  expect([calls, triangles].every((count) => count > 20)).toBe(true);
  expect(calls).toBeLessThanOrEqual(budget.calls);
  expect(triangles).toBeLessThanOrEqual(budget.triangles);
});
