/** A device that takes longer than this for each frame gets fewer pixels while the balls move. */
const slowFrameMs = 45;
const leastSharpness = 0.4;

export class Sharpness {
  #share = 1;
  #lastMovingMs?: number;
  #slowFrames = 0;

  /** The share of the screen's pixels, along each side, to draw this frame with. */
  next(moving: boolean): number {
    const nowMs = performance.now();
    if (moving && this.#lastMovingMs !== undefined) {
      this.#slowFrames = nowMs - this.#lastMovingMs > slowFrameMs ? this.#slowFrames + 1 : 0;
      if (this.#slowFrames === 3) {
        this.#share = Math.max(leastSharpness, 0.75 * this.#share);
        this.#slowFrames = 0;
      }
    }
    this.#lastMovingMs = moving ? nowMs : undefined;
    return moving ? this.#share : 1;
  }
}
