import type { Game, Vec2 } from "cuelock-game";
import type { Hud } from "../hud";
import type { Sheet, Spot } from "./sheet";

/** Presses what a controller's ray is on. The game calls it in the middle of a frame, so presses wait for `act`. */
export class RayMouse {
  #sheet?: Sheet;
  #spot?: Spot;
  #place: Vec2 = { x: 0, y: 0 };
  #pressed?: Spot;
  #scrubbed?: Spot;

  constructor(
    private readonly game: Game,
    private readonly hud: Hud,
  ) {}

  move(sheet: Sheet | undefined, place: Vec2): void {
    const spot = sheet?.controlAt(place);
    if (spot?.element !== this.#spot?.element) this.hud.letGo();
    this.#sheet?.highlight(undefined);
    sheet?.highlight(spot);
    [this.#sheet, this.#spot, this.#place] = [sheet, spot, place];
    if (sheet === undefined) this.release();
  }

  press(): void {
    this.#pressed = this.#spot;
  }

  release(): void {
    this.hud.letGo();
    if (this.#scrubbed) this.game.letReplayGo();
    this.#scrubbed = undefined;
  }

  act(): void {
    const pressed = this.#pressed;
    this.#pressed = undefined;
    if (pressed?.element.dataset.do === "seek") {
      this.#scrubbed = pressed;
    } else if (pressed) {
      this.hud.hold(pressed.element);
      this.hud.press(pressed.element);
    }
    if (this.#scrubbed) this.game.holdReplay((this.#place.x - this.#scrubbed.box.x) / this.#scrubbed.box.width);
  }
}
