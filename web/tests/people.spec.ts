// Two pages meet in the lobby, and write and speak to each other. Chromium's stand-in for a microphone beeps.
import { expect, type Page } from "@playwright/test";
import config from "../playwright.config.ts";
import { smallWindow, test } from "./fixtures.ts";
import { MousePlayer } from "./players.ts";

declare global {
  interface Window {
    /** The loudest sample that has reached the speakers since it was last set to 0. */
    loudest: number;
    microphones: MediaStreamTrack[];
  }
}

const usual = config.use?.launchOptions;
const fakeMicrophone = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"];
test.use({ ...smallWindow, launchOptions: { ...usual, args: [...(usual?.args ?? []), ...fakeMicrophone] } });

async function openListening(page: Page, name: string): Promise<MousePlayer> {
  await page.addInitScript(() => {
    Object.assign(window, { loudest: 0, microphones: [] });
    window.AudioWorkletNode = class extends AudioWorkletNode {
      constructor(context: BaseAudioContext, processor: string, options?: AudioWorkletNodeOptions) {
        super(context, processor, options);
        if (processor !== "mixer") return;
        const ears = new AnalyserNode(context, { fftSize: 32_768 });
        this.connect(ears);
        const samples = new Float32Array(ears.fftSize);
        setInterval(() => {
          ears.getFloatTimeDomainData(samples);
          window.loudest = samples.reduce((most, sample) => Math.max(most, sample), window.loudest);
        }, 250);
      }
    };
    const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = async (wanted) => {
      const stream = await ask(wanted);
      window.microphones.push(...stream.getTracks());
      return stream;
    };
  });
  const player = await new MousePlayer(page).open({ alerts: false });
  await player.goOnline(name);
  await player.choose("Not now");
  return player;
}

const openMicrophones = ({ page }: MousePlayer): Promise<number> => page.evaluate(() => window.microphones.filter(({ readyState }) => readyState === "live").length);
const loudest = ({ page }: MousePlayer): Promise<number> => page.evaluate(() => window.loudest);

test("a listed room leads to chat, and to voice once both have turned it on", async ({ browser, page }) => {
  const host = await openListening(page, "Talker");
  await host.choose("Lobby", "Open a room", "List it in the lobby", "Get a code");
  const guest = await openListening(await browser.newPage(smallWindow), "Listener");
  await guest.choose("Lobby");
  await guest.page.getByRole("button", { name: "The room of Talker" }).click();
  await guest.choose("Accept");
  await host.reads(/Your match is ready|You play Listener/);
  if (await host.button("Ready").isVisible()) await host.choose("Ready");
  for (const player of [host, guest]) await player.choose("Play", "Chat");

  await host.choose("Write a message");
  await host.enter("<img src=x> hello");
  await guest.reads("Talker: <img src=x> hello");
  await expect(guest.page.locator("#game img[src=x]")).toHaveCount(0);

  await host.choose("Chat", "Voice", "Voice");
  await guest.choose("Voice");
  await guest.reads("Talker has voice on");
  expect([await openMicrophones(host), await loudest(guest)]).toEqual([0, 0]);
  await guest.choose("Voice");
  for (const player of [host, guest]) await expect.poll(() => loudest(player)).toBeGreaterThan(0.01);

  await host.choose("Mute your microphone");
  await expect.poll(() => openMicrophones(host)).toBe(0);
  expect(await openMicrophones(guest)).toBe(1);
  await host.choose("Voice");
  await expect.poll(() => openMicrophones(guest)).toBe(0);
  await guest.page.close();
});
