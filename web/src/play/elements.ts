/** Throws if the page has no such element. */
export function element<Kind extends HTMLElement = HTMLElement>(id: string, kind?: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof (kind ?? HTMLElement))) throw new Error(`the page has no ${id}`);
  return found as Kind;
}

interface Dragging {
  start?(event: PointerEvent): void;
  move(event: PointerEvent): void;
  end?(cancelled: boolean): void;
}

/** Follows one pointer at a time, from a press on the element until it is let go anywhere. */
export function listenForDrags(target: HTMLElement, dragging: Dragging, signal: AbortSignal): void {
  let held: number | undefined;
  target.addEventListener("pointerdown", (event) => {
    if (held !== undefined || event.button !== 0) return;
    held = event.pointerId;
    target.setPointerCapture(held);
    dragging.start?.(event);
    dragging.move(event);
  }, { signal });
  target.addEventListener("pointermove", (event) => { if (event.pointerId === held) dragging.move(event); }, { signal });
  for (const ending of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
    target.addEventListener(ending, (event) => {
      if (event.pointerId !== held) return;
      held = undefined;
      dragging.end?.(ending !== "pointerup");
    }, { signal });
  }
}

/** From 0 to 1 across and down the element. */
export function shareOf(target: Element, event: PointerEvent): { x: number; y: number } {
  const { left, top, width, height } = target.getBoundingClientRect();
  return { x: (event.clientX - left) / width, y: (event.clientY - top) / height };
}
