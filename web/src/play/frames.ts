import type { Game, PageState } from "cuelock-game";
import { causeOf } from "../background";
import type { LayeredScene } from "../drawing/layered_scene";
import { rememberOnline } from "./address";
import { Sharpness } from "../drawing/sharpness";
import { Gamepads } from "./gamepads";
import type { Hud } from "./hud";
import { holdForMatch } from "./tabs";
import { Headset } from "./vr/headset";

/** With no frame for this long, the page is hidden or the headset is off. */
const unseenMs = 400;
/** With no turn at all for this long, the device has slept. A hidden tab's timers may come as seldom as once a minute. */
const asleepMs = 75_000;

/** Gives the game its frames: the window's, a headset's, or while there are none, enough to keep up with the server. */
export class Frames {
  onWaking?: () => void;
  readonly #title = document.title;
  readonly #sharpness = new Sharpness();
  readonly #pads: Gamepads;
  #headset?: Headset;
  #enteringVr = false;
  #match?: AbortController;
  #advancedMs = performance.now();
  #shownMs = performance.now();
  #awakeAtMs = Date.now();
  #drawnFrom = "";
  #drawnScale = 0;

  constructor(
    private readonly game: Game,
    private readonly scene: LayeredScene,
    private readonly hud: Hud,
    private readonly running: AbortController,
  ) {
    this.#pads = new Gamepads(game);
  }

  start(onFirstFrame: () => void): void {
    let first = true;
    const frame = (): void => {
      if (this.running.signal.aborted) return;
      requestAnimationFrame(frame);
      this.#guarded(() => {
        if (!this.#headset) this.#flatFrame();
        if (first) onFirstFrame();
        first = false;
      });
    };
    requestAnimationFrame(frame);
    const timer = setInterval(() => { this.keepUp(); }, unseenMs);
    this.running.signal.addEventListener("abort", () => {
      clearInterval(timer);
      this.#match?.abort();
      this.leaveVr();
    });
  }

  /** Shows what a click has done while it still counts as the player's own, as full screen, VR and a keyboard need. */
  refresh(): void {
    this.#guarded(() => {
      if (!this.#headset) this.hud.showCue(this.game.flatFrame(0));
      this.#follow(this.game.state());
    });
  }

  keepUp(): void {
    if (performance.now() - this.#shownMs < unseenMs) return;
    this.#guarded(() => {
      this.game.unseenFrame(this.#elapsed());
      this.#follow(this.game.state());
    });
  }

  enterVr(): void {
    if (this.#headset || this.#enteringVr) return;
    this.#enteringVr = true;
    const { passthrough } = this.game.state();
    const onFrame = (work: () => PageState): void => {
      this.#guarded(() => {
        this.#shownMs = performance.now();
        this.#elapsed();
        const state = work();
        this.#follow(state);
        // Seeing the real room needs a session of another kind.
        if (state.passthrough && !passthrough && this.#headset?.offersPassthrough) this.#headset.end(() => { this.enterVr(); });
      });
    };
    const onEnd = (): void => {
      this.#headset = undefined;
      this.#drawnFrom = "";
    };
    Headset.enter(this.game, this.scene, this.hud, { onFrame, onEnd })
      .then((headset) => (this.#headset = headset))
      .catch((error: unknown) => { this.game.notify(`VR could not start: ${causeOf(error)}`); })
      .finally(() => (this.#enteringVr = false));
  }

  /** False if it was not in VR. */
  leaveVr(): boolean {
    const headset = this.#headset;
    headset?.end();
    return headset !== undefined;
  }

  #guarded(work: () => void): void {
    try {
      if (!this.running.signal.aborted) work();
    } catch (error) {
      this.running.abort(error);
    }
  }

  #elapsed(): number {
    if (Date.now() - this.#awakeAtMs > asleepMs) this.onWaking?.();
    this.#awakeAtMs = Date.now();
    const before = this.#advancedMs;
    this.#advancedMs = performance.now();
    return (this.#advancedMs - before) / 1000;
  }

  #flatFrame(): void {
    this.#shownMs = performance.now();
    this.#pads.poll();
    const view = this.game.flatFrame(this.#elapsed());
    const state = this.game.state();
    this.hud.showCue(view);
    this.#follow(state);
    if (view.rumble > 0) this.#pads.rumble(view.rumble);

    const from = JSON.stringify([view.camera, innerWidth, innerHeight]);
    const moving = this.scene.changed || from !== this.#drawnFrom;
    const scale = Math.min(devicePixelRatio, 2) * state.renderScale * this.#sharpness.next(moving);
    if (!moving && scale === this.#drawnScale) return;
    [this.#drawnFrom, this.#drawnScale] = [from, scale];
    this.scene.draw(view.camera, Math.ceil(innerWidth * scale), Math.ceil(innerHeight * scale));
  }

  #follow(state: PageState): void {
    this.hud.showState(state);
    rememberOnline(state.online);
    const title = state.callsPlayer && document.hidden ? `Your turn · ${this.#title}` : this.#title;
    if (document.title !== title) document.title = title;
    if (state.onlineMatch === (this.#match !== undefined)) return;
    this.#match?.abort();
    this.#match = state.onlineMatch ? new AbortController() : undefined;
    if (this.#match) holdForMatch(this.#match.signal);
  }
}
