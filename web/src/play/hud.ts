import type { FlatView, Game, PageState } from "cuelock-game";
import { updateContents } from "../../pages/update.js";
import { CueControls } from "./cue_controls";
import { element, listenForDrags, shareOf } from "./elements";
import layout from "./hud.html";

const repeatAfterMs = 400;
const repeatEveryMs = 70;

/** Holds the panels that the game writes, and tells it what is pressed in them and what they cover. */
export class Hud {
  /** Called after a panel has changed. */
  onChange?: (panel: HTMLElement) => void;
  readonly #root = element("game");
  readonly #cue: CueControls;
  readonly #faces = new Map<string, string>();
  #game?: Game;
  #refresh?: () => void;
  #shownState = "";
  #fullScreen = false;
  #repeating?: ReturnType<typeof setTimeout>;
  #repeated = false;
  #bands = { top: 0, bottom: 0 };

  constructor(table: HTMLElement) {
    this.#root.innerHTML = layout;
    Object.assign(table, { id: "table", role: "img", ariaLabel: "The table" });
    this.#root.prepend(table);
    this.#cue = new CueControls();
  }

  attach(game: Game, refresh: () => void, signal: AbortSignal): void {
    this.#game = game;
    this.#refresh = refresh;
    this.#cue.attach(game, signal);
    const root = this.#root;
    const buttonOf = ({ target }: Event) => (target instanceof Element ? target.closest<HTMLElement>("button[data-do]") : null);
    root.addEventListener("pointerdown", (event) => { this.hold(buttonOf(event)); }, { signal });
    for (const ending of ["pointerup", "pointercancel", "blur"]) addEventListener(ending, () => { this.letGo(); }, { signal });
    root.addEventListener("click", (event) => { if (!this.#repeated || event.detail === 0) this.press(buttonOf(event)); }, { signal });
    root.addEventListener("input", ({ target }) => {
      if (target instanceof HTMLInputElement && target.id === "typed") game.setTyped(target.value);
    }, { signal });
    const bar = element("replay");
    const scrub = (event: PointerEvent): void => { game.holdReplay(shareOf(bar.firstElementChild ?? bar, event).x); };
    listenForDrags(bar, { move: scrub, end: () => { game.letReplayGo(); } }, signal);
    document.addEventListener("fullscreenchange", () => { game.setFullScreen((this.#fullScreen = document.fullscreenElement !== null)); }, { signal });

    const sizes = new ResizeObserver((changes) => { this.#claimBands(changes.some(({ target }) => target === root)); });
    for (const id of ["game", "menu", "score", "foot"]) sizes.observe(element(id));
    this.#claimBands(true);
  }

  show(name: string, html: string): void {
    if (name.startsWith("clock ")) {
      this.#faces.set(name.slice("clock ".length), html);
      this.#showClocks();
      return;
    }
    const panel = element(name);
    const [ringed, field] = [panel.querySelector(".focused"), panel.querySelector("input")];
    const fresh = Object.assign(document.createElement("template"), { innerHTML: html.trim() }).content;
    const picture = fresh.querySelector<HTMLElement>("[data-svg]");
    picture?.setAttribute("src", `data:image/svg+xml,${encodeURIComponent(picture.dataset.svg ?? "")}`);
    updateContents(panel, fresh);
    if (picture) panel.querySelector("img")?.addEventListener("load", () => this.onChange?.(panel), { once: true });
    this.#showClocks();
    // The page's policy allows no style attribute, but lets a script set styles.
    for (const styled of panel.querySelectorAll<HTMLElement>("[data-style]")) styled.style.cssText = styled.dataset.style ?? "";
    const [nowRinged, nowField] = [panel.querySelector<HTMLElement>(".focused"), panel.querySelector("input")];
    if (nowRinged && nowRinged !== ringed) {
      (nowRinged.querySelector("button") ?? nowRinged).focus({ preventScroll: true });
      nowRinged.scrollIntoView({ block: nowRinged.previousElementSibling ? "nearest" : "end" });
    }
    if (nowField && nowField !== field) {
      nowField.focus();
      nowField.select();
    }
    this.onChange?.(panel);
  }

  showCue(view: FlatView): void {
    this.#cue.show(view);
  }

  showState({ touch, reducedMotion, textSize, fullScreen, replayShare }: PageState): void {
    const state = JSON.stringify([touch, reducedMotion, textSize, replayShare]);
    if (state !== this.#shownState) {
      this.#shownState = state;
      this.#root.classList.toggle("touch", touch);
      this.#root.classList.toggle("still", reducedMotion);
      this.#root.style.setProperty("--text-size", String(textSize));
      element("replay").style.setProperty("--played", String(replayShare));
    }
    if (fullScreen === this.#fullScreen) return;
    this.#fullScreen = fullScreen;
    const change = async (): Promise<void> => (fullScreen ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    change().catch(() => {
      this.#game?.setFullScreen((this.#fullScreen = false));
      this.#game?.notify("This browser would not fill the screen.");
    });
  }

  press(button: HTMLElement | null): void {
    if (button === null) return;
    const { do: what = "", key = "", way = "0" } = button.dataset;
    this.#game?.use(what, key, Number(way));
    this.#refresh?.();
  }

  /** Goes back a page in the menu, or opens the menu. Returns false on its first page. */
  stepBack(): boolean {
    if (element("menu").childElementCount > 0 && document.getElementById("back") === null) return false;
    this.#game?.keyDown("Esc");
    this.#game?.keyUp("Esc");
    this.#refresh?.();
    return true;
  }

  /** Some buttons repeat until `letGo`. */
  hold(button: HTMLElement | null): void {
    this.letGo();
    this.#repeated = false;
    const again = (): void => {
      this.#repeated = true;
      this.#repeating = setTimeout(again, repeatEveryMs);
      this.press(button);
    };
    if (button?.hasAttribute("data-repeats")) this.#repeating = setTimeout(again, repeatAfterMs);
  }

  letGo(): void {
    clearTimeout(this.#repeating);
  }

  #showClocks(): void {
    for (const face of this.#root.querySelectorAll<HTMLElement>("[data-clock]")) face.textContent = this.#faces.get(face.dataset.clock ?? "") ?? "";
  }

  /** Tells the camera what is covered. The table does not grow back while the player aims at it. */
  #claimBands(resized: boolean): void {
    const { clientWidth: width, clientHeight: height } = this.#root;
    const [menu, score, foot] = ["menu", "score", "foot"].map((id) => element(id).getBoundingClientRect()) as [DOMRect, DOMRect, DOMRect];
    const beside = menu.width > 0 && menu.width < width;
    const line = 2.2 * parseFloat(getComputedStyle(this.#root).fontSize);
    const kept = resized || !this.#cue.aiming ? { top: 0, bottom: 0 } : this.#bands;
    const top = Math.max(kept.top, score.bottom + Math.min(line, 0.06 * height));
    const bottom = Math.max(kept.bottom, menu.width > 0 ? (beside ? 0 : menu.height) : height - foot.top);
    this.#bands = menu.width > 0 ? { top: 0, bottom: 0 } : { top, bottom };
    const right = menu.width > 0 ? 0 : width - element("cue").getBoundingClientRect().left;
    this.#game?.setWindow({ x: width, y: height }, { left: beside ? menu.width : 0, top, right, bottom });
  }
}
