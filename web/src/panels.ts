import { showLocalTimes, updateContents } from "../pages/update.js";
import type { Player } from "./player";

/** Puts HTML that the engine has made into the page's panel of that name, if it has one. */
export function fillPanel(name: string, html: () => string): void {
  const panel = document.querySelector(`[data-panel=${name}]`);
  if (panel === null) return;
  const fresh = document.createElement("template");
  fresh.innerHTML = html();
  showLocalTimes(fresh.content);
  updateContents(panel, fresh.content);
}

/** Keeps the words around the table true to where the player is. */
export class Panels {
  readonly #shown = new Map<string, string>();

  show(player: Player, withDiagram: boolean): void {
    const { match, action, settled } = player;
    const record = `${match.actions()} ${match.notes()}`;
    this.#whenChanged("cursor", `${action} ${String(settled)} ${record}`, () => {
      fillPanel("scoreboard", () => match.scoreboard(action, settled));
      fillPanel("caption", () => match.caption(action, settled));
      if (withDiagram) fillPanel("diagram", () => match.diagram(action));
    });
    // While live play is being caught up with, nothing may tell of what is still to be seen.
    const behind = player.playing === "live" && !player.atEnd && this.#shown.has("record");
    document.querySelector(".action-list")?.classList.toggle("behind", behind);
    if (!behind) {
      this.#whenChanged("record", record, () => {
        fillPanel("result", () => match.result());
        fillPanel("notes", () => match.noteList());
      });
    }
    if (behind && !settled) return;
    this.#whenChanged("list", `${player.facts.frame} ${record}`, () => {
      fillPanel("actions", () => match.actionList(action));
    });
    this.#whenChanged("row", `${action} ${record}`, () => {
      markRow(action);
    });
  }

  #whenChanged(subject: string, state: string, update: () => void): void {
    if (this.#shown.get(subject) === state) return;
    this.#shown.set(subject, state);
    update();
  }
}

/** Scrolls the list alone, and never the page. */
function markRow(action: number): void {
  const list = document.querySelector(".actions");
  const row = list?.querySelector<HTMLElement>(`#action-${action}`);
  if (!list || !row) return;
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  row.firstElementChild?.setAttribute("aria-current", "step");
  const hidden = row.offsetTop < list.scrollTop || row.offsetTop + row.offsetHeight > list.scrollTop + list.clientHeight;
  if (hidden) list.scrollTop = row.offsetTop - list.clientHeight / 3;
}
