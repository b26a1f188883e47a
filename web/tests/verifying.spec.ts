// The page's own check of a match, and of a file.
import { readdir, readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { panel, test } from "./fixtures.ts";

test.use({ viewport: { width: 500, height: 600 } });

async function drop(page: Page, name: string, text: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle(([file, contents]) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([contents], file));
    return dragged;
  }, [name, text] as const);
  await page.locator("footer").dispatchEvent("drop", { dataTransfer });
}

const verdict = (page: Page, kind: string) => page.locator(`[data-verdict=${kind}]`);
const fasterShot = (replay: string) => replay.replace(/"speed":(\d+)/, (_, speed) => `"speed":${Number(speed) + 1}`);

test("a match verifies, and the page says what that proves", async ({ page, club, season }) => {
  await page.goto(`/match/${season.disputed.id}`);
  await expect(verdict(page, "verified")).toBeVisible();
  await expect(page.locator(".badge.good")).toBeVisible();
  await expect(panel(page, "proof")).toContainText(`${(await club.shots(season.disputed.id)).length} shots again`);
  await page.getByText("What that proves").click();
  await expect(page.getByText("It does not prove that a person played")).toBeVisible();
});

test("a record that was changed on its way fails", async ({ page, season }) => {
  await page.route("**/api/match/*", async (route) => {
    await route.fulfill({ body: fasterShot(await (await route.fetch()).text()) });
  });
  await page.goto(`/match/${season.plain.id}`);
  await expect(verdict(page, "failed")).toBeVisible();
  await expect(page.locator(".badge.bad")).toBeVisible();
  await expect(page.locator(".badge.good")).toBeHidden();
  await page.getByRole("link", { name: "See that action" }).click();
  await expect(panel(page, "caption")).toContainText("Shot 1 of");
});

test("a dropped file is checked with nothing sent, and a bad one loses nothing", async ({ page, context, club, season }) => {
  await page.goto(`/match/${season.plain.id}`);
  await expect(page.locator(".stage[data-furnished]")).toBeVisible();
  await expect(verdict(page, "verified")).toBeVisible();
  const requests: string[] = [];
  context.on("request", (request) => requests.push(request.url()));
  const replay = await club.replay(season.disputed.id);

  await drop(page, "<b>.json", fasterShot(replay));
  await expect(verdict(page, "failed")).toBeVisible();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(`${season.disputed.players.join(" v ")}, from <b>.json`);
  await expect(page.getByText("Download the replay")).toHaveCount(0);
  await drop(page, "windows.json", `\uFEFF${replay.replaceAll("\n", "\r\n")}`);
  await expect(verdict(page, "verified")).toBeVisible();
  await expect(page.getByText("The names in a file are not signed")).toBeVisible();
  await expect(panel(page, "notes")).toContainText("These words are private");

  const deep = "[".repeat(100_000);
  for (const [text, cause] of [["", "bad.json"], [replay.slice(0, 5000), "bad.json"], ["{}", "is missing"], [deep, "deep"]] as const) {
    await page.locator("[data-fault]").evaluate((fault) => { fault.replaceChildren(); });
    await drop(page, "bad.json", text);
    await expect(page.getByRole("alert")).toContainText(new RegExp(`${cause}.*still the earlier ones`));
  }
  await expect(verdict(page, "verified")).toBeVisible();
  await page.getByRole("button", { name: "Go to the end" }).click();
  await expect(panel(page, "scoreboard")).toContainText("won by a referee's award");
  // The browser asks for the site's icon again when the address changes.
  expect(requests.filter((address) => !address.endsWith("/icon.svg"))).toEqual([]);
});

test("every replay that a released version saved gets the verdict of cuelock verify, and plays", async ({ page, club }) => {
  await page.goto("/verify");
  const folder = `${club.folder}/replays`;
  const files = await readdir(folder);
  expect(files.length).toBeGreaterThan(20);
  for (const file of files) {
    const printed = await club.cuelock("verify", `${folder}/${file}`).catch((error: unknown) => (error as { stdout: string }).stdout);
    await page.getByLabel("choose one").setInputFiles(`${folder}/${file}`);
    await expect(page.getByRole("heading", { level: 1 })).toContainText(`from ${file}`);
    await expect(verdict(page, printed.includes("all that can be checked holds") ? "partial" : "verified"), file).toBeVisible();
    await page.locator("[name=last]").dispatchEvent("click");
    await expect(page.locator(".actions li").last().locator("a"), file).toHaveAttribute("aria-current", "step");
  }
  await expect(panel(page, "proof")).not.toContainText("another server");
});

test("a sound replay from another server says whose it is", async ({ page, club }) => {
  await page.goto("/verify");
  await drop(page, "own.json", await club.cuelock("selfplay", "--seed", "1", "--game", "9-ball", "--race-to", "1", "--search", "least"));
  await expect(verdict(page, "verified")).toBeVisible();
  await expect(panel(page, "proof")).toContainText("sealed by another server");
  await drop(page, "cut.json", (await readFile(`${club.folder}/replays/3.json`, "utf8")).replace(/ *\{"seq":2,.*\n/, ""));
  await expect(verdict(page, "failed")).toBeVisible();
});
