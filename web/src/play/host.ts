import type { Game, MainModule, RoomChoice } from "cuelock-game";
import { type Background, causeOf } from "../background";
import type { LayeredScene } from "../drawing/layered_scene";
import { element } from "./elements";
import { askForFile, download, downloadFrom, type KeptFiles } from "./files";
import type { Frames } from "./frames";
import type { Hud } from "./hud";
import { Socket } from "./socket";
import { say, Sound } from "./sound";
import { Voice } from "./voice";
import { hasHeadset } from "./vr/headset";
import type { Tasks } from "./worker";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

interface Parts {
  files: KeptFiles;
  scene: LayeredScene;
  hud: Hud;
  background: Background<Tasks>;
}

const localTime = new Intl.DateTimeFormat("en-GB", {
  weekday: "short", day: "numeric", month: "short", year: "numeric", hour: "2-digit", minute: "2-digit", timeZoneName: "short",
});
/** A key file is one short line. */
const mostKeyBytes = 1024;

let installPrompt: InstallPrompt | undefined;
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt = event as InstallPrompt;
});

/** All that the C++ in vrclient/browser/wasm asks of the page, under the names that it calls. None of it may throw. */
export class Host {
  readonly origin = location.origin;
  readonly hostName = location.hostname.replace(/[[\]]/g, "");
  readonly port = Number(location.port || 443);
  readonly scene: LayeredScene;
  readonly askForFile = askForFile;
  readonly download = download;
  readonly downloadFrom = downloadFrom;
  readonly say = say;
  readonly voice: Voice;
  offersHeadset = false;
  readonly #sound: Sound;
  #game?: Game;
  #frames?: Frames;
  #socket?: Socket;
  #questions = 0;

  constructor(
    private readonly engine: MainModule,
    private readonly parts: Parts,
    private readonly running: AbortController,
  ) {
    this.scene = parts.scene;
    this.#sound = new Sound(running.signal);
    this.voice = new Voice(this.#sound, (text) => this.#socket?.offer(text), running.signal);
    running.signal.addEventListener("abort", () => this.#socket?.close());
  }

  attach(game: Game, frames: Frames): void {
    this.#game = game;
    this.#frames = frames;
    // After a sleep or a change of network, a socket can seem open for a long time while nothing gets through.
    frames.onWaking = () => this.#socket?.close();
    addEventListener("online", frames.onWaking);
    const look = (): void => void hasHeadset().then((has) => (this.offersHeadset = has));
    navigator.xr?.addEventListener("devicechange", look);
    look();
  }

  startTheRest(): void {
    this.parts.files.restoreReplays().catch(reportError);
    // A browser refuses this for a certificate that it does not trust. The game then needs the network to start.
    if ("serviceWorker" in navigator) navigator.serviceWorker.register("/service-worker.js").catch(() => undefined);
  }

  get keepsFiles(): boolean {
    return this.parts.files.persistent;
  }

  keepFile(name: string, contents: string): boolean {
    return this.parts.files.keep(name, contents);
  }

  forgetFile(name: string): void {
    this.parts.files.forget(name);
  }

  connect(path: string): Socket {
    return (this.#socket = new Socket(path, () => this.#frames?.keepUp(), (text) => this.voice.take(text)));
  }

  /** Returns the number under which its answer will come. */
  think(question: string): number {
    const number = ++this.#questions;
    this.#whenDone(this.parts.background.run("think", question), (answer) => { this.engine.takeBotAnswer(number, answer); });
    return number;
  }

  furnish(choice: RoomChoice): void {
    this.#whenDone(this.parts.background.run("surroundings", choice), (surroundings) => {
      this.scene.setSurroundings(surroundings);
      element("game").dataset.furnished = "";
    });
  }

  showPanel(name: string, html: string): void {
    this.parts.hud.show(name, html);
  }

  play(sounds: Uint8Array<ArrayBuffer>): void {
    this.#sound.play(sounds);
  }

  timeText(unixMs: number): string {
    return localTime.format(unixMs);
  }

  get offersInstalling(): boolean {
    return installPrompt !== undefined;
  }

  install(): void {
    installPrompt?.prompt().catch(reportError);
    installPrompt = undefined;
  }

  share(link: string): void {
    const url = new URL(link).href;
    // The sheet is refused when the player closes it, which needs no word.
    if (matchMedia("(pointer: coarse)").matches && "share" in navigator) navigator.share({ url }).catch(() => undefined);
    else navigator.clipboard.writeText(url).then(() => "The link is copied.", () => "Copy the link from this page.").then((words) => this.#game?.notify(words), reportError);
  }

  askForKey(): void {
    const picker = Object.assign(document.createElement("input"), { type: "file" });
    picker.addEventListener("change", () => {
      const file = picker.files?.[0];
      file?.slice(0, mostKeyBytes).arrayBuffer().then(
        (bytes) => this.#game?.offerKey(file.name, new Uint8Array(bytes)),
        (error: unknown) => this.#game?.notify(`That file cannot be read: ${causeOf(error)}`),
      );
    });
    picker.click();
  }

  /** This and `leave` wait until the game has finished its frame. */
  enterVr(): void {
    queueMicrotask(() => this.#frames?.enterVr());
  }

  leave(): void {
    queueMicrotask(() => { if (!this.#frames?.leaveVr()) location.assign("/"); });
  }

  #whenDone<Value>(work: Promise<Value>, use: (value: Value) => void): void {
    work.then(use).catch((error: unknown) => { this.running.abort(error); });
  }
}
