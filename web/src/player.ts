import type { ActionFacts, Match } from "cuelock-engine";

/** `shot` stops when this action has ended, `match` at the last action, and `live` waits there for the next. */
export type Playing = "no" | "shot" | "match" | "live";

/** How long the table stays still after an action. */
const restMs = { notable: 2800, shot: 1100, other: 600 };
/** Further behind a live match than this, it skips to the latest shot. */
const mostActionsBehind = 6;

/** Where in a match the viewer is, and its moving on. It asks for no frame while nothing moves. */
export class Player {
  action: number;
  facts: ActionFacts;
  /** In seconds from the strike. */
  time: number;
  playing: Playing = "no";
  speed = 1;
  #frameRequest?: number;
  #restTimer?: ReturnType<typeof setTimeout>;

  /** `changed` is called after each change, and for each frame of a shot. */
  constructor(
    readonly match: Match,
    private readonly followed: boolean,
    action: number,
    private readonly changed: () => void,
  ) {
    this.action = action;
    this.facts = match.show(action);
    this.time = this.facts.start;
  }

  get last(): number {
    return this.match.actions() - 1;
  }
  /** Whether more actions are to come. None come to a file. */
  get live(): boolean {
    return this.followed && this.match.live();
  }
  get settled(): boolean {
    return this.time >= this.facts.end;
  }
  get atEnd(): boolean {
    return this.settled && this.action === this.last;
  }
  get atStart(): boolean {
    return this.action === 0 && this.time <= this.facts.start;
  }
  get moving(): boolean {
    return this.playing !== "no" && !this.settled;
  }

  /** To the start of that action, or with `settled` to its end. */
  goTo(action: number, playing: Playing = "no", settled = false): void {
    const wanted = Math.max(0, Math.min(action, this.last));
    if (wanted !== this.action) this.facts = this.match.show(wanted);
    this.action = wanted;
    this.time = settled ? this.facts.end : this.facts.start;
    this.play(playing);
  }

  scrubTo(time: number): void {
    this.time = Math.max(this.facts.start, Math.min(time, this.facts.end));
    this.play("no");
  }

  play(playing: Playing): void {
    this.stop();
    this.playing = playing;
    if (playing === "shot" && this.settled) this.playing = "no";
    if (playing !== "no" && playing !== "shot" && this.atEnd) this.playing = this.live ? "live" : "no";
    if (this.moving) {
      this.#requestFrame(performance.now());
    } else if (this.playing !== "no" && !this.atEnd) {
      const rest = this.facts.notable ? restMs.notable : this.match.isShot(this.action) ? restMs.shot : restMs.other;
      const behind = this.playing === "live" ? this.last - this.action : 1;
      this.#restTimer = setTimeout(() => { this.goTo(this.action + 1, this.playing); }, rest / Math.max(this.speed, behind));
    }
    this.changed();
  }

  toggle(): void {
    if (this.playing !== "no") this.play("no");
    else if (this.atEnd && !this.live) this.goTo(0, "match");
    else if (this.settled && !this.atEnd) this.goTo(this.action + 1, "match");
    else this.play("match");
  }

  /** Plays the shot that is about to be struck, or else the next action. Unless `animated`, it shows only the outcome. */
  next(animated: boolean): void {
    const waits = this.playing === "no" && !this.settled && this.time <= this.facts.start;
    if (!waits && this.action === this.last) this.scrubTo(this.facts.end);
    else this.goTo(this.action + (waits ? 0 : 1), "shot", !animated);
  }

  /** Takes back the shot that has been struck, or else the action before. */
  previous(): void {
    this.goTo(this.action - (this.time > this.facts.start ? 0 : 1));
  }

  followLive(): void {
    this.goTo(this.last, "live", true);
  }

  /** To be called when the match has grown. `wasAtEnd` is as it was before that. */
  grown(wasAtEnd: boolean): void {
    if (this.playing === "live" && this.last - this.action > mostActionsBehind) {
      let latest = this.last;
      while (latest > this.action + 1 && !this.match.isShot(latest)) latest--;
      this.goTo(latest, "live");
    } else if (this.playing === "live" && wasAtEnd && this.action < this.last) {
      this.goTo(this.action + 1, "live");
    } else {
      this.play(this.playing);
    }
  }

  stop(): void {
    if (this.#frameRequest !== undefined) cancelAnimationFrame(this.#frameRequest);
    clearTimeout(this.#restTimer);
  }

  #requestFrame(lastMs: number): void {
    this.#frameRequest = requestAnimationFrame((nowMs) => {
      // A tab that was hidden goes on from where it was.
      const seconds = Math.max(0, Math.min((nowMs - lastMs) / 1000, 0.5));
      this.time = Math.min(this.time + seconds * this.speed, this.facts.end);
      if (this.settled) {
        this.play(this.playing);
      } else {
        this.#requestFrame(nowMs);
        this.changed();
      }
    });
  }
}
