import type { Frame, Vec2 } from "cuelock-game";
import { CanvasTexture, Mesh, MeshBasicMaterial, type Object3D, PlaneGeometry, SRGBColorSpace, type WebGLRenderer } from "three";
import { ClockFace } from "./clock_face";
import { paint } from "./painter";

/** Something on a sheet, in its pixels. */
export interface Spot {
  element: HTMLElement;
  box: DOMRect;
}

const leastTextShare = 0.5;

export function placeAt(object: Object3D, { position, turn }: Frame): void {
  object.position.copy(position);
  object.quaternion.set(turn.x, turn.y, turn.z, turn.w);
}

function holds({ box }: Spot, { x, y }: Vec2): boolean {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

/** An element of the page, as a picture that floats in the room. It is painted only when it has changed. */
export class Sheet {
  readonly size: Vec2;
  readonly mesh: Mesh<PlaneGeometry, MeshBasicMaterial>;
  stale = true;
  readonly #canvas = document.createElement("canvas");
  readonly #texture = Object.assign(new CanvasTexture(this.#canvas), { colorSpace: SRGBColorSpace, anisotropy: 4 });
  /** These two move without a new painting. */
  readonly #highlight = this.#patch(0xffffff, 0.16);
  readonly #played = this.#patch(0xe9bc62, 1);
  #cards: Spot[] = [];
  #controls: Spot[] = [];
  #clocks: ClockFace[] = [];
  #painting?: ReturnType<typeof setTimeout>;

  /** `detail` is the texels to each pixel, along each side. */
  constructor(
    readonly element: HTMLElement,
    private readonly detail: number,
    private readonly renderer: WebGLRenderer,
  ) {
    this.size = { x: element.offsetWidth, y: element.offsetHeight };
    Object.assign(this.#canvas, { width: detail * this.size.x, height: detail * this.size.y });
    const material = new MeshBasicMaterial({ map: this.#texture, transparent: true, alphaTest: 0.02 });
    this.mesh = Object.assign(new Mesh(new PlaneGeometry(this.size.x, this.size.y), material), { name: element.id, visible: false });
    this.mesh.add(this.#highlight, this.#played);
  }

  covers(place: Vec2): boolean {
    return this.#cards.some((card) => holds(card, place));
  }

  controlAt(place: Vec2): Spot | undefined {
    return this.#controls.find((control) => holds(control, place));
  }

  highlight(spot: Spot | undefined): void {
    this.#cover(this.#highlight, spot?.box);
  }

  show(visible: boolean, frame: Frame, metresAPixel: number, replayShare: number): void {
    // One that comes into sight waits until it no longer shows what it last did.
    this.mesh.visible = visible && (this.mesh.visible || !this.stale);
    if (!visible) return;
    placeAt(this.mesh, frame);
    this.mesh.scale.setScalar(metresAPixel);
    // Painting takes longer than all the rest of a frame, so it waits until this one has been handed to the headset.
    if (this.stale) this.#painting ??= setTimeout(() => { this.#paint(); });
    for (const clock of this.#clocks) clock.follow();
    const track = this.#controls.find(({ element }) => element.dataset.do === "seek")?.box;
    this.#cover(this.#played, track && new DOMRect(track.x, track.y + 0.4 * track.height, Math.max(1, replayShare * track.width), 0.2 * track.height));
  }

  dispose(): void {
    clearTimeout(this.#painting);
    for (const part of [this.#texture, ...this.#clocks]) part.dispose();
    for (const { geometry, material } of [this.mesh, this.#highlight, this.#played]) for (const part of [geometry, material]) part.dispose();
  }

  #patch(color: number, opacity: number): Mesh<PlaneGeometry, MeshBasicMaterial> {
    return Object.assign(new Mesh(new PlaneGeometry(), new MeshBasicMaterial({ color, opacity, transparent: true, depthWrite: false })), { visible: false });
  }

  #cover(patch: Mesh, box: DOMRect | undefined): void {
    patch.visible = box !== undefined;
    patch.scale.set(box?.width ?? 1, box?.height ?? 1, 1);
    if (box) patch.position.set(box.x + (box.width - this.size.x) / 2, (this.size.y - box.height) / 2 - box.y, 2);
  }

  /** A ray cannot scroll, so what is too long is made smaller. */
  #fit(): void {
    const card = this.element;
    const height = (): number => [...card.children].reduce((sum, child) => sum + child.scrollHeight, 0);
    if (card.style.getPropertyValue("--fit") !== "") card.style.removeProperty("--fit");
    for (let share = 0.92; height() > this.size.y && share > leastTextShare; share *= 0.92) card.style.setProperty("--fit", String(share));
  }

  #paint(): void {
    this.stale = false;
    this.#painting = undefined;
    this.#fit();
    const canvas = this.#canvas.getContext("2d");
    if (canvas === null) return;
    const origin = this.element.getBoundingClientRect();
    canvas.reset();
    canvas.setTransform(this.detail, 0, 0, this.detail, -this.detail * origin.x, -this.detail * origin.y);
    paint(this.element, canvas);
    this.#texture.needsUpdate = true;
    this.renderer.initTexture(this.#texture);
    const spots = (selector: string): Spot[] =>
      [...this.element.querySelectorAll<HTMLElement>(selector)].map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return { element, box: new DOMRect(x - origin.x, y - origin.y, width, height) };
      });
    this.#cards = spots("#menu, #score, #replay, #shortcuts");
    this.#controls = spots("[data-do]");
    for (const clock of this.#clocks) clock.dispose();
    this.#clocks = spots("[data-clock]").filter(({ box }) => box.width > 0).map(({ element, box }) => {
      const clock = new ClockFace(element, box);
      this.#cover(clock.mesh, box);
      this.mesh.add(clock.mesh);
      return clock;
    });
  }
}
