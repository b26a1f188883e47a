// The game's page with no opponent but a bot.
import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { phone, pixelsOf, smallWindow, test } from "./fixtures.ts";
import { KeyboardPlayer, MousePlayer, TouchPlayer } from "./players.ts";

function savedShots(page: Page): Promise<number> {
  return page.evaluate(() => localStorage.getItem("cuelock/bot-match.json")?.match(/"kind":"shoot","seat":0/g)?.length ?? 0);
}

async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).disableRules(["page-has-heading-one"]).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes[0]?.html])).toEqual([]);
}

test.describe("at a desk", () => {
  test.use(smallWindow);

  test("a first visit gets a shot, its sound and a hint, with no account, and draws nothing while nothing moves", async ({ page }) => {
    const sockets: string[] = [];
    page.on("websocket", (socket) => sockets.push(socket.url()));
    await page.addInitScript(() => {
      Object.assign(AudioWorkletNode.prototype, {
        connect(this: AudioWorkletNode) {
          const meter = AudioNode.prototype.connect.bind(this)(new AnalyserNode(this.context, { fftSize: 32_768 })) as AnalyserNode;
          const samples = new Float32Array(meter.fftSize);
          setInterval(() => {
            meter.getFloatTimeDomainData(samples);
            if (samples.some((sample) => sample > 0.02)) document.documentElement.dataset.heard = "";
          }, 100);
        },
      });
    });
    const player = await new MousePlayer(page).open();
    await expectAccessible(page);
    await player.choose("Take a shot");
    await expect(page.locator("#game.aiming[data-furnished]")).toBeAttached();
    await expectAccessible(page);
    const [red = 0, , blue = 0] = (await pixelsOf(page, await page.screenshot(), [[0.25, 0.55]]))[0] ?? [];
    expect(blue).toBeGreaterThan(red + 60);
    await expect(page.locator("html[data-heard]")).not.toBeAttached();

    await player.shoot(false);
    await expect(page.locator("html[data-heard]")).toBeAttached();
    await player.choose("Hint");
    await player.reads("A steady player");
    const drawings = () => page.evaluate(() => window.probe.drawings);
    await expect.poll(async () => {
      const before = await drawings();
      await page.waitForTimeout(700);
      return (await drawings()) - before;
    }).toBe(0);
    expect(sockets).toEqual([]);
  });

  test("with the server gone, the installed game plays a bot by keyboard, and a reload gives no second try", async ({ club, page }) => {
    const player = await new KeyboardPlayer(page).open({ game: "9-ball", lag: false });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const installing = await (await page.context().newCDPSession(page)).send("Page.getInstallabilityErrors");
    expect(installing.installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    await club.crash();
    try {
      await page.context().setOffline(true);
      await page.reload();
      await player.loaded();
      for (const key of ["ArrowDown", "ArrowDown", "ArrowDown"]) {
        if (!(await player.button("Play a bot").evaluate((row) => row === document.activeElement))) await page.keyboard.press(key);
      }
      await page.keyboard.press("Enter");
      await player.reads("Start the match");
      await page.keyboard.press("Enter");
      await player.awaitShot();
      await player.shoot();
      await expect(player.button("Skip")).toBeVisible();
      await page.reload();
      await player.reads("Novice bot");
      expect(await savedShots(page)).toBe(1);
      await expect(page.locator("#score .prompt")).not.toContainText("Your break");
      await player.play(2);
    } finally {
      await club.start();
    }
  });

  test("storage that is full is reported, and a setting that is damaged goes back to its default", async ({ page }) => {
    const player = await new MousePlayer(page).open({ text_size: "huge", lag: false });
    await player.reads("Some settings could not be used");
    await page.evaluate(() => { Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); }; });
    await player.choose("Play a bot", "Start the match");
    await player.reads("its storage is full");
  });
});

test.describe("on a phone", () => {
  test.use(phone);

  test("every control is on the screen and large enough for a finger, either way up, and a pull that is cut short plays nothing", async ({ page }) => {
    const player = await new TouchPlayer(page).open({ game: "snooker", table: "snooker-12ft", lag: false, name: "W".repeat(32) });
    await expectAccessible(page);
    await player.choose("Play a bot", "Start the match");
    await player.awaitShot();
    for (const [width, height] of [[740, 360], [360, 740]] as const) {
      await page.setViewportSize({ width, height });
      await page.locator("#spin-button").tap();
      for (const control of await page.locator("#game :is(button, #power, #wheel, #tip, #score):visible").all()) {
        const { x = -1, y = -1, width: across = 0, height: down = 0 } = (await control.boundingBox()) ?? {};
        expect([x >= 0 && y >= 0 && x + across <= width && y + down <= height, Math.min(across, down) >= 44], await control.innerHTML()).toEqual([true, true]);
      }
      await page.locator("#tip").tap({ position: { x: 30, y: 30 } });
      await expect(page.locator("#cue")).toHaveAttribute("style", /--side: -0\.3/);
      await page.locator("#centre").tap();
      await expect(page.locator("#cue")).toHaveAttribute("style", /--side: 0;/);
      await page.locator("#spin-button").tap();
    }
    await expectAccessible(page);
    await player.pullBar(0.6, "touchCancel");
    await expect(page.locator("#power-words")).toHaveText("Power");
    expect(await savedShots(page)).toBe(0);
    await player.pullBar(0.6);
    await expect.poll(() => savedShots(page)).toBe(1);
  });
});
