// Players of the game's page, each with one kind of input. They go by what the page shows.
import path from "node:path";
import { type CDPSession, expect, type Locator, type Page } from "@playwright/test";
import { build } from "esbuild";
import type {} from "./in_page/vr_player.ts";

/** WebGL is drawn in software, so the tests ask for as few pixels as a player can. */
export const plainPicture = { quality: "Low", render_scale: 0.5, reduced_motion: true };
export type Settings = Record<string, string | number | boolean>;

/** Where a ball in hand may well go, in metres from the table's middle. */
const ballPlaces = [[-1.15, 0.08], [-0.8, 0.1], [-0.9, -0.2], [-0.75, 0.35], [-1, 0.3], [-1.1, -0.4]] as const;

export async function addScript(page: Page, name: "probe" | "vr_player"): Promise<void> {
  const { outputFiles } = await build({ entryPoints: [path.join(import.meta.dirname, `in_page/${name}.ts`)], bundle: true, write: false, define: { "window.__THREE__": "undefined" }, logLevel: "error" });
  await page.addInitScript(outputFiles[0]?.text ?? "");
}

export abstract class Player {
  /** Otherwise they skip each to its end. */
  watchesShots = false;
  protected tries = 0;

  constructor(readonly page: Page) {}

  /** The settings are a first visit's. Later ones keep what the game has saved. */
  async open(settings: Settings = {}, address = "/play"): Promise<this> {
    await addScript(this.page, this instanceof VrPlayer ? "vr_player" : "probe");
    const lines = Object.entries({ ...plainPicture, server: "elsewhere", ...settings }).map(([key, value]) => `${key} = ${String(value)}\n`);
    await this.page.addInitScript((text) => { localStorage["cuelock/client-settings.txt"] ??= text; }, `${lines.join("")}end\n`);
    await this.page.goto(address);
    await this.loaded();
    return this;
  }

  async loaded(): Promise<void> {
    await expect(this.page.locator("#cover")).toBeHidden();
  }

  button(label: string): Locator {
    return this.page.locator(`button[data-key="${label}"], button[aria-label="${label}"]`).filter({ visible: true }).first();
  }

  async choose(...labels: string[]): Promise<void> {
    for (const label of labels) await this.press(this.button(label));
  }

  async reads(words: string | RegExp): Promise<void> {
    await expect(this.page.locator("#game")).toContainText(words, { useInnerText: true });
  }

  async enter(text: string): Promise<void> {
    await this.page.locator("#typed").fill(text);
    await this.page.keyboard.press("Enter");
  }

  async goOnline(name: string): Promise<void> {
    await this.choose("Play online");
    await this.enter(name);
    await this.reads("Keep your account safe");
  }

  /** Does whatever is due, until the match has a result or the player has had that many shots. Returns how many. */
  async play(mostShots = Infinity): Promise<number> {
    let shots = 0;
    while (shots < mostShots) {
      const { due, lag } = await this.#due();
      if (due === "result") break;
      if (due === "shoot") await this.shoot(lag);
      else if (due === "place") await this.placeBall();
      else if (due === "Skip") await (this.watchesShots ? expect(this.button("Skip")).toBeHidden() : this.skip());
      else await this.choose(due);
      if (due === "shoot" && (await this.hasShot())) shots++;
    }
    return shots;
  }

  /** Plays until it is their turn to shoot. */
  async awaitShot(): Promise<void> {
    for (let { due } = await this.#due(); due !== "shoot"; { due } = await this.#due()) {
      expect(due).not.toBe("result");
      await (due === "place" ? this.placeBall() : due === "Skip" ? this.skip() : this.choose(due));
    }
  }

  abstract press(button: Locator): Promise<void>;
  abstract shoot(lag: boolean): Promise<void>;
  protected abstract placeBall(): Promise<void>;
  protected abstract skip(): Promise<void>;

  protected nextBallPlace(): readonly [number, number] {
    return ballPlaces[this.tries++ % ballPlaces.length] ?? [0, 0];
  }

  protected async frames(): Promise<void> {
    await this.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  }

  protected async hasShot(): Promise<boolean> {
    await this.frames();
    return true;
  }

  async #due(): Promise<{ due: string; lag: boolean }> {
    const found = await this.page.waitForFunction(() => {
      const keys = (panel: string) => [...document.querySelectorAll<HTMLElement>(`#${panel} button[data-key]`)].map(({ dataset }) => dataset.key ?? "");
      const [rows, shortcuts] = [keys("menu"), keys("shortcuts")];
      const prompt = document.querySelector("#score .prompt")?.textContent ?? "";
      let due: string | undefined;
      if (rows.includes("Leave the table")) due = "result";
      else if (rows.includes("Look at the table first")) due = rows[0];
      else if (rows.length > 0) due = rows.find((key) => ["Ready", "Play", "Back to the table"].includes(key));
      // While an opponent has yet to be ready, the table is still the practice one.
      else if (document.querySelector("#score .line") === null) due = undefined;
      else if (shortcuts.includes("Skip")) due = "Skip";
      else if (/^(Ball in hand|That place|The .* must)/.test(prompt) || document.querySelector("#prompts")?.textContent.match(/Put down|Move the ball/)) due = "place";
      else if (/^(Your (shot|break|lag)|Push out)/.test(prompt)) due = "shoot";
      return due !== undefined && { due, lag: /\blag\b/.test(prompt) };
    }, undefined, { timeout: 60_000 });
    return (await found.jsonValue()) as { due: string; lag: boolean };
  }
}

async function middleOf(target: Locator): Promise<{ x: number; y: number; height: number }> {
  const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
  return { x: x + width / 2, y: y + height / 2, height };
}

/** The game takes two quick clicks in one place for a double click, so these go to each side in turn. */
function sideOf(count: number): { x: number; y: number } {
  return { x: count % 2 === 0 ? 6 : 22, y: 12 };
}

export class MousePlayer extends Player {
  #clicks = 0;

  async press(button: Locator): Promise<void> {
    await button.click({ position: sideOf(this.#clicks++) });
  }

  async shoot(lag: boolean): Promise<void> {
    const { mouse } = this.page;
    await mouse.move(250, 250);
    await mouse.down();
    await mouse.move(252, 250);
    await mouse.up();
    const [handle, bar] = [await middleOf(this.page.locator("#handle")), await middleOf(this.page.locator("#power"))];
    await mouse.move(handle.x, handle.y);
    await mouse.down();
    await mouse.move(handle.x, handle.y + (lag ? 0.42 : 0.7) * bar.height, { steps: 2 });
    await mouse.up();
  }

  protected async placeBall(): Promise<void> {
    await this.frames();
    const { x, y } = await this.page.evaluate((place) => window.probe.pixelOf(...place), this.nextBallPlace());
    await this.page.mouse.click(x, y);
    await this.frames();
  }

  protected async skip(): Promise<void> {
    await this.page.keyboard.press("Space");
  }
}

/** With no pointer, a ball in hand goes where the game offers it. */
export class KeyboardPlayer extends MousePlayer {
  override async shoot(): Promise<void> {
    await this.page.keyboard.down("Enter");
    await this.page.waitForFunction(() => document.querySelector("#power-words")?.textContent.includes("m/s") ?? !document.querySelector(".aiming"));
    await this.page.keyboard.up("Enter");
  }

  protected override async placeBall(): Promise<void> {
    await this.page.keyboard.press("Enter");
  }
}

export class TouchPlayer extends Player {
  #taps = 0;
  #screen?: CDPSession;

  async press(button: Locator): Promise<void> {
    await button.tap({ position: sideOf(this.#taps++) });
  }

  async drag(from: { x: number; y: number }, across: number, down: number, ending: "touchEnd" | "touchCancel" = "touchEnd"): Promise<void> {
    this.#screen ??= await this.page.context().newCDPSession(this.page);
    for (const share of [0, 0.5, 1]) {
      const touchPoints = [{ x: from.x + share * across, y: from.y + share * down }];
      await this.#screen.send("Input.dispatchTouchEvent", { type: share === 0 ? "touchStart" : "touchMove", touchPoints });
    }
    // A finger that leaves while it is moving flings, and the next tap then only stops that.
    await this.page.waitForTimeout(120);
    await this.#screen.send("Input.dispatchTouchEvent", { type: ending, touchPoints: [] });
  }

  async pullBar(share: number, ending?: "touchCancel"): Promise<void> {
    await this.drag(await middleOf(this.page.locator("#handle")), 0, share * (await middleOf(this.page.locator("#power"))).height, ending);
  }

  async shoot(lag: boolean): Promise<void> {
    await this.drag(await middleOf(this.page.locator("#wheel")), 40, 0);
    await this.pullBar(lag ? 0.42 : 0.7);
  }

  protected async placeBall(): Promise<void> {
    await this.frames();
    const { x, y } = await this.page.evaluate((place) => window.probe.pixelOf(...place), this.nextBallPlace());
    await this.page.touchscreen.tap(x, y);
    await this.choose("Put it down");
  }

  /** The shot may end, and its button go, before the finger is there. */
  protected async skip(): Promise<void> {
    await this.button("Skip").tap({ timeout: 1000 }).catch(() => undefined);
  }
}

export class VrPlayer extends Player {
  realCue = false;

  /** A stroke takes forty frames, so they are shaded only for a test that looks. */
  async enterVr(): Promise<void> {
    await this.page.evaluate(() => (window.probe.shades = false));
    await this.button("Enter VR").click();
    await expect(this.page.locator("#game.vr")).toBeAttached();
  }

  async press(button: Locator): Promise<void> {
    await button.evaluate((element) => window.player.click(element));
  }

  /** Small letters, on the menu's own keys. */
  override async enter(text: string): Promise<void> {
    for (const letter of text) await this.press(this.page.locator(`.letters button[aria-label="${letter}"]`));
    await this.choose("Done");
  }

  async shoot(lag: boolean, speed = lag ? 1.1 : 3): Promise<void> {
    await this.page.evaluate((stroke) => window.player.stroke(...stroke), [speed, this.realCue, lag] as const);
  }

  protected override async hasShot(): Promise<boolean> {
    return this.button("Skip").isVisible();
  }

  protected async placeBall(): Promise<void> {
    await this.page.evaluate((place) => window.player.putBall(...place), this.nextBallPlace());
  }

  /** The same button picks the cue ball up again, if the shot has ended meanwhile. */
  protected async skip(): Promise<void> {
    await this.page.evaluate(() => window.player.tap("right", "a-button"));
  }
}
