import { type Background, causeOf } from "./background";
import { animates } from "./controls";
import { fillPanel } from "./panels";
import type { Player } from "./player";
import type { Tasks } from "./worker";

/** Goes through a finished match when it is asked to, and keeps its panel at the shot that is shown. */
export class Coach {
  readonly #section = document.querySelector<HTMLElement>("#coach");
  #reported = false;
  #shownAction?: number;

  /** The Worker must have been given the same match. */
  constructor(
    private readonly background: Background<Tasks>,
    private readonly player: Player,
    private readonly signal: AbortSignal,
  ) {
    this.#offer("It goes through the match in this browser, which takes a few seconds.", true);
    fillPanel("coach", () => "");
    this.#section?.querySelector("button")?.addEventListener("click", () => void this.#ask(), { signal });
    this.#section?.addEventListener("click", (event) => { this.#pick(event); }, { signal });
  }

  show(): void {
    const { match, action, live } = this.player;
    if (this.#section === null) return;
    if (this.#section.hidden !== live) this.#section.hidden = live;
    if (!this.#reported || this.#shownAction === action) return;
    this.#shownAction = action;
    fillPanel("coach", () => match.coaching(action));
  }

  async #ask(): Promise<void> {
    this.#offer("Going through the match…", false);
    try {
      const report = await this.background.run("coach");
      if (this.signal.aborted) return;
      this.player.match.takeReport(report);
      this.#reported = true;
      this.#offer("", false);
      this.show();
    } catch (error) {
      if (!this.signal.aborted) this.#offer(`It could not be done: ${causeOf(error)}.`, false);
    }
  }

  #offer(words: string, asks: boolean): void {
    this.#section?.querySelector("[role=status]")?.replaceChildren(words);
    this.#section?.querySelector("button")?.toggleAttribute("hidden", !asks);
  }

  #pick({ target, clientX }: MouseEvent): void {
    // On a narrow page the lists are under the shot that they lead to.
    if (target instanceof Element && target.closest(".faults")) this.#section?.querySelector("[data-chances]")?.scrollIntoView({ block: "nearest" });
    const box = target instanceof Element ? target.closest("[data-chances]")?.getBoundingClientRect() : undefined;
    if (box) this.player.goTo(this.player.match.actionOnGraph((clientX - box.x) / box.width), "shot", !animates());
  }
}
