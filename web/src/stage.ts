import type { Match, Surroundings } from "cuelock-engine";
import type { Background } from "./background";
import { Sharpness } from "./drawing/sharpness";
import { TableScene } from "./drawing/table_scene";
import type { Engine } from "./engine";
import { cameraAngles, listenForOrbiting, type Look } from "./look";
import type { Player } from "./player";
import type { Tasks } from "./worker";

/** The canvas in a viewer. It draws only when what it shows has changed. */
export class Stage {
  readonly #scene: TableScene;
  #player?: Player;
  #surroundings?: { reach: string; built: Promise<Surroundings> };
  #frameRequest?: number;
  #drawn = "";
  #pathsOf?: number;
  #aimDeg = 0;
  readonly #sharpness = new Sharpness();

  /** Throws if the browser has no WebGL 2. */
  constructor(
    private readonly box: HTMLElement,
    private readonly engine: Engine,
    private readonly background: Background<Tasks>,
    private readonly look: Look,
    withRoom: boolean,
  ) {
    this.#scene = new TableScene(engine, withRoom);
    const { canvas } = this.#scene;
    Object.assign(canvas, { tabIndex: 0, role: "img", ariaLabel: "The table. Shift and the arrow keys move the camera." });
    box.append(canvas);
    new ResizeObserver(() => { this.show(); }).observe(box);
    canvas.addEventListener("webglcontextrestored", () => { this.#redraw(); });
  }

  open(player: Player, signal: AbortSignal): void {
    this.#player = player;
    this.#pathsOf = undefined;
    this.#scene.setPaths();
    this.#scene.setTable(player.match);
    listenForOrbiting(this.#scene.canvas, this.look, () => { this.show(); }, signal);
    signal.addEventListener("abort", () => (this.#player = undefined));
    this.#furnish(player.match, signal);
    this.#redraw();
  }

  /** A shot's frames are drawn at once, since they come from the browser's own. Anything else waits for the next. */
  show(): void {
    if (this.#frameRequest !== undefined) cancelAnimationFrame(this.#frameRequest);
    this.#frameRequest = undefined;
    if (this.#player?.moving) this.#draw();
    else this.#frameRequest = requestAnimationFrame(() => { this.#draw(); });
  }

  #redraw(): void {
    this.#drawn = "";
    this.show();
  }

  #furnish(match: Match, signal: AbortSignal): void {
    const floorReach = match.floorReach();
    const reach = JSON.stringify(floorReach);
    if (this.#surroundings?.reach !== reach) this.#surroundings = { reach, built: this.background.run("surroundings", floorReach) };
    this.#surroundings.built.then((surroundings) => {
      if (signal.aborted) return;
      this.#scene.setSurroundings(surroundings);
      this.box.dataset.furnished = "";
      this.#redraw();
    }, reportError);
  }

  #draw(): void {
    const player = this.#player;
    const { look, box } = this;
    const { clientWidth, clientHeight } = box;
    if (player === undefined || clientWidth === 0 || clientHeight === 0) return;
    const scale = Math.min(devicePixelRatio, 2) * this.#sharpness.next(player.moving);
    const state = JSON.stringify([player.action, player.time, look, clientWidth, clientHeight, scale]);
    if (state === this.#drawn) return;
    this.#drawn = state;

    const { match } = player;
    const pathsOf = look.paths ? player.action : undefined;
    if (pathsOf !== this.#pathsOf) this.#scene.setPaths(look.paths ? match.mesh(this.engine.TablePart.paths) : undefined);
    this.#pathsOf = pathsOf;
    this.#aimDeg = player.facts.aimDeg ?? this.#aimDeg;
    const aspect = clientWidth / clientHeight;
    const { yawDeg, pitchDeg } = cameraAngles(look, this.#aimDeg, aspect);
    match.pose(player.time, look.marks);
    this.#scene.draw(match, match.camera(yawDeg, pitchDeg, aspect), Math.ceil(clientWidth * scale), Math.ceil(clientHeight * scale));
    if (!box.classList.contains("drawn")) performance.mark("table-drawn");
    box.classList.add("drawn");
  }
}
