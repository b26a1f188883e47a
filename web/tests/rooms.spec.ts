// Links into the game, and matches that outlast whatever happens to the page.
import { once } from "node:events";
import { createInterface } from "node:readline";
import { expect } from "@playwright/test";
import { type Club, end, markupName, type Recorded } from "./club.ts";
import { smallWindow, test } from "./fixtures.ts";
import { MousePlayer } from "./players.ts";

test.use(smallWindow);

async function shotsOf(club: Club, name: RegExp): Promise<unknown[]> {
  const match = await club.latest();
  const { actions } = JSON.parse(await club.replay(match.id)) as Recorded;
  return actions.filter(({ kind, seat = 0 }) => kind === "shoot" && name.test(match.players[seat] ?? "")).map(({ shot }) => shot);
}

test("a room's link seats a newcomer, whom no reload, second tab or sleep can unseat or give a second try", async ({ club, page, context }) => {
  const host = club.nativePlayer("host", 99);
  const [link] = (await once(createInterface(host.stdout), "line")) as [string];
  let withheld: string[] | undefined;
  await context.routeWebSocket(/\/page$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => {
      if (withheld && text.includes('"shoot"')) withheld.push(String(text));
      else server.send(text);
    });
  });
  const guest = await new MousePlayer(page).open({}, `${link}.`);
  await guest.reads("You play Native");
  expect(page.url()).toBe(`${club.origin}/play`);
  const { id } = await club.latest();

  await test.step("a shot that was seen, and never reached the server", async () => {
    await guest.awaitShot();
    withheld = [];
    await guest.shoot(false);
    await expect.poll(() => withheld?.length).toBeGreaterThan(0);
    const seen = /"shot":(\{.*?\})/.exec(withheld[0] ?? "")?.[1] ?? "";
    await page.goto("/how-to-play");
    expect(await shotsOf(club, /^Guest \d+$/)).toEqual([]);
    withheld = undefined;
    await page.goto("/play");
    await expect.poll(() => shotsOf(club, /^Guest/)).toEqual([JSON.parse(seen)]);
  });

  const second = new MousePlayer(await context.newPage());
  await test.step("a second tab", async () => {
    await guest.reads("Friendly 9-ball");
    const opened = second.open();
    await second.page.getByRole("button", { name: "Move it to this tab" }).click();
    await opened;
    await expect(page.locator("#cover")).toContainText("open in another tab");
    await second.reads("Friendly 9-ball");
    await page.close();
  });

  await test.step("a sleep, in which the connection is lost", async () => {
    const device = await context.newCDPSession(second.page);
    await device.send("Page.setWebLifecycleState", { state: "frozen" });
    await club.crash();
    await club.start();
    await device.send("Page.setWebLifecycleState", { state: "active" });
    await second.page.bringToFront();
    await expect.poll(() => club.cuelock("admin", `${club.folder}/data`, "status")).toContain("players online: 2");
    await second.choose("Menu", "Concede", "Yes, concede");
    await second.reads("Leave the table");
  });
  expect(await club.latest()).toMatchObject({ id, status: "finished" });
  expect(await club.verify(id)).toContain("verified");
  await end(host);
});

test("a page's own room has a link, which outlasts a reload, and names stay text", async ({ browser, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const host = await new MousePlayer(page).open();
  await host.goOnline(markupName);
  await host.choose("Not now", "Private rooms", "Open a room", "Get a code", "Share the link");
  await host.reads("The link is copied.");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.goto("/how-to-play");

  const friend = await new MousePlayer(await browser.newPage(smallWindow)).open({}, link);
  // The server adds digits to a name that another player has.
  await friend.reads(new RegExp(`${markupName}( #\\w+)? has stepped away`));
  await page.goto("/play");
  await friend.choose("Ready");
  if (await host.button("Ready").isVisible()) await host.choose("Ready");
  await friend.reads(`You play ${markupName}`);
  await expect(friend.page.locator("#game img")).toHaveCount(0);
  await friend.choose("Leave, unrated");
  await friend.page.close();
});

test("the browser's Back button steps back through the menu, and leaves only from its first page", async ({ page }) => {
  await page.goto("/how-to-play");
  const player = await new MousePlayer(page).open();
  const back = async (): Promise<void> => {
    await page.waitForFunction(() => history.state !== null);
    await page.evaluate(() => { history.back(); });
  };
  await player.choose("Take a shot");
  await back();
  await player.choose("Settings");
  await player.reads("Your key");
  await back();
  await player.reads("Take a shot");
  await back();
  await expect(page).toHaveURL(/how-to-play$/);
});

test("a link that is wrong says so, and leaves the game to be played", async ({ page }) => {
  const player = await new MousePlayer(page).open({}, "/play?room=NOSUCH");
  await expect(page.locator("#menu .notice")).toContainText("code");
  await player.choose("Back");
  await player.reads("Take a shot");
  await page.goto("/play?join=<b>");
  await player.reads("is not a sign-up link");
});

test("a tournament's link signs a newcomer up in the browser, who can then watch a match", async ({ club, page }) => {
  const event = await club.createEvent("Open night");
  const link = /https:\S+/.exec(await club.official("tournament link", event))?.[0] ?? "";
  await page.goto(link);
  const address = (await page.getByRole("link", { name: "Sign up in this browser" }).getAttribute("href")) ?? "";
  const player = await new MousePlayer(page).open({}, address);
  await player.choose("Choose your name");
  await player.enter("Latecomer");
  await player.reads("Save a backup");
  await player.choose("Enter the tournament");
  await expect.poll(() => club.official("tournament show", event)).toContain("Latecomer");

  const { bots } = await club.begin("8-ball", ["Red", "Blue"], 2, 3);
  await player.choose("Back", "Not now", "Watch");
  await player.press(page.getByRole("button", { name: /Red.*Blue|Blue.*Red/ }).first());
  await expect(page.locator("#score .line")).toHaveCount(2);
  await Promise.all(bots.map(end));
});
