// Carries the keys, the mouse and the fingers on the table to the game.
import type { Game, MainModule, Vec2 } from "cuelock-game";

/** Those whose names the game writes in another way. */
const renamed: Record<string, string> = {
  ArrowLeft: "Left", ArrowRight: "Right", ArrowUp: "Up", ArrowDown: "Down", " ": "Space", Escape: "Esc", Control: "Ctrl",
  PageUp: "Page Up", PageDown: "Page Down", ContextMenu: "Menu",
};
const namedAlike = /^(Enter|Tab|Backspace|Shift|Home|End|Insert|Delete|F[1-47-9]|F10)$/;

/** Nothing for a key that is left to the browser. */
function keyName(engine: MainModule, { key, code }: KeyboardEvent): string | undefined {
  if (key in renamed || namedAlike.test(key)) return renamed[key] ?? key;
  // Shift must not change a digit's name, and a keyboard with other letters has its keys named for their places.
  const placed = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  const character = placed !== undefined && !/^\p{Script=Latin}$/u.test(key) && (code.startsWith("Digit") || /\p{L}/u.test(key)) ? placed : key;
  return /^.$/u.test(character) ? engine.characterKeyName(character.codePointAt(0) ?? 0) : undefined;
}

function listenToKeys(engine: MainModule, game: Game, refresh: () => void, signal: AbortSignal): void {
  /** By the key's place, since a modifier may have changed its name by the time that it is let go. */
  const down = new Map<string, string>();
  addEventListener("keydown", (event) => {
    const name = keyName(engine, event);
    const forTheBrowser = event.altKey || event.metaKey || (event.ctrlKey && name !== "Ctrl") || event.isComposing;
    const forTheField = event.target instanceof HTMLInputElement && event.target.id === "typed" && name !== "Enter" && name !== "Esc";
    if (name === undefined || forTheBrowser || forTheField) return;
    event.preventDefault();
    if (event.repeat) return;
    down.set(event.code, name);
    game.keyDown(name);
    refresh();
  }, { signal });
  addEventListener("keyup", (event) => {
    const name = down.get(event.code);
    if (name === undefined) return;
    event.preventDefault();
    down.delete(event.code);
    game.keyUp(name);
  }, { signal });
}

function placeOf({ clientX, clientY }: MouseEvent): Vec2 {
  return { x: clientX, y: clientY };
}

function listenToPointers(game: Game, table: HTMLElement, signal: AbortSignal): void {
  const isFinger = (event: PointerEvent): boolean => event.pointerType !== "mouse";
  let admitted = true;
  addEventListener("pointerdown", (event) => {
    admitted = game.admitPress(placeOf(event), event.timeStamp / 1000, isFinger(event));
    if (!admitted) event.stopPropagation();
  }, { signal, capture: true });
  // A screen reader's click comes with no press.
  addEventListener("click", (event) => { if (!admitted && event.detail > 0) event.stopPropagation(); }, { signal, capture: true });
  // A second button of a mouse brings no pointer event. It gives up a shot that is under way.
  addEventListener("mousedown", (event) => { if (event.buttons === 3) game.cancelShot(); }, { signal });

  table.addEventListener("pointerdown", (event) => {
    table.setPointerCapture(event.pointerId);
    if (isFinger(event)) game.pressFinger(event.pointerId, placeOf(event));
    else if (event.button !== 1) game.pressTable(placeOf(event), event.button === 2);
  }, { signal });
  addEventListener("pointermove", (event) => {
    if (isFinger(event)) game.moveFinger(event.pointerId, placeOf(event));
    else game.movePointer(placeOf(event), event.timeStamp / 1000);
  }, { signal });
  for (const ending of ["pointerup", "pointercancel"] as const) {
    addEventListener(ending, (event) => {
      if (isFinger(event)) game.liftFinger(event.pointerId, ending === "pointercancel");
      else game.releaseTable();
    }, { signal });
  }
  document.documentElement.addEventListener("mouseleave", () => { game.losePointer(); }, { signal });
  table.addEventListener("wheel", (event) => { game.zoom(-event.deltaY / 120); }, { signal, passive: true });
  addEventListener("contextmenu", (event) => {
    if (!(event.target instanceof Element && event.target.closest("#menu p, #menu input"))) event.preventDefault();
  }, { signal });
}

export function listenToInput(engine: MainModule, game: Game, table: HTMLElement, refresh: () => void, signal: AbortSignal): void {
  listenToKeys(engine, game, refresh, signal);
  listenToPointers(game, table, signal);
  for (const change of ["focus", "blur"]) addEventListener(change, () => { game.setActive(change === "focus"); }, { signal });
}
