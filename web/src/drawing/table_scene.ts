import type { Camera, Match, MeshData, Surroundings } from "cuelock-engine";
import { type IUniform, Mesh, PerspectiveCamera, type RawShaderMaterial, Scene, type Texture, Vector3, WebGLRenderer } from "three";
import type { Engine } from "../engine";
import { CopiedGeometry, greyTexture, textureOf } from "./buffers";
import { materialOf, type Shader } from "./materials";

/** In the order of drawing: what is nearest first, so that little is shaded twice, and then what lets things show through. */
const layers = {
  ball: "ball", cue: "surface", skittle: "surface", table: "surface", lamps: "room", room: "room",
  markings: "film", shadow: "shadow", paths: "film",
} as const satisfies Record<string, Shader>;
type Layer = keyof typeof layers;

const mostCopies = 160;
const nothing: MeshData = { vertices: new Float32Array(), indices: new Uint32Array() };

/** Draws a match's table with three.js. Its world is the table's own: metres, with z up from the cloth. */
export class TableScene {
  readonly canvas: HTMLCanvasElement;
  readonly #renderer: WebGLRenderer;
  readonly #scene = new Scene();
  readonly #camera = new PerspectiveCamera(36, 1, 0.3, 40);
  readonly #meshes: Record<Layer, Mesh<CopiedGeometry, RawShaderMaterial>>;
  readonly #textures: Record<"numbers" | "patterns" | "panorama", IUniform<Texture>>;
  readonly #light: Record<string, IUniform<Vector3>> = {};

  /** With no room, all but the table is transparent. Throws if the browser has no WebGL 2. */
  constructor(
    private readonly engine: Engine,
    private readonly withRoom: boolean,
  ) {
    this.#renderer = new WebGLRenderer({ antialias: true, alpha: true });
    this.#renderer.sortObjects = false;
    this.canvas = this.#renderer.domElement;
    this.#textures = {
      numbers: { value: textureOf(engine.ballNumbers(), "none") },
      patterns: { value: greyTexture(128) },
      panorama: { value: greyTexture(30) },
    };
    const entries = Object.entries(layers).map(([layer, shader]) => {
      const mesh = new Mesh(new CopiedGeometry(nothing), materialOf(shader, { ...this.#textures }));
      Object.assign(mesh, { frustumCulled: false, visible: false });
      this.#scene.add(mesh);
      return [layer, mesh] as const;
    });
    this.#meshes = Object.fromEntries(entries) as Record<Layer, Mesh<CopiedGeometry, RawShaderMaterial>>;
  }

  setTable(match: Match): void {
    for (const [name, { x, y, z }] of Object.entries(match.lighting())) (this.#light[name] ??= { value: new Vector3() }).value.set(x, y, z);
    for (const mesh of Object.values(this.#meshes)) Object.assign(mesh.material.uniforms, this.#light);
    for (const part of ["table", "markings", "ball", "shadow", "cue", "skittle"] as const)
      this.#replace(part, match.mesh(this.engine.TablePart[part]));
    this.#replace("lamps", this.#meshes.room.visible ? match.mesh(this.engine.TablePart.lamps) : nothing);
  }

  /** The table is drawn plainly until these have come. */
  setSurroundings(match: Match, { room, floorDepth, panorama, patterns }: Surroundings): void {
    this.#textures.panorama.value.dispose();
    this.#textures.panorama.value = textureOf(panorama, "across");
    this.#textures.patterns.value.dispose();
    this.#textures.patterns.value = textureOf(patterns, "both");
    if (!this.withRoom) return;
    this.#replace("room", room);
    this.#replace("lamps", match.mesh(this.engine.TablePart.lamps));
    this.#meshes.room.position.z = -floorDepth;
  }

  setPaths(paths: MeshData = nothing): void {
    this.#replace("paths", paths);
  }

  /** Draws the balls where `match.pose` has put them. The size is in the canvas's own pixels. */
  draw(match: Match, { eye, turn, lensDeg }: Camera, width: number, height: number): void {
    const { Copies } = this.engine;
    this.#meshes.ball.geometry.place(match.copies(Copies.balls));
    this.#meshes.shadow.geometry.place(match.copies(Copies.shadows));
    this.#meshes.skittle.geometry.place(match.copies(Copies.skittles));
    this.#meshes.cue.geometry.place(match.copies(Copies.cues));
    if (width !== this.canvas.width || height !== this.canvas.height) this.#renderer.setSize(width, height, false);
    this.#camera.position.set(eye.x, eye.y, eye.z);
    this.#camera.quaternion.set(turn.x, turn.y, turn.z, turn.w);
    Object.assign(this.#camera, { fov: lensDeg, aspect: width / height }).updateProjectionMatrix();
    this.#renderer.render(this.#scene, this.#camera);
  }

  #replace(layer: Layer, data: MeshData): void {
    const mesh = this.#meshes[layer];
    mesh.geometry.dispose();
    mesh.geometry = new CopiedGeometry(data, mostCopies);
    mesh.visible = data.indices.length > 0;
  }
}
