// Lets a test see what the page has drawn, through the hook that three.js has for its inspector.
import { type Camera, type Mesh, type Object3D, Vector3, type WebGLRenderer } from "three";

export class Probe {
  world?: Object3D;
  camera?: Camera;
  drawings = 0;
  /** False leaves out the calls that draw, on which software takes a tenth of a second a frame. */
  shades = true;
  /** The most that one frame has had. */
  readonly most = { calls: 0, triangles: 0 };

  constructor() {
    const gl = WebGL2RenderingContext.prototype as unknown as Record<string, (...given: unknown[]) => void>;
    const shades = (): boolean => this.shades;
    for (const call of ["drawElements", "drawElementsInstanced"]) {
      const draw = gl[call];
      gl[call] = function (...given) { if (shades()) draw?.apply(this, given); };
    }
    const hook = new EventTarget();
    Object.assign(window, { __THREE_DEVTOOLS__: hook });
    hook.addEventListener("observe", (event) => {
      const renderer = (event as CustomEvent<Partial<WebGLRenderer>>).detail;
      const render = renderer.render?.bind(renderer);
      if (render === undefined) return;
      renderer.render = (world, camera) => {
        Object.assign(this, { world, camera, drawings: this.drawings + 1 });
        render(world, camera);
        for (const count of ["calls", "triangles"] as const) this.most[count] = Math.max(this.most[count], renderer.info?.render[count] ?? 0);
      };
    });
  }

  /** The page has its own copy of three.js, so its objects are not of the classes here. */
  isMesh(object: Object3D): object is Mesh {
    return "isMesh" in object;
  }

  object(name: string): Object3D {
    const found = this.world?.getObjectByName(name);
    if (found === undefined) throw new Error(`nothing called ${name} is drawn`);
    return found;
  }

  /** Of one copy of a mesh, in table coordinates. */
  placeOf(layer: string, index: number): Vector3 {
    return this.columnOf(layer, index, 3);
  }

  /** Of the matrix that places that copy. */
  columnOf(layer: string, index: number, column: number): Vector3 {
    const mesh = this.object(layer);
    const rows = this.isMesh(mesh) ? mesh.geometry.attributes : {};
    return new Vector3(...["ROW0", "ROW1", "ROW2"].map((row) => rows[row]?.getComponent(index, column) ?? NaN));
  }

  pixelOf(x: number, y: number): { x: number; y: number } {
    const seen = this.camera ? new Vector3(x, y, 0.0286).project(this.camera) : new Vector3();
    return { x: (innerWidth * (1 + seen.x)) / 2, y: (innerHeight * (1 - seen.y)) / 2 };
  }
}

declare global {
  interface Window {
    probe: Probe;
  }
}
window.probe = new Probe();
