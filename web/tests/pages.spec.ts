// Every page: by axe, on a phone, by keyboard, and with no script.
import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { longName, markupName } from "./club.ts";
import { panel, phone, test } from "./fixtures.ts";
import type { Season } from "./season.ts";

/** Matches below 24 and tournaments below 3 are the released version's. */
function everyPage({ plain, snooker, disputed, paused, league, openEvent, knockout }: Season): string[] {
  const [player, opponent] = plain.accounts;
  return [
    "/", "/how-to-play", "/live", "/matches", "/matches?player=nobody", "/players", "/players?q=w", "/ladder/9-ball/bots", "/verify",
    `/player/${player}`, `/player/${player}/v/${opponent}`, `/player/${player}/overlay`,
    `/match/${snooker.id}?shot=9`, `/match/${disputed.id}?shot=2`, `/match/${paused.id}`, `/match/${plain.id}/embed`,
    "/tournaments", "/leagues", `/tournament/${openEvent}`, `/join/${openEvent}-0`, `/tournament/${knockout}`,
    `/tournament/${knockout}/trail`, `/tournament/${knockout}?player=${player}`, `/tournament/${knockout}/screen`,
    `/tournament/${league}`, `/tournament/${league}/results`, `/tournament/${league}?team=Mass%C3%A9`, "/tournament/2/screen", "/missing",
  ];
}

for (const [device, options] of Object.entries({ "a desktop": { colorScheme: "light" }, "a phone in the dark": { ...phone, colorScheme: "dark" } } as const)) {
  test.describe(`on ${device}`, () => {
    test.use(options);

    test("every page passes axe, fits the screen and shows names as text", async ({ page, season }) => {
      for (const path of everyPage(season)) {
        await page.goto(path);
        if ((await page.locator("#viewer[data-match]").count()) > 0) await expect(page.locator(".stage.drawn")).toBeAttached();
        await page.locator("details").evaluateAll((all) => { for (const one of all) one.setAttribute("open", ""); });
        const { violations } = await new AxeBuilder({ page }).analyze();
        expect.soft(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html ?? ""}`), path).toEqual([]);
        // Only a bracket or a grid may be wider than the screen, and it scrolls by itself.
        const outside = await page.locator("body *:not(.wide *, svg *, .spoken, .big-screen *)").evaluateAll((all, width) =>
          all.filter((one) => one.getBoundingClientRect().right > width + 0.5).map((one) => one.outerHTML.slice(0, 80)), page.viewportSize()?.width ?? 0);
        expect.soft(outside, path).toEqual([]);
        await expect.soft(page.locator("main img"), path).toHaveCount(0);
      }
    });
  });
}

test("the printable draw passes axe, and keeps its styles under the policy", async ({ page, season }) => {
  for (const event of [season.league, season.knockout]) {
    await page.goto(`/tournament/${event}/draw`);
    expect((await new AxeBuilder({ page }).analyze()).violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html ?? ""}`)).toEqual([]);
  }
  const lefts = await page.locator(".card").evaluateAll((cards) => cards.map((card) => card.getBoundingClientRect().left));
  expect(new Set(lefts).size).toBeGreaterThan(2);
});

test("a fan finds a player, a record and a match with the keyboard alone", async ({ page, season }) => {
  const tabTo = async (words: string | RegExp): Promise<void> => {
    for (let presses = 0; presses < 80; presses++) {
      await page.keyboard.press("Tab");
      const name = await page.evaluate(() => document.activeElement?.ariaLabel ?? document.activeElement?.textContent ?? "");
      if (typeof words === "string" ? name === words : words.test(name)) return;
    }
    throw new Error(`Tab never reaches ${String(words)}`);
  };
  const follow = async (address: RegExp): Promise<void> => {
    await page.keyboard.press("Enter");
    await page.waitForURL(address);
  };
  await page.goto("/");
  await tabTo("Find a player");
  await page.keyboard.type("www");
  await follow(/players/);
  await tabTo(longName);
  await follow(/player\//);
  await expect(page.getByRole("img", { name: /The rating went from 1500/ })).toBeVisible();
  await tabTo(/^\d+–\d+ against <img/);
  await follow(/\/v\//);
  await expect(page.getByRole("heading", { level: 1 })).toContainText(markupName);
  await tabTo(new RegExp(`match ${season.plain.id}$`));
  await follow(/match\//);
  await expect(page.locator(".stage.drawn")).toBeVisible();
  await tabTo("Step forward");
  await page.keyboard.press("End");
  await expect(panel(page, "caption")).toContainText("wins the match");
  await page.keyboard.press("Home");
  await expect(panel(page, "caption")).toContainText("to break");
  await expect(page.getByRole("button", { name: "Step forward" })).toBeFocused();
});

test("times are in the reader's zone", async ({ page }) => {
  await page.goto("/matches?from=2");
  await expect(page.locator("time").first()).toHaveText(/2 Jan 2027.*12:47 GMT\+9/);
});

test("plain http leads to the same page", async ({ page, club }) => {
  await page.goto(`http://${club.address}/players?q=red`);
  await expect(page).toHaveURL(`${club.origin}/players?q=red`);
});

test.describe("with no script", () => {
  test.use({ javaScriptEnabled: false });

  test("a match is filtered out of the list, and read shot by shot", async ({ page, season }) => {
    await page.goto("/matches");
    await page.getByLabel("Player", { exact: true }).fill("green");
    await page.getByLabel("With a flag or a ruling").check();
    await page.getByRole("button", { name: "Show matches" }).click();
    await expect(page.locator(".matches li")).toHaveCount(1);
    await page.getByRole("link", { name: `match ${season.disputed.id}` }).click();
    await expect(panel(page, "caption")).toContainText("Shot 1 of");
    await expect(panel(page, "caption")).toContainText("upheld the play");
    await expect(page.getByRole("img", { name: "The table from above" })).toBeVisible();
    await page.getByRole("link", { name: "Next", exact: true }).click();
    await expect(panel(page, "caption")).not.toContainText("Shot 1 of");
    await page.locator(".actions .cancelled a").first().click();
    await expect(panel(page, "caption")).toContainText("This does not count");
    await expect(panel(page, "proof")).toContainText("Not checked in this browser");
  });

  test("the sign-up page gives a command that enters a newcomer", async ({ page, club, season }) => {
    await page.goto("/tournaments");
    await page.getByRole("link", { name: /Sign up.*Saturday open/ }).click();
    const command = await page.getByText("cuelock tournament join").innerText();
    await club.cuelock(...command.replace("NAME", "Newcomer").split(" ").slice(1), "--home", club.home("Newcomer"));
    await page.goto(`/tournament/${season.openEvent}`);
    await expect(page.getByRole("cell", { name: "Newcomer" })).toBeVisible();
  });
});
