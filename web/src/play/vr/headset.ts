import type { Game, HeadsetFacts, PageState } from "cuelock-game";
import { Group } from "three";
import type { LayeredScene } from "../../drawing/layered_scene";
import { element } from "../elements";
import type { Hud } from "../hud";
import { RayMouse } from "./ray_mouse";
import { placeAt, Sheet } from "./sheet";
import { controllerOf, controllerState, roomPose, trackedPose } from "./tracking";

interface Listener {
  /** It must call `work`, which plays and draws the frame. */
  onFrame(work: () => PageState): void;
  onEnd(): void;
}

async function supports(mode: XRSessionMode): Promise<boolean> {
  // A page's policy may forbid the question.
  return (await navigator.xr?.isSessionSupported(mode).catch(() => false)) ?? false;
}

export function hasHeadset(): Promise<boolean> {
  return supports("immersive-vr");
}

/** A WebXR session. vrclient/browser/wasm/page_headset.hpp uses its public members. */
export class Headset {
  readonly menu: Sheet;
  readonly board: Sheet;
  readonly mouse: RayMouse;
  readonly #room = Object.assign(new Group(), { name: "player's room" });
  #busyS = 0;
  #ending = false;
  #afterEnd?: () => void;

  /** Call it soon after a click. Passthrough costs a headset a share of its GPU, so it is on only when it is wanted. */
  static async enter(game: Game, scene: LayeredScene, hud: Hud, listener: Listener): Promise<Headset> {
    const { passthrough, renderScale } = game.state();
    const offersPassthrough = await supports("immersive-ar");
    const mode = passthrough && offersPassthrough ? "immersive-ar" : "immersive-vr";
    const session = await navigator.xr?.requestSession(mode, { requiredFeatures: ["local-floor"] });
    if (session === undefined) throw new Error("this browser has no WebXR");
    const { xr } = scene.renderer;
    try {
      xr.setFramebufferScaleFactor(renderScale);
      await Promise.all([xr.setSession(session), document.fonts.load("1em 'Material Icons'")]);
    } catch (error) {
      await session.end();
      throw error;
    }
    element("game").classList.add("vr");
    return new Headset(session, offersPassthrough, game, scene, hud, listener);
  }

  private constructor(
    private readonly session: XRSession,
    readonly offersPassthrough: boolean,
    private readonly game: Game,
    private readonly scene: LayeredScene,
    private readonly hud: Hud,
    listener: Listener,
  ) {
    this.menu = new Sheet(element("menu-sheet"), 1.25, scene.renderer);
    this.board = new Sheet(element("board-sheet"), 1, scene.renderer);
    this.mouse = new RayMouse(game, hud);
    const { xr } = scene.renderer;
    xr.enabled = true;
    xr.setFoveation(0.5);
    scene.world.add(this.#room.add(scene.camera), this.menu.mesh, this.board.mesh);
    hud.onChange = (panel) => { (this.menu.element.contains(panel) ? this.menu : this.board).stale = true; };
    game.enterVr(this);
    const room = xr.getReferenceSpace();
    room?.addEventListener("reset", ({ transform }) => { game.recentre(transform ? roomPose(transform) : undefined); });
    xr.setAnimationLoop((timeMs, frame) => {
      if (room) listener.onFrame(() => this.#frame(frame, room, timeMs));
    });
    session.addEventListener("end", () => {
      this.#ended();
      listener.onEnd();
      this.#afterEnd?.();
    });
  }

  end(then?: () => void): void {
    if (this.#ending) return;
    this.#ending = true;
    this.#afterEnd = then;
    this.session.end().catch(reportError);
  }

  pulse(hand: XRHandedness, amplitude: number, seconds: number): void {
    // Not every controller has one.
    const motors = (controllerOf(this.session, hand)?.gamepad as Partial<Gamepad> | undefined)?.hapticActuators;
    motors?.[0]?.pulse(amplitude, 1000 * seconds).catch(() => undefined);
  }

  facts(): HeadsetFacts {
    const graphics = this.scene.renderer.getContext();
    const eye = this.scene.renderer.xr.getCamera().cameras.at(0)?.viewport;
    const profileOf = (hand: XRHandedness): string => controllerOf(this.session, hand)?.profiles[0] ?? "";
    return {
      runtime: "WebXR", system: navigator.userAgent, graphics: String(graphics.getParameter(graphics.RENDERER)),
      eyeWidth: eye?.z ?? 0, eyeHeight: eye?.w ?? 0, samples: Number(graphics.getParameter(graphics.SAMPLES)),
      leftProfile: profileOf("left"), rightProfile: profileOf("right"),
    };
  }

  #frame(frame: XRFrame, room: XRReferenceSpace, timeMs: number): PageState {
    const startMs = performance.now();
    const view = this.game.vrFrame({
      focused: this.session.visibilityState === "visible",
      // The poses are for this time. Older browsers give only the frame's own.
      time: ((frame as Partial<XRFrame>).predictedDisplayTime ?? timeMs) / 1000,
      period: 1 / (this.session.frameRate ?? Infinity),
      busy: this.#busyS,
      head: trackedPose(frame.getViewerPose(room)),
      left: controllerState(frame, room, "left"),
      right: controllerState(frame, room, "right"),
    });
    const state = this.game.state();
    placeAt(this.#room, view.seenFrom);
    this.#room.updateMatrixWorld();
    this.menu.show(view.menuOpen, view.menu, view.menuMetresAPixel, 0);
    this.board.show(!view.menuOpen && !view.overhead, view.board, view.boardMetresAPixel, state.replayShare);
    const seesThrough = state.passthrough && this.session.environmentBlendMode !== "opaque";
    this.scene.showRoom(!seesThrough && !view.overhead);
    this.scene.render();
    this.mouse.act();
    this.#busyS = (performance.now() - startMs) / 1000;
    return state;
  }

  #ended(): void {
    const { renderer, world, camera } = this.scene;
    renderer.xr.setAnimationLoop(null);
    renderer.xr.enabled = false;
    world.remove(this.#room, this.menu.mesh, this.board.mesh);
    camera.removeFromParent();
    for (const sheet of [this.menu, this.board]) sheet.dispose();
    this.scene.showRoom(true);
    this.mouse.release();
    this.hud.onChange = undefined;
    element("game").classList.remove("vr");
    this.game.leaveVr();
  }
}
