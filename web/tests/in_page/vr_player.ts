// A scripted player in an emulated Quest, who does everything with its head and controllers.
import { metaQuest3, XRDevice, XRFrame } from "iwer";
import { Matrix4, Quaternion, Vector3 } from "three";
import "./probe";

type Hand = "left" | "right";
const up = new Vector3(0, 0, 1);
const hertz = 72;
/** The game's usual settings. */
const gripToTip = 1.1;
const ballAndTip = 0.028575 + 0.006;

export class VrPlayer {
  readonly device: XRDevice;
  timeMs = 0;
  readonly pulses: { value: number; duration: number }[] = [];

  constructor() {
    // The grip is then where the ray starts.
    const config = structuredClone(metaQuest3);
    for (const hand of Object.values(config.controllerConfig?.layout ?? {})) hand.gripOffsetMatrix = new Float32Array(new Matrix4().elements);
    this.device = new XRDevice(config, { stereoEnabled: true });
    this.device.installRuntime({ forceInstall: true });
    // However slowly the frames are drawn here, they are a headset's to the game.
    const times = new WeakMap<object, number>();
    const nextMs = (): number => (this.timeMs += 1000 / hertz);
    Object.defineProperty(XRFrame.prototype, "predictedDisplayTime", {
      get(this: object) {
        if (!times.has(this)) times.set(this, nextMs());
        return times.get(this);
      },
    });
    for (const motor of this.device.controllers.right?.inputSource.gamepad?.hapticActuators ?? [])
      motor.pulse = (value, duration) => Promise.resolve(this.pulses.push({ value, duration }) > 0);
  }

  async frames(count: number): Promise<void> {
    for (let left = count; left > 0; left--) await new Promise(requestAnimationFrame);
  }

  async tap(hand: Hand, button: string): Promise<void> {
    for (const level of [1, 0]) {
      this.device.controllers[hand]?.updateButtonValue(button, level);
      await this.frames(2);
    }
  }

  async push(hand: Hand, x: number, y: number, frames = 2): Promise<void> {
    this.device.controllers[hand]?.updateAxes("thumbstick", x, -y);
    await this.frames(frames);
    this.device.controllers[hand]?.updateAxes("thumbstick", 0, 0);
    await this.frames(2);
  }

  /** In table coordinates. */
  head(): Vector3 {
    return new Vector3().copy(this.device.position).applyMatrix4(this.#room());
  }

  async look(from: Vector3, at: Vector3): Promise<void> {
    this.#hold(this.device, from, at);
    await this.frames(2);
  }

  /** Points the ray at a button of the menu or the board, and pulls the trigger. */
  async click(button: Element): Promise<void> {
    await this.frames(3);
    const sheet = button.closest("#menu-sheet, #board-sheet") ?? button;
    const mesh = window.probe.object(sheet.id);
    const [box, whole] = [button.getBoundingClientRect(), sheet.getBoundingClientRect()];
    const onSheet = new Vector3(box.x + box.width / 2 - whole.x - whole.width / 2, whole.y + whole.height / 2 - box.y - box.height / 2, 0);
    await this.look(this.head(), mesh.position);
    await this.#pointAndPull(mesh.localToWorld(onSheet));
  }

  putBall(x: number, y: number): Promise<void> {
    return this.#pointAndPull(new Vector3(x, y, 0.028575));
  }

  /** Lays a real cue along the ghost that is drawn. */
  async fitRealCue(): Promise<void> {
    const tip = window.probe.placeOf("cue", 0);
    const axis = window.probe.columnOf("cue", 0, 0);
    this.#hold(this.device.controllers.right, tip.clone().addScaledVector(axis, -gripToTip - 0.006), tip);
    await this.tap("left", "trigger");
  }

  /** At the second ball that is drawn, or up the table. Its speed is the tip's, at its highest as it meets the ball. */
  async stroke(speed: number, realCue: boolean, upTheTable: boolean): Promise<void> {
    const ball = window.probe.placeOf("ball", 0);
    const axis = (upTheTable ? new Vector3(1, 0, 0) : window.probe.placeOf("ball", 1).sub(ball)).setZ(0).normalize().setZ(-0.15).normalize();
    const along = (distance: number): Vector3 => ball.clone().addScaledVector(axis, distance - ballAndTip);
    const { left, right } = this.device.controllers;
    const backswing = Math.min(0.2, 0.08 * speed);
    await this.look(along(-0.75).addScaledVector(up, 0.2), ball);
    this.#hold(left, along(-0.25), ball);
    this.#hold(right, along(-backswing - gripToTip), ball);
    await this.frames(10);
    if (!realCue) right?.updateButtonValue("trigger", 1);
    await this.frames(7);
    for (let angle = 0; angle < 2.8; angle += speed / backswing / hertz) {
      this.#hold(right, along(-backswing * Math.cos(angle) - gripToTip), along(1));
      await this.frames(1);
    }
    right?.updateButtonValue("trigger", 0);
    await this.frames(3);
    // Out of the way of the next shot.
    this.#hold(right, this.head().addScaledVector(up, 0.3), ball.clone().addScaledVector(up, 2));
  }

  #room(): Matrix4 {
    return window.probe.object("player's room").matrixWorld;
  }

  #hold(part: Pick<XRDevice, "position" | "quaternion"> | undefined, from: Vector3, at: Vector3): void {
    const [position, turn] = [new Vector3(), new Quaternion()];
    this.#room().clone().invert().multiply(new Matrix4().lookAt(from, at, up).setPosition(from)).decompose(position, turn, new Vector3());
    part?.position.set(position.x, position.y, position.z);
    part?.quaternion.set(turn.x, turn.y, turn.z, turn.w);
  }

  async #pointAndPull(target: Vector3): Promise<void> {
    this.#hold(this.device.controllers.right, this.head().addScaledVector(up, -0.3), target);
    await this.frames(2);
    await this.tap("right", "trigger");
  }
}

declare global {
  interface Window {
    player: VrPlayer;
  }
}
window.player = new VrPlayer();
