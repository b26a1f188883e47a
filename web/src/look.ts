// How the reader has chosen to see the table.

export type View = "side" | "above" | "cue";

export interface Look {
  view: View;
  /** How far the camera has been dragged from the view's own place. */
  turnDeg: number;
  tiltDeg: number;
  paths: boolean;
  marks: boolean;
}

export function viewNamed(name: string | null, usual: View = "side"): View {
  return name === "side" || name === "above" || name === "cue" ? name : usual;
}

/** The parameters that open a page with this look, each after an ampersand. */
export function queryOf({ view, paths, marks }: Look): string {
  return (view === "side" ? "" : `&view=${view}`) + (paths ? "&paths" : "") + (marks ? "&marks" : "");
}

/** The way that the camera looks. A window that is upright has the table upright too. */
export function cameraAngles(look: Look, aimDeg: number, aspect: number): { yawDeg: number; pitchDeg: number } {
  const yawDeg = look.view === "cue" ? aimDeg : aspect < 1 ? 0 : 90;
  const pitchDeg = { side: aspect < 1 ? 55 : 44, above: 90, cue: 24 }[look.view];
  return { yawDeg: yawDeg + look.turnDeg, pitchDeg: Math.max(10, Math.min(pitchDeg + look.tiltDeg, 90)) };
}

/** Lets a drag, or Shift and the arrow keys, move the camera round the table. */
export function listenForOrbiting(canvas: HTMLCanvasElement, look: Look, changed: () => void, signal: AbortSignal): void {
  const orbit = (rightDeg: number, downDeg: number): void => {
    const before = cameraAngles(look, 0, 1).pitchDeg;
    look.turnDeg -= rightDeg;
    look.tiltDeg += Math.max(10 - before, Math.min(downDeg, 90 - before));
    changed();
  };
  let last = { x: 0, y: 0 };
  canvas.addEventListener("pointerdown", (event) => {
    last = { x: event.clientX, y: event.clientY };
    canvas.setPointerCapture(event.pointerId);
  }, { signal });
  canvas.addEventListener("pointermove", (event) => {
    if (!canvas.hasPointerCapture(event.pointerId)) return;
    const degreesForAPixel = 180 / canvas.clientWidth;
    orbit((event.clientX - last.x) * degreesForAPixel, (event.clientY - last.y) * degreesForAPixel);
    last = { x: event.clientX, y: event.clientY };
  }, { signal });
  const steps: Record<string, [number, number] | undefined> = {
    ArrowLeft: [-15, 0], ArrowRight: [15, 0], ArrowUp: [0, 10], ArrowDown: [0, -10],
  };
  canvas.addEventListener("keydown", (event) => {
    const step = event.shiftKey ? steps[event.key] : undefined;
    if (step === undefined) return;
    event.preventDefault();
    orbit(...step);
  }, { signal });
}
