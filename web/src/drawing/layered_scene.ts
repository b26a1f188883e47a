import type { Camera, Lighting, MeshData, PictureData, Surroundings } from "cuelock-engine";
import { Group, type IUniform, Mesh, PerspectiveCamera, type RawShaderMaterial, Scene, type Texture, Vector3, WebGLRenderer } from "three";
import { CopiedGeometry, greyTexture, textureOf } from "./buffers";
import { type Finish, materialOf } from "./materials";

/** In the order of drawing: what is nearest first, so that little is shaded twice, and then what lets things show through. */
const finishes = {
  ball: "ball", cue: "surface", prop: "surface", skittle: "surface", table: "surface", lamps: "room", room: "room",
  markings: "film", forbidden: "film", shadow: "shadow", paths: "film", ghost: "ghost", person: "fading",
} as const satisfies Record<string, Finish>;
type Kind = keyof typeof finishes;
/** There may be many props and parts of people, each with a number. */
export type Layer = Kind | `${Kind} ${number}`;

/** As scene::TableStage has it. */
const mostCopies = 160;
export const noMesh: MeshData = { vertices: new Float32Array(), indices: new Uint32Array() };

interface Drawn {
  mesh: Mesh<CopiedGeometry, RawShaderMaterial>;
  /** With none given, there is one where the mesh itself is. */
  copies?: Float32Array;
}

/** Draws the engine's meshes with three.js. Its world is the table's own: metres, with z up from the cloth. */
export class LayeredScene {
  readonly renderer = new WebGLRenderer({ antialias: true, alpha: true });
  readonly world = new Scene();
  readonly camera = new PerspectiveCamera(36, 1, 0.04, 60);
  /** Whether anything has been set since the last drawing. */
  changed = true;
  readonly #groups = {} as Record<Kind, Group>;
  readonly #layers = new Map<Layer, Drawn>();
  readonly #textures: Record<"numbers" | "patterns" | "panorama", IUniform<Texture>>;
  readonly #light = Object.fromEntries(
    ["lamps", "lampShape", "lampColour", "ambient", "cloth", "frame", "room"].map((name) => [name, { value: new Vector3() }]),
  ) as Record<keyof Lighting, IUniform<Vector3>>;
  readonly #detailed = { value: true };
  readonly #rods = { value: new Float32Array(16) };

  /** Throws if the browser has no WebGL 2. */
  constructor(ballNumbers: PictureData) {
    this.renderer.sortObjects = false;
    this.#textures = {
      numbers: { value: textureOf(ballNumbers, "none") },
      patterns: { value: greyTexture(128) },
      panorama: { value: greyTexture(30) },
    };
    for (const kind of Object.keys(finishes) as Kind[]) this.world.add((this.#groups[kind] = new Group()));
    this.renderer.domElement.addEventListener("webglcontextrestored", () => (this.changed = true));
  }

  setMesh(layer: Layer, data: MeshData): void {
    const drawn = this.#drawn(layer);
    drawn.mesh.geometry.dispose();
    drawn.mesh.geometry = new CopiedGeometry(data, layer === "paths" ? 1 : mostCopies);
    this.#place(drawn);
  }

  setCopies(layer: Layer, copies: Float32Array): void {
    this.#place(Object.assign(this.#drawn(layer), { copies }));
  }

  setLight(lighting: Lighting, detailed: boolean, floorDepth: number): void {
    for (const [name, { value }] of Object.entries(this.#light)) value.copy(lighting[name as keyof Lighting]);
    this.#detailed.value = detailed;
    this.#groups.room.position.z = -floorDepth;
    this.changed = true;
  }

  /** The ends of the two rods whose shadows fall on the table, as the columns of a matrix. */
  setRods(rods: Float32Array): void {
    this.#rods.value.set(rods);
    this.changed = true;
  }

  /** The table is drawn plainly until these have come. */
  setSurroundings({ room, panorama, patterns }: Surroundings): void {
    this.#textures.panorama.value.dispose();
    this.#textures.panorama.value = textureOf(panorama, "across");
    this.#textures.patterns.value.dispose();
    this.#textures.patterns.value = textureOf(patterns, "both");
    this.setMesh("room", room);
  }

  /** With no room, all but the table is transparent. */
  showRoom(shown: boolean): void {
    this.#groups.room.visible = this.#groups.lamps.visible = shown;
  }

  /** The size is in the canvas's own pixels. */
  draw({ eye, turn, lensDeg }: Camera, width: number, height: number): void {
    const canvas = this.renderer.domElement;
    if (width !== canvas.width || height !== canvas.height) this.renderer.setSize(width, height, false);
    this.camera.position.copy(eye);
    this.camera.quaternion.set(turn.x, turn.y, turn.z, turn.w);
    Object.assign(this.camera, { fov: lensDeg, aspect: width / height }).updateProjectionMatrix();
    this.render();
  }

  render(): void {
    this.renderer.render(this.world, this.camera);
    this.changed = false;
  }

  #place({ mesh, copies }: Drawn): void {
    if (copies) mesh.geometry.place(copies);
    mesh.visible = mesh.geometry.instanceCount > 0 && (mesh.geometry.index?.count ?? 0) > 0;
    this.changed = true;
  }

  #drawn(layer: Layer): Drawn {
    const known = this.#layers.get(layer);
    if (known) return known;
    const kind = layer.split(" ")[0] as Kind;
    const rods = kind === "table" ? this.#rods : { value: new Float32Array(16) };
    const material = materialOf(finishes[kind], { ...this.#textures, ...this.#light, detailed: this.#detailed, rods });
    const drawn = { mesh: Object.assign(new Mesh(new CopiedGeometry(noMesh), material), { name: layer, frustumCulled: false }) };
    this.#groups[kind].add(drawn.mesh);
    this.#layers.set(layer, drawn);
    return drawn;
  }
}
