// Starts the viewer on whichever kind of page has one.
import { updateMain } from "../pages/update.js";
import { Background, causeOf } from "./background";
import { showChannel } from "./channel";
import { openDroppedFiles } from "./dropped_files";
import { startEngine } from "./engine";
import { fetchMatch } from "./feed";
import { queryOf } from "./look";
import type { Player } from "./player";
import { isOverlay, sayIfUnreached, sayTrouble, Viewer } from "./viewer";
import { compileFile } from "./webassembly";
import type { Tasks } from "./worker";

async function makeViewer(root: HTMLElement): Promise<{ viewer: Viewer; mostBytes: number }> {
  const background = new Background<Tasks>("worker.js", "the checker");
  const compiled = await compileFile("viewer.wasm");
  background.run("start", compiled).catch(reportError);
  const engine = await startEngine(compiled);
  return { viewer: new Viewer(root, engine, background), mostBytes: engine.maxReplayBytes };
}

/** Keeps the address, and the link that the page offers, at what is shown. */
function keepAddress(viewer: Viewer): void {
  const offered = document.querySelector<HTMLElement>("[data-address]");
  let timer: ReturnType<typeof setTimeout> | undefined;
  let written: string | undefined;
  const write = (): void => {
    timer = undefined;
    const { player, source } = viewer;
    if (player === undefined || source?.id === undefined || offered === null) return;
    const link = ((player.playing === "live" ? "" : player.match.link(player.action)) + queryOf(viewer.look)).replace(/^&/, "?");
    if (link === written) return;
    written = link;
    history.replaceState(null, "", location.pathname + link);
    offered.textContent = (offered.dataset.address ?? "") + link;
  };
  // Browsers limit how often an address may change.
  viewer.addEventListener("moved", () => (timer ??= setTimeout(write, 400)));
}

/** Fetches the ratings again when a match has been seen to end, and after each later ruling. */
function updateRatings(viewer: Viewer, player: Player, main: HTMLElement): void {
  const state = () => (player.live ? "" : `${player.match.actions()} ${player.match.notes()}`);
  let shown = state();
  viewer.addEventListener("moved", () => {
    if (viewer.player !== player || player.playing === "live" || state() === shown) return;
    shown = state();
    updateMain(main).catch(reportError);
  });
}

async function start(root: HTMLElement, main: HTMLElement): Promise<void> {
  const ready = makeViewer(root);
  const dropped = new AbortController();
  const takeOver = (): void => {
    main.removeAttribute("data-live");
    for (const element of [root, root.closest(".match"), document.querySelector("#outcome")]) element?.setAttribute("data-owned", "");
  };
  openDroppedFiles(ready, () => {
    dropped.abort();
    takeOver();
    history.replaceState(null, "", "/verify");
  });
  if (document.querySelector("#channel") !== null) {
    const { viewer } = await ready;
    root.setAttribute("data-owned", "");
    return showChannel(root, viewer);
  }
  if (root.dataset.match === undefined) {
    await ready;
    return;
  }
  const id = Number(root.dataset.match);
  const [{ viewer }, bytes] = await Promise.all([ready, fetchMatch(id, dropped.signal, sayIfUnreached(root))]);
  if (dropped.signal.aborted) return;
  const chosen = root.hasAttribute("data-chosen") ? Number(root.dataset.opensAt) : undefined;
  const player = viewer.open({ bytes, name: `match ${id}`, id, lost: root.hasAttribute("data-lost") }, chosen);
  takeOver();
  if (isOverlay()) player.followLive();
  updateRatings(viewer, player, main);
  keepAddress(viewer);
}

const root = document.querySelector<HTMLElement>("#viewer");
const main = document.querySelector("main");
if (root !== null && main !== null) {
  start(root, main).catch((error: unknown) => {
    if (error instanceof DOMException && error.name === "AbortError") return;
    const words = `The viewer could not start: ${causeOf(error)}.`;
    sayTrouble(root, words);
    const fault = document.querySelector<HTMLElement>("[data-fault]");
    if (fault !== null && root.closest("[hidden]") !== null) Object.assign(fault, { hidden: false, textContent: words });
  });
}
