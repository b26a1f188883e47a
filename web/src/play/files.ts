import type { Game, MainModule } from "cuelock-game";
import { causeOf } from "../background";

const prefix = "cuelock/";
const replayCache = "replays";

export function downloadFrom(address: string, name = ""): void {
  Object.assign(document.createElement("a"), { href: address, download: name }).click();
}

export function download(name: string, contents: string): void {
  const address = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  downloadFrom(address, name);
  setTimeout(() => { URL.revokeObjectURL(address); }, 60_000);
}

const filePicker = Object.assign(document.createElement("input"), { type: "file" });
/** One more than the game takes, so that it refuses a longer file without the whole being read. */
const mostOpenedBytes = 2 ** 20 + 1;

export function askForFile(): void {
  filePicker.click();
}

/** Gives the game each layout or table file that is chosen, or dropped on the page. */
export function openFiles(game: Game, refresh: () => void, signal: AbortSignal): void {
  const open = (file: File | undefined): void => {
    file?.slice(0, mostOpenedBytes).arrayBuffer().then(
      (bytes) => { game.openFile(file.name, new Uint8Array(bytes)); },
      (error: unknown) => { game.notify(`That file cannot be read: ${causeOf(error)}`); },
    ).then(refresh, reportError);
  };
  filePicker.addEventListener("change", () => {
    open(filePicker.files?.[0]);
    filePicker.value = "";
  }, { signal });
  for (const type of ["dragover", "drop"] as const) {
    addEventListener(type, (event) => {
      if (event.dataTransfer?.types.includes("Files") !== true) return;
      event.preventDefault();
      if (type === "drop") open(event.dataTransfer.files[0]);
    }, { signal });
  }
}

/**
 * The player's home folder. The key, the settings and the shots are in local storage, which alone can be written with no
 * wait, and so before a shot is shown. Replays are too large for it: they are downloaded, and have a copy in a cache.
 */
export class KeptFiles {
  /** Whether the browser has promised not to clear them to make room. */
  persistent = false;

  /** After the signal nothing is written, since another tab may have the files. */
  constructor(
    private readonly engine: MainModule,
    private readonly stopped: AbortSignal,
  ) {
    for (const [key, contents] of Object.entries<string>(localStorage)) {
      if (key.startsWith(prefix)) engine.restoreFile(key.slice(prefix.length), contents, Date.now());
    }
    void navigator.storage.persisted().then((persistent) => (this.persistent = persistent));
  }

  keep(name: string, contents: string): boolean {
    if (this.stopped.aborted) return false;
    const [folder, file] = name.split("/");
    if (file !== undefined && (folder === "replays" || folder === "check-ups")) {
      download(file, contents);
      const copy = new Response(contents, { headers: { "Saved-At": String(Date.now()) } });
      if (folder === "replays") caches.open(replayCache).then((cache) => cache.put(`/${name}`, copy)).catch(reportError);
      return true;
    }
    try {
      localStorage.setItem(prefix + name, contents);
    } catch {
      return false;
    }
    if (name === "player.key") void navigator.storage.persist().then((persistent) => (this.persistent = persistent));
    return true;
  }

  forget(name: string): void {
    if (!this.stopped.aborted) localStorage.removeItem(prefix + name);
  }

  async restoreReplays(): Promise<void> {
    const cache = await caches.open(replayCache);
    for (const request of await cache.keys()) {
      const copy = await cache.match(request);
      if (copy) this.engine.restoreFile(new URL(request.url).pathname.slice(1), await copy.text(), Number(copy.headers.get("Saved-At")));
    }
  }
}
