// A page that moves from match to match: a tournament's big screen, or the overlay that follows a player. The page's own
// script keeps its list of matches up to date.
import { fetchMatch } from "./feed";
import { sayIfUnreached, type Viewer } from "./viewer";

/** How long the end of a match stays on the screen. */
const afterTheEndMs = 5000;
/** A table whose balls are never still is left after this much longer than its turn. */
const longestOverrunMs = 20_000;

function listedMatches(): number[] {
  return (document.querySelector<HTMLElement>("#channel")?.dataset.matches?.match(/\d+/g) ?? []).map(Number);
}

/** Nobody can scroll a big screen, so a draw that is too large for it is shrunk. */
function fitDraw(): void {
  const draw = document.querySelector("#draw > div");
  const box = draw?.parentElement;
  if (!draw || !box || box.clientHeight === 0) return;
  const scale = Math.min(1, box.clientWidth / draw.scrollWidth, box.clientHeight / draw.scrollHeight);
  document.documentElement.style.setProperty("--fitted", String(scale));
}

export async function showChannel(root: HTMLElement, viewer: Viewer): Promise<never> {
  const turnMs = 1000 * Number(document.querySelector<HTMLElement>("#channel")?.dataset.seconds ?? Infinity);
  let shown = Number(root.dataset.match ?? 0) - 1;
  let leaveAtMs = 0;
  const markShown = (): void => {
    for (const table of document.querySelectorAll<HTMLElement>("[data-table]"))
      table.classList.toggle("on-screen", table.dataset.table === String(shown));
  };
  for (const listener of [markShown, fitDraw]) root.closest("main")?.addEventListener("updated", listener);
  addEventListener("resize", fitDraw);
  fitDraw();

  for (;;) {
    const matches = listedMatches().sort((one, other) => one - other);
    const next = matches.find((id) => id > shown) ?? matches[0];
    const { player } = viewer;
    const nowMs = performance.now();
    const ended = player !== undefined && player.atEnd && !player.match.live();
    if (ended || (!matches.includes(shown) && player?.atEnd !== false)) leaveAtMs = Math.min(leaveAtMs, nowMs + afterTheEndMs);
    const due = nowMs >= leaveAtMs + (player?.moving ? longestOverrunMs : 0);
    if (next !== undefined && next !== viewer.source?.id && due) {
      shown = next;
      try {
        const bytes = await fetchMatch(next, AbortSignal.timeout(30_000), sayIfUnreached(root));
        viewer.open({ bytes, name: `match ${next}`, id: next, lost: false }).followLive();
        root.dataset.match = String(next);
        leaveAtMs = performance.now() + turnMs;
        markShown();
      } catch (error) {
        reportError(error);
        leaveAtMs = performance.now() + afterTheEndMs;
      }
    }
    await new Promise((resolve) => setTimeout(resolve, 500));
  }
}
