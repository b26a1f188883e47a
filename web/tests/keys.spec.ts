// A key that lives in a browser.
import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { smallWindow, test } from "./fixtures.ts";
import { MousePlayer, type Player } from "./players.ts";

test.use(smallWindow);

function keyOf(page: Page): Promise<string | null> {
  return page.evaluate(() => localStorage.getItem("cuelock/player.key"));
}

async function accountOf(player: Player): Promise<string> {
  await player.choose("Your account", "Profile and matches");
  await player.reads(/Account \w{8}/);
  return /Account \w{8}/.exec(await player.page.locator("#menu").innerText())?.[0] ?? "";
}

async function offerFile(player: Player, name: string, buffer: Buffer): Promise<void> {
  const picker = player.page.waitForEvent("filechooser");
  await player.choose("Restore a backup");
  await (await picker).setFiles({ name, mimeType: "text/plain", buffer });
}

test("a backup is asked for before any rating, and brings the account to another browser however it was saved", async ({ browser, page }) => {
  await page.addInitScript(() => { navigator.storage.persist = () => Promise.resolve(Boolean((document.documentElement.dataset.asked = "yes"))); });
  const player = await new MousePlayer(page).open();
  expect(await keyOf(page)).toBeNull();
  await player.goOnline("Zoë");
  await expect(page.locator("html[data-asked]")).toBeAttached();
  await expect(player.button("Find a match")).toBeHidden();
  const saved = page.waitForEvent("download");
  await player.choose("Save a backup");
  const backup = await saved;
  const key = await readFile(await backup.path(), "utf8");
  expect([backup.suggestedFilename(), key]).toEqual(["Zoë.cuelock.key", await keyOf(page)]);
  const account = await accountOf(player);
  await page.close();

  const other = await new MousePlayer(await browser.newPage(smallWindow)).open();
  await other.choose("Settings", "Your key");
  for (const bad of ["", key.slice(2), `${key}${key}`, "x".repeat(1 << 20)]) {
    await offerFile(other, "notes.txt", Buffer.from(bad));
    await other.reads("That file is not a key");
  }
  for (const resaved of [Buffer.from(`\ufeff ${key.toUpperCase().trim()}\r\n\r\n`), Buffer.from(`\ufeff${key}`, "utf16le")]) {
    await offerFile(other, "Zoë.cuelock (1).key", resaved);
    await other.reads("Play with Zoë's key?");
    await other.choose("Back");
  }
  expect(await keyOf(other.page)).toBeNull();
  await offerFile(other, "renamed.txt", Buffer.from(key));
  await other.choose("Use the key in the file");
  await expect(other.page.locator("#typed")).toHaveValue("");
  await other.page.reload();
  await other.choose("Settings", "Your key");
  await offerFile(other, "Zoë.cuelock (1).key", Buffer.from(key));
  await other.choose("Use the key in the file");
  await expect(other.page.locator("#typed")).toHaveValue("Zoë");
  await other.page.keyboard.press("Enter");
  expect(await accountOf(other)).toBe(account);
  await other.page.close();
});

test("a second device is linked by a code", async ({ browser, page }) => {
  const first = await new MousePlayer(page).open();
  await first.goOnline("Linked");
  await first.choose("Link another device");
  const code = await page.locator("#menu .code:not(:empty)").innerText();
  const second = await new MousePlayer(await browser.newPage(smallWindow)).open();
  await second.goOnline("Spare");
  await second.choose("I already have an account", "Enter a code");
  await second.enter(code.toLowerCase());
  await second.reads("Playing as Linked");
  const linked = await keyOf(second.page);
  await second.choose("Your key", "Start with a new key", "Use a new key");
  await second.enter("Afresh");
  await second.reads("Keep your account safe");
  expect(await keyOf(second.page)).not.toBe(linked);
  await second.page.close();
});
