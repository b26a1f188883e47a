// What the page shows in place of the game: while it loads, and when it cannot go on.
import { element } from "./elements";

export function cover(words: string, choice: { label: string; press: () => void }): void {
  element("cover-words").textContent = words;
  Object.assign(element("cover-button"), { hidden: false, textContent: choice.label, onclick: choice.press });
  element("cover").hidden = false;
  element("game").inert = true;
}

export function uncover(): void {
  element("cover").hidden = true;
  element("game").inert = false;
}
