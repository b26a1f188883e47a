// The page's address, and the browser's Back button.
import type { PageLink } from "cuelock-game";

const onlineMark = "online";
let markedOnline: boolean | undefined;

/** The link is used once, so that a reload returns to the match and does not ask for the room again. */
export function takeLink(): PageLink {
  const { search } = location;
  const query = new URLSearchParams(search);
  history.replaceState(history.state, "", location.pathname);
  return { room: query.get("room") ?? "", signUp: query.get("join") ?? "", query: search, wasOnline: sessionStorage.getItem(onlineMark) === "true" };
}

export function rememberOnline(online: boolean): void {
  if (online !== markedOnline) sessionStorage.setItem(onlineMark, String((markedOnline = online)));
}

/** Back calls `stepBack`, and leaves the page only if that returns false. On a phone, it is a swipe from the screen's edge. */
export function catchBack(stepBack: () => boolean, signal: AbortSignal): void {
  const inGame = "in the game";
  // A browser skips an entry that was added with no click.
  addEventListener("click", () => { if (history.state !== inGame) history.pushState(inGame, ""); }, { signal, capture: true });
  addEventListener("popstate", () => { if (history.state !== inGame) history.go(stepBack() ? 1 : -1); }, { signal });
}
