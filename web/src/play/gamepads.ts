import type { Game } from "cuelock-game";

/** The browser's gamepads. The one that was last used is heard. */
export class Gamepads {
  #heard?: Gamepad;
  #any = false;

  constructor(private readonly game: Game) {
    addEventListener("gamepadconnected", () => (this.#any = true));
  }

  poll(): void {
    if (!this.#any) return;
    const pads = navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === "standard");
    const inUse = (pad: Gamepad): boolean => pad.buttons.some(({ pressed }) => pressed) || pad.axes.some((lean) => Math.abs(lean) > 0.5);
    const same = pads.find(({ index }) => index === this.#heard?.index);
    const next = same && inUse(same) ? same : (pads.find(inUse) ?? same);
    if (this.#heard && next?.index !== this.#heard.index) this.game.setPad(undefined);
    this.#heard = next;
    if (next) this.game.setPad(next);
  }

  /** From 0 to 1. Not every pad or browser can. */
  rumble(strength: number): void {
    const motors = (this.#heard as Partial<Gamepad> | undefined)?.vibrationActuator;
    motors?.playEffect("dual-rumble", { duration: 80, strongMagnitude: strength, weakMagnitude: strength }).catch(() => undefined);
  }
}
