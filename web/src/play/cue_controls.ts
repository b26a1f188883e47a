import type { FlatView, Game } from "cuelock-game";
import { element, listenForDrags, shareOf } from "./elements";

/** The power bar, the tip, the cue's elevation and the wheel for fine aim. */
export class CueControls {
  aiming = false;
  readonly #root = element("game");
  readonly #cue = element("cue");
  readonly #elevation = element("elevation", HTMLInputElement);
  readonly #spinButton = element("spin-button");
  #shown = "";

  attach(game: Game, signal: AbortSignal): void {
    const bar = element("power");
    let [fromY, travel] = [0, 1];
    listenForDrags(bar, {
      start({ clientY }) {
        // A finger cannot go on past the screen's edge, so from low on the bar it has a shorter way to full power.
        travel = Math.max(80, Math.min(bar.clientHeight - element("handle").clientHeight, innerHeight - clientY - 8));
        fromY = clientY;
        game.grabBar(travel);
      },
      move({ clientY }) { game.pullBar((clientY - fromY) / travel); },
      end(cancelled) {
        if (cancelled) game.cancelShot();
        else game.releaseBar();
      },
    }, signal);

    const tip = element("tip");
    listenForDrags(tip, {
      move(event) {
        const { x, y } = shareOf(tip, event);
        game.setTip({ x: 2 * x - 1, y: 1 - 2 * y });
      },
    }, signal);
    for (const [target, type] of [[tip, "dblclick"], [element("centre"), "click"]] as const)
      target.addEventListener(type, () => { game.setTip({ x: 0, y: 0 }); }, { signal });
    this.#elevation.addEventListener("input", () => { game.setElevation(this.#elevation.valueAsNumber); }, { signal });
    this.#spinButton.addEventListener("click", () => { this.#showSpin(this.#spinButton.ariaExpanded !== "true"); }, { signal });
    addEventListener("pointerdown", ({ target }) => {
      if (target instanceof Element && !target.closest("#spin, #spin-button")) this.#showSpin(false);
    }, { signal });

    const wheel = element("wheel");
    let [lastX, turned] = [0, 0];
    listenForDrags(wheel, {
      start({ clientX }) { lastX = clientX; },
      move({ clientX }) {
        game.turnWheel(clientX - lastX);
        wheel.style.setProperty("--turned", `${(turned += clientX - lastX)}px`);
        lastX = clientX;
      },
    }, signal);
  }

  show({ cue, powerWords }: FlatView): void {
    const { aiming, stroking, armed, tip, power, advisedPower, chosenPower } = cue;
    const elevation = Math.round(cue.elevationDeg);
    const shown = JSON.stringify([aiming, stroking, tip, elevation, power, advisedPower, chosenPower, powerWords]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.aiming = aiming;
    if (!aiming) this.#showSpin(false);
    this.#root.classList.toggle("aiming", aiming);
    this.#root.classList.toggle("stroking", stroking);
    this.#cue.classList.toggle("cancels", power > 0 && !armed);
    const numbers = { side: tip.x, vertical: tip.y, power, advised: advisedPower, chosen: chosenPower };
    for (const [name, value] of Object.entries(numbers)) this.#cue.style.setProperty(`--${name}`, String(value));
    element("power-words").textContent = powerWords as string;
    this.#elevation.valueAsNumber = elevation;
    for (const angle of this.#cue.querySelectorAll(".angle")) angle.textContent = `${elevation}°`;
  }

  #showSpin(open: boolean): void {
    this.#spinButton.ariaExpanded = String(open);
  }
}
