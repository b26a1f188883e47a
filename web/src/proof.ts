import { type Background, causeOf } from "./background";
import type { MatchSource } from "./engine";
import type { Tasks } from "./worker";
import { fillPanel } from "./panels";

/** Verifies a match in the background, and again whenever it has grown, and says what was found. */
export class Proof {
  readonly #panel = document.querySelector("[data-panel=proof]");
  #checking = false;
  #stale = false;

  constructor(
    private readonly background: Background<Tasks>,
    private readonly source: MatchSource,
    private readonly siteKey: string,
    private readonly signal: AbortSignal,
  ) {
    this.#say("Checking the match in this browser…");
    void this.#checkAfter(() => background.run("open", source));
  }

  grown(bytes: Uint8Array): void {
    void this.#checkAfter(() => this.background.run("grow", bytes));
  }

  async #checkAfter(change: () => Promise<void>): Promise<void> {
    if (this.#panel === null) return;
    try {
      await change();
      this.#stale = true;
      if (!this.#checking) await this.#checkUntilCurrent();
    } catch (error) {
      if (!this.signal.aborted) this.#say(`The match could not be checked: ${causeOf(error)}.`);
    }
  }

  async #checkUntilCurrent(): Promise<void> {
    this.#checking = true;
    try {
      while (this.#stale) {
        this.#stale = false;
        const html = await this.background.run("proof", this.siteKey, this.source.id !== undefined);
        if (this.signal.aborted) return;
        fillPanel("proof", () => html);
      }
    } finally {
      this.#checking = false;
    }
  }

  #say(words: string): void {
    this.#panel?.replaceChildren(Object.assign(document.createElement("p"), { className: "verdict", textContent: words }));
  }
}
