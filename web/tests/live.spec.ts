// Pages that change while they are open. Each test has a server of its own.
import { expect } from "@playwright/test";
import { Club, end } from "./club.ts";
import { openViewer, panel, phone, press, test as withSeason } from "./fixtures.ts";

const test = withSeason.extend<{ withViewer: boolean; own: Club }>({
  withViewer: [true, { option: true }],
  own: async ({ withViewer }, use) => {
    const club = await Club.open(withViewer);
    await use(club);
    await club.close();
  },
  baseURL: async ({ own }, use) => { await use(own.origin); },
});
test.use({ viewport: { width: 520, height: 620 } });

test("a latecomer follows a match through a pause, a look back, a crash and its end", async ({ page, own }) => {
  const { match } = await own.begin("snooker", ["Green", "Brown"], 2, 4);
  await openViewer(page, `/match/${match.id}`);
  await page.getByLabel("Speed").selectOption("4");
  await page.locator("h1").evaluate((heading) => { heading.ownerDocument.body.id = "never-reloaded"; });
  const live = page.getByRole("button", { name: "Live" });
  await expect(live).toHaveAttribute("aria-pressed", "true");
  const expectToCatchUp = async () => {
    const shots = (await own.shots(match.id)).length;
    await expect.poll(async () => Number(/Shot (\d+)/.exec(await panel(page, "caption").innerText())?.[1] ?? 0)).toBeGreaterThan(shots);
  };
  await expectToCatchUp();
  await expect(panel(page, "proof")).toContainText("so far");

  await press(page, "Go to the start");
  await own.official("rule", match.id, "pause", "--reason", "Tea");
  await expect(panel(page, "result")).toContainText("Paused at");
  await expect(panel(page, "caption")).toContainText("to break");
  await live.click();
  await expect(panel(page, "scoreboard")).toContainText("paused by a referee");

  await own.crash();
  await expect(page.getByText("The server cannot be reached")).toBeVisible();
  await own.start();
  await own.official("rule", match.id, "resume", "--reason", "Play on");
  await expectToCatchUp();
  await expect(page.getByText("The server cannot be reached")).toBeHidden();

  await own.official("rule", match.id, "award_match", "--winner", 0, "--reason", "Closing time");
  await expect(panel(page, "scoreboard")).toContainText(`${match.players[0]} won by a referee's award`);
  await expect(live).toBeHidden();
  await expect(page.locator("[data-verdict=verified]")).toHaveText("Verified in this browser");
  await expect(page.locator("h1")).toContainText(/1500\? [−+]\d/);
  await own.official("rule", match.id, "void", "--reason", "On second thoughts");
  await expect(panel(page, "scoreboard")).toContainText("Voided by a referee");
  await expect(page.locator("h1")).not.toContainText(/1500\? [−+]\d/);
  await expect(page.locator("body")).toHaveId("never-reloaded");
});

test("the end of a live match is not told before it has been seen", async ({ page, own }) => {
  const { match } = await own.begin("snooker", ["Green", "Brown"], 2);
  await page.route("**/since/**", async (route) => {
    await own.until(({ actions }) => actions > match.actions + 3);
    await own.official("rule", match.id, "award_match", "--winner", 0, "--reason", "Closing time");
    await route.continue();
  }, { times: 1 });
  await page.goto(`/match/${match.id}`);
  await page.getByLabel("Speed").selectOption("0.1");
  await expect(page.locator("[data-verdict=verified]")).toHaveText("Verified in this browser");
  await expect(page.locator(".result")).toHaveText("live");
  await expect(page.locator(".actions").getByText("wins the match")).toBeHidden();
  await page.getByLabel("Speed").selectOption("4");
  await expect(panel(page, "result")).toContainText("won by a referee's award");
});

test("the big screen goes round a tournament's tables, and then shows how it ended", async ({ page, own }) => {
  const first = (await own.latest()).id + 1;
  const event = await own.createEvent("Evening cup", "--shot-clock", 600);
  for (const name of ["Yellow", "Green", "Brown", "Pink"]) own.bot(name, "--tournament", event, "--pace", 500);
  await page.goto(`/tournament/${event}/screen?seconds=5`);
  await expect(page.getByRole("cell", { name: "yes" })).toHaveCount(4);
  await own.official("tournament start", event, "--yes");
  await expect(page.locator(".stage.drawn")).toBeVisible();
  const shown = new Set<string>();
  await expect.poll(async () => {
    const [table, names] = await page.evaluate(() => [".on-screen div a", ".scoreboard bdi"].map((each) => [...document.querySelectorAll(each)].slice(0, 2).map((name) => name.textContent).sort().join()));
    if (table === names) shown.add(names ?? "");
    return shown.size;
  }, { intervals: [300] }).toBe(2);

  for (let awarded = 0; awarded < 3; awarded++) {
    await own.until(({ id }) => id >= first + awarded);
    await own.official("rule", first + awarded, "award_match", "--winner", 0, "--reason", "Time is short");
  }
  await expect(page.getByText(/^Won by/)).toBeVisible();
  await expect(page.locator(".bracket")).toBeVisible();
});

test("a player's overlay moves on to their next match", async ({ page, own }) => {
  const first = await own.begin("9-ball", ["Green", "Brown"], 500);
  await openViewer(page, `/player/${first.match.accounts[first.match.players.indexOf("Green")] ?? ""}/overlay`);
  await expect(panel(page, "scoreboard")).toContainText("Brown");
  await Promise.all(first.bots.map(end));
  await own.official("rule", first.match.id, "void", "--reason", "Wrong table");
  await own.begin("six-red", ["Green", "Pink"], 500);
  await expect(panel(page, "scoreboard")).toContainText("Pink");
  await expect(panel(page, "scoreboard")).toContainText("remaining");
});

test.describe("on a phone, from a server that has no viewer", () => {
  test.use({ ...phone, withViewer: false });

  test("a list changes in place, and keeps the reader's place and focus", async ({ page, own }) => {
    await page.goto("/live");
    const link = page.getByRole("link", { name: "match 22" });
    await link.focus();
    await page.evaluate(() => { scrollTo(0, 450); });
    const before = await link.boundingBox();
    const { match } = await own.begin("8-ball", ["Green", "Brown"], 500);
    await expect(page.getByRole("link", { name: `match ${match.id}` })).toBeAttached();
    await expect(link).toBeFocused();
    expect((await link.boundingBox())?.y).toBeCloseTo(before?.y ?? NaN, -1);
  });

  test("a bracket keeps its scroll as results come in", async ({ page, own }) => {
    const event = await own.createEvent("Evening cup", "--seeding", "entry");
    await own.official("tournament check-in", event, "Zoë", "Łukasz", "O'Neill", "Mei 美");
    await own.official("tournament hold", event);
    await own.official("tournament start", event, "--yes");
    await page.goto(`/tournament/${event}`);
    const bracket = page.locator(".wide");
    await bracket.evaluate((box) => { box.scrollLeft = 60; });
    await own.official("tournament result", event, "Zoë", "Mei 美", "2-1", "--yes");
    await expect(bracket).toContainText("Entered by hand");
    expect(await bracket.evaluate((box) => box.scrollLeft)).toBe(60);
  });

  test("a live match is followed in diagrams", async ({ page, own }) => {
    const { match } = await own.begin("snooker", ["Green", "Brown"], 1);
    await page.goto(`/match/${match.id}`);
    await expect(panel(page, "proof")).toContainText("has no viewer installed");
    await page.getByText("Check it on your own computer").click();
    await expect(page.locator(".actions li").nth((await own.latest()).actions + 1)).toBeAttached();
    await expect(page.getByText("cuelock verify match-")).toBeVisible();
  });
});
