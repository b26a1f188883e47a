import {
  mdiChevronLeft, mdiChevronRight, mdiFullscreen, mdiNumeric5CircleOutline, mdiPageFirst, mdiPageLast, mdiPause, mdiPlay,
  mdiReplay, mdiVectorPolyline,
} from "@mdi/js";
import markup from "./controls.html";
import { type Look, viewNamed } from "./look";
import type { Player } from "./player";

const icons = {
  first: mdiPageFirst, previous: mdiChevronLeft, play: mdiPlay, next: mdiChevronRight, last: mdiPageLast, again: mdiReplay,
  live: "", paths: mdiVectorPolyline, marks: mdiNumeric5CircleOutline, full: mdiFullscreen,
};
type Button = keyof typeof icons;

const frameSeconds = 1 / 60;

export function animates(): boolean {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Each of these is set for every frame of a shot, and a browser does work even for a value that is the same. */
function setAttribute(element: Element | null, name: string, value: string | number | boolean): void {
  if (element?.getAttribute(name) !== String(value)) element?.setAttribute(name, String(value));
}

/** The buttons, sliders and keys of a viewer. They end with `signal`. */
export class Controls {
  readonly #box: Element;
  readonly #presses: Record<Button, () => void>;

  constructor(
    root: HTMLElement,
    private readonly player: Player,
    private readonly look: Look,
    lookChanged: () => void,
    signal: AbortSignal,
  ) {
    this.#box = root.querySelector(".controls") ?? document.createElement("div");
    this.#box.innerHTML = markup;
    const toggling = (what: "paths" | "marks") => () => {
      look[what] = !look[what];
      lookChanged();
    };
    this.#presses = {
      first: () => { player.goTo(0); },
      previous: () => { player.previous(); },
      play: () => { player.toggle(); },
      next: () => { player.next(animates()); },
      last: () => { player.goTo(player.last, "no", true); },
      again: () => { player.goTo(player.action, "shot"); },
      live: () => { player.followLive(); },
      paths: toggling("paths"),
      marks: toggling("marks"),
      full: () => void (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen()),
    };
    for (const [name, path] of Object.entries(icons) as [Button, string][]) {
      const button = this.#named(name, HTMLButtonElement);
      if (path !== "") button.innerHTML = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${path}"/></svg>`;
      const key = button.getAttribute("aria-keyshortcuts")?.replace("Arrow", "").replace(" ", " or ");
      if (button.ariaLabel !== null) button.title = `${button.ariaLabel} (${key ?? ""})`;
      button.addEventListener("click", this.#presses[name]);
    }
    this.#named("full", HTMLButtonElement).hidden = !document.fullscreenEnabled;
    this.#listenToInputs(lookChanged);
    addEventListener("keydown", (event) => { this.#takeKey(event); }, { signal });
  }

  show(): void {
    const { player } = this;
    const button = (name: Button) => this.#named(name, HTMLButtonElement);
    const stopped = player.playing === "no";
    setAttribute(button("play"), "aria-label", stopped ? "Play" : "Pause");
    setAttribute(button("play"), "title", stopped ? "Play (Space or K)" : "Pause (Space or K)");
    setAttribute(button("play").querySelector("path"), "d", stopped ? mdiPlay : mdiPause);
    // A button that is really disabled would lose the focus.
    for (const name of ["first", "previous"] as const) setAttribute(button(name), "aria-disabled", player.atStart);
    for (const name of ["next", "last"] as const) setAttribute(button(name), "aria-disabled", player.atEnd);
    setAttribute(button("again"), "aria-disabled", !player.match.isShot(player.action));
    setAttribute(button("live"), "aria-pressed", player.playing === "live");
    button("live").hidden = !player.live;
    for (const name of ["paths", "marks"] as const) setAttribute(button(name), "aria-pressed", this.look[name]);

    const time = this.#named("time", HTMLInputElement);
    setAttribute(time, "min", player.facts.start);
    setAttribute(time, "max", player.facts.end);
    time.valueAsNumber = player.time;
    if (!player.moving) setAttribute(time, "aria-valuetext", `${player.time.toFixed(2)} seconds from the strike`);
    const place = this.#named("action", HTMLInputElement);
    setAttribute(place, "max", player.last);
    setAttribute(place, "aria-valuetext", `Action ${player.action + 1} of ${player.last + 1}`);
    place.valueAsNumber = player.action;
  }

  #named<Kind extends Element>(name: string, kind: new () => Kind): Kind {
    const found = this.#box.querySelector(`[name=${name}]`);
    if (!(found instanceof kind)) throw new Error(`the controls have no ${name}`);
    return found;
  }

  #listenToInputs(lookChanged: () => void): void {
    const { player, look } = this;
    const time = this.#named("time", HTMLInputElement);
    time.addEventListener("input", () => {
      // A slider rounds its value, so its end may fall short of the shot's.
      player.scrubTo(time.valueAsNumber > player.facts.end - 1e-3 ? player.facts.end : time.valueAsNumber);
    });
    const place = this.#named("action", HTMLInputElement);
    place.addEventListener("input", () => { player.goTo(place.valueAsNumber); });
    const speed = this.#named("speed", HTMLSelectElement);
    speed.addEventListener("change", () => { player.speed = Number(speed.value); });
    const view = this.#named("view", HTMLSelectElement);
    view.value = look.view;
    view.addEventListener("change", () => {
      Object.assign(look, { view: viewNamed(view.value), turnDeg: 0, tiltDeg: 0 });
      lookChanged();
    });
  }

  #takeKey(event: KeyboardEvent): void {
    const target = event.target instanceof Element ? event.target : document.body;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (target.matches("select, input:not([type=range])")) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    // A slider has its own use for the keys that move, and a button for the space bar.
    if ((key.length > 1 && target.matches("input")) || (key === " " && target.matches("button, summary"))) return;
    // Elsewhere on the page, the other keys scroll it or belong to a screen reader.
    if (!key.startsWith("Arrow") && target.closest(".viewer, .action-list, .embedded") === null) return;
    const { player } = this;
    const presses = this.#presses;
    const actions: Record<string, (() => void) | undefined> = {
      Home: presses.first, ArrowLeft: presses.previous, " ": presses.play, k: presses.play, ArrowRight: presses.next,
      End: presses.last, r: presses.again, p: presses.paths, m: presses.marks, f: presses.full,
      ",": () => { player.scrubTo(player.time - frameSeconds); },
      ".": () => { player.scrubTo(player.time + frameSeconds); },
    };
    const action = actions[key];
    if (action === undefined) return;
    event.preventDefault();
    action();
  }
}
