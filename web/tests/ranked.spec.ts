// Whole ranked matches between the page and the installed client.
import { once } from "node:events";
import { expect } from "@playwright/test";
import type { Club, Recorded } from "./club.ts";
import { phone, smallWindow, test } from "./fixtures.ts";
import { MousePlayer, type Player, TouchPlayer, VrPlayer } from "./players.ts";

async function playRanked(club: Club, player: Player, name: string): Promise<Recorded> {
  await player.goOnline(name);
  await player.choose("Not now", "Find a match");
  const ended = once(club.nativePlayer("queue", 3), "exit");
  await player.play();
  await player.reads(/Your rating: 1500 → \d+/);
  expect(await ended).toEqual([0, null]);

  const match = await club.latest();
  expect(match).toMatchObject({ status: "finished", players: expect.arrayContaining([name, expect.stringMatching(/^Native/)]) });
  const record = JSON.parse(await club.replay(match.id)) as Recorded;
  const own = record.actions.filter(({ kind, seat }) => kind === "shoot" && seat === match.players.indexOf(name));
  expect(own.length).toBeGreaterThan(1);
  // A desync would be a note.
  expect(record).toMatchObject({ header: { ranked: true }, notes: [] });
  expect(await club.verify(match.id)).toContain(`match ${match.id}: verified`);
  return { ...record, actions: own };
}

test.describe("at a desk", () => {
  test.use(smallWindow);
  test("a ranked match by mouse, which is then saved and watched again after a reload", async ({ club, page }) => {
    const player = await new MousePlayer(page).open({ game: "9-ball" });
    await playRanked(club, player, "Mouse");
    const saved = page.waitForEvent("download");
    await player.choose("Save the match");
    expect(await club.cuelock("verify", await (await saved).path())).toContain("verified");
    await page.reload();
    await player.choose("Saved matches");
    await player.press(page.getByRole("button", { name: /Native/ }));
    await expect(page.locator("#replay .mark").first()).toBeVisible();
  });
});

test.describe("on a phone", () => {
  test.use(phone);
  test("a ranked match by touch", async ({ club, page }) => {
    await playRanked(club, await new TouchPlayer(page).open({ game: "9-ball" }), "Finger");
  });
});

test.describe("in a headset", () => {
  test.use({ viewport: { width: 320, height: 180 } });
  test("a ranked match with two controllers, whose every stroke has a trace that verifies", async ({ club, page }) => {
    const player = await new VrPlayer(page).open({ game: "9-ball", welcomed: true });
    await player.enterVr();
    const { header, actions, traces = [] } = await playRanked(club, player, "vr");
    expect(header.players.map(({ input }) => input).sort()).toEqual(["desktop", "vr"]);
    expect(traces.map(({ seq }) => seq)).toEqual(actions.map(({ seq }) => seq));
    expect((await page.evaluate(() => window.player.pulses)).filter(({ duration }) => duration > 15 && duration < 60).length).toBeGreaterThanOrEqual(actions.length);
  });
});
