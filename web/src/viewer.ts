import { type Background, causeOf } from "./background";
import { Coach } from "./coach";
import { animates, Controls } from "./controls";
import type { Engine, MatchSource } from "./engine";
import { fetchNews } from "./feed";
import { type Look, viewNamed } from "./look";
import { Panels } from "./panels";
import { Player } from "./player";
import { Proof } from "./proof";
import { Stage } from "./stage";
import type { Tasks } from "./worker";

export const isOverlay = () => document.documentElement.classList.contains("overlay");

/** Says, under the controls, what keeps the viewer from working in full. An empty text clears it. */
export function sayTrouble(root: HTMLElement, words: string): void {
  const line = root.querySelector(".trouble");
  if (line !== null && line.textContent !== words) line.textContent = words;
}

export function sayIfUnreached(root: HTMLElement): (reached: boolean) => void {
  return (reached) => { sayTrouble(root, reached ? "" : "The server cannot be reached. Trying again…"); };
}

/** Shows one match at a time in the page's viewer. It has an event `moved` for each change of its player. */
export class Viewer extends EventTarget {
  player?: Player;
  source?: MatchSource;
  readonly look: Look;
  readonly #stage?: Stage;
  #closing?: AbortController;

  constructor(
    private readonly root: HTMLElement,
    private readonly engine: Engine,
    private readonly background: Background<Tasks>,
  ) {
    super();
    const overlay = isOverlay();
    const query = new URLSearchParams(location.search);
    const view = viewNamed(query.get("view"), overlay ? "above" : "side");
    this.look = { view, turnDeg: 0, tiltDeg: 0, paths: query.has("paths"), marks: query.has("marks") };
    try {
      this.#stage = new Stage(root.querySelector(".stage") ?? root, engine, background, this.look, !overlay);
    } catch {
      root.append(Object.assign(document.createElement("p"), {
        className: "trouble", textContent: "This browser cannot draw in 3D, so each shot is a diagram.",
      }));
    }
  }

  /**
   * Opens at that action. With none, it follows a live match of this site, and opens any other at its first shot. Throws
   * if the record cannot be read, and then goes on showing what it was.
   */
  open(source: MatchSource, action?: number): Player {
    const match = new this.engine.Match(source.bytes, source.name, source.lost);
    this.#closing?.abort();
    const { signal } = (this.#closing = new AbortController());
    const panels = new Panels();
    const show = (): void => {
      panels.show(player, this.#stage === undefined);
      controls.show();
      coach.show();
      this.#stage?.show();
      this.dispatchEvent(new Event("moved"));
    };
    const player = new Player(match, source.id !== undefined, Math.min(action ?? match.openingAction(), match.actions() - 1), show);
    const controls = new Controls(this.root, player, this.look, show, signal);
    const coach = new Coach(this.background, player, signal);
    Object.assign(this, { player, source });
    this.#stage?.open(player, signal);
    const proof = new Proof(this.background, source, this.root.dataset.siteKey ?? "", signal);
    signal.addEventListener("abort", () => {
      player.stop();
      match.delete();
    });
    this.#listenToLinks(player, signal);
    sayTrouble(this.root, "");
    if (action === undefined && player.live) player.followLive();
    else show();
    if (source.id !== undefined && !source.lost) void this.#follow(source.id, player, proof, signal);
    return player;
  }

  #listenToLinks(player: Player, signal: AbortSignal): void {
    addEventListener("click", (event) => {
      const link = event.target instanceof Element ? event.target.closest<HTMLElement>("a[data-action]") : null;
      if (link === null || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      player.goTo(Number(link.dataset.action), "shot", !animates());
      if (link.closest(".frame-tabs, .coach") === null) this.root.scrollIntoView({ block: "nearest" });
    }, { signal });
  }

  async #follow(id: number, player: Player, proof: Proof, signal: AbortSignal): Promise<void> {
    // A referee may also rule after the end, which someone who saw the end, or a stream, must be told of.
    if (!player.live && !player.match.disputed() && !isOverlay()) return;
    try {
      for (;;) {
        const bytes = await fetchNews(id, player.match, signal, sayIfUnreached(this.root));
        signal.throwIfAborted();
        const wasAtEnd = player.atEnd;
        player.match.grow(bytes);
        proof.grown(bytes);
        player.grown(wasAtEnd);
      }
    } catch (error) {
      if (!signal.aborted) sayTrouble(this.root, `The match cannot be followed: ${causeOf(error)}. Reload the page.`);
    }
  }
}
