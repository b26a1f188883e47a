// A whole frame of every game against a bot. It takes too long for every run, so scripts/test --all has it.
import { execFileSync } from "node:child_process";
import path from "node:path";
import { expect } from "@playwright/test";
import { root } from "../tests/club.ts";
import { test } from "../tests/fixtures.ts";
import { KeyboardPlayer } from "../tests/players.ts";

test.use({ viewport: { width: 480, height: 360 } });

const games = execFileSync(path.join(root, "build/bin/cuelock"), ["games"], { encoding: "utf8" }).trim().split("\n").map((line) => line.split(/ {2,}/));
/** Games to a score are played to a short one. */
const targets: Record<string, number> = { "straight-pool": 15, "english-billiards": 30, "three-cushion": 3, "two-cushion": 5, "one-cushion": 5, "straight-rail": 10, "four-ball": 10 };

for (const [game = "", table = "", title = ""] of games) {
  test(game, async ({ club, page }) => {
    test.setTimeout(600_000);
    const target = targets[game];
    const player = await new KeyboardPlayer(page).open({ game, table, opponent: "champion", sound: false, ...(target && { offline_options: `target=${target}` }) });
    await player.choose("Play a bot", "Start the match");
    expect(await player.play()).toBeGreaterThan(0);
    const saved = page.waitForEvent("download");
    await player.choose("Save the match");
    expect(await club.cuelock("verify", await (await saved).path())).toContain(`verified: ${title}, finished`);
  });
}
