import type { Camera, Match, MeshData, Surroundings } from "cuelock-engine";
import type { Engine } from "../engine";
import { LayeredScene, noMesh } from "./layered_scene";

/** Draws a match's table in the viewer. */
export class TableScene {
  readonly canvas: HTMLCanvasElement;
  readonly #scene: LayeredScene;

  /** With no room, all but the table is transparent. Throws if the browser has no WebGL 2. */
  constructor(
    private readonly engine: Engine,
    private readonly withRoom: boolean,
  ) {
    this.#scene = new LayeredScene(engine.ballNumbers());
    this.#scene.camera.near = 0.3;
    this.#scene.showRoom(false);
    this.canvas = this.#scene.renderer.domElement;
  }

  setTable(match: Match): void {
    this.#scene.setLight(match.lighting(), true, this.engine.floorDepth);
    for (const part of ["table", "markings", "lamps", "ball", "shadow", "cue", "skittle"] as const)
      this.#scene.setMesh(part, match.mesh(this.engine.TablePart[part]));
  }

  setSurroundings(surroundings: Surroundings): void {
    this.#scene.setSurroundings(surroundings);
    this.#scene.showRoom(this.withRoom);
  }

  setPaths(paths: MeshData = noMesh): void {
    this.#scene.setMesh("paths", paths);
  }

  /** Draws the balls where `match.pose` has put them. The size is in the canvas's own pixels. */
  draw(match: Match, camera: Camera, width: number, height: number): void {
    for (const layer of ["ball", "shadow", "skittle", "cue"] as const) this.#scene.setCopies(layer, match.copies(this.engine.Copies[`${layer}s`]));
    this.#scene.draw(camera, width, height);
  }
}
