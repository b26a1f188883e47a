import { CanvasTexture, Mesh, MeshBasicMaterial, PlaneGeometry, SRGBColorSpace } from "three";
import { penOf } from "./painter";

/** A clock's figures, on a small picture of their own, so that a tick does not have a whole sheet painted and uploaded. */
export class ClockFace {
  readonly mesh: Mesh<PlaneGeometry, MeshBasicMaterial>;
  readonly #canvas = document.createElement("canvas").getContext("2d");
  readonly #texture = Object.assign(new CanvasTexture(this.#canvas?.canvas), { colorSpace: SRGBColorSpace });
  #shown?: string;

  constructor(
    private readonly element: HTMLElement,
    { width, height }: DOMRect,
  ) {
    this.mesh = new Mesh(new PlaneGeometry(), new MeshBasicMaterial({ map: this.#texture, transparent: true, depthWrite: false }));
    if (this.#canvas === null) return;
    Object.assign(this.#canvas.canvas, { width: Math.ceil(width), height: Math.ceil(height) });
    Object.assign(this.#canvas, penOf(getComputedStyle(element)), { textAlign: "center", textBaseline: "middle" });
  }

  follow(): void {
    if (this.#canvas === null || this.element.textContent === this.#shown) return;
    const { width, height } = this.#canvas.canvas;
    this.#shown = this.element.textContent;
    this.#canvas.clearRect(0, 0, width, height);
    this.#canvas.fillText(this.#shown, width / 2, 0.54 * height, width);
    this.#texture.needsUpdate = true;
  }

  /** Its material is not disposed of, since the last to be would take their program with it. */
  dispose(): void {
    for (const part of [this.#texture, this.mesh.geometry]) part.dispose();
    this.mesh.removeFromParent();
  }
}
