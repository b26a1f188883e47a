// WebXR's poses and buttons, as the game takes them.
import type { ControllerState, RoomPose, TrackedPose } from "cuelock-game";

const lost: TrackedPose = { pose: { position: { x: 0, y: 0, z: 0 }, orientation: { x: 0, y: 0, z: 0, w: 1 } }, known: false, tracked: false };
/** The places of the "xr-standard" mapping. */
const [trigger, squeeze, touchpad, stickClick, lowerButton, upperButton] = [0, 1, 2, 3, 4, 5];

export function roomPose({ position: { x, y, z }, orientation }: XRRigidTransform): RoomPose {
  return { position: { x, y, z }, orientation: { x: orientation.x, y: orientation.y, z: orientation.z, w: orientation.w } };
}

/** Some runtimes call every position an estimate. That says nothing until one has been called measured. */
let tellsEstimates = false;

export function trackedPose(pose: XRPose | null | undefined): TrackedPose {
  return pose ? { pose: roomPose(pose.transform), known: true, tracked: !(pose.emulatedPosition && tellsEstimates) } : lost;
}

export function controllerOf(session: XRSession, hand: XRHandedness): XRInputSource | undefined {
  return [...session.inputSources].find(({ handedness }) => handedness === hand);
}

export function controllerState(frame: XRFrame, room: XRReferenceSpace, hand: XRHandedness): ControllerState {
  const source = controllerOf(frame.session, hand);
  const pad = frame.session.visibilityState === "visible" ? source?.gamepad : undefined;
  const isDown = (button: number): boolean => pad?.buttons[button]?.pressed ?? false;
  const [padX = 0, padY = 0, stickX, stickY = 0] = pad?.axes ?? [];
  // With no stick, a click at the touchpad's edge is a push, and one at its centre is the lower button.
  const atEdge = Math.hypot(padX, padY) > 0.5;
  const padPush = isDown(touchpad) && atEdge ? { x: padX, y: -padY } : { x: 0, y: 0 };
  const grip = source?.gripSpace && frame.getPose(source.gripSpace, room);
  tellsEstimates ||= grip?.emulatedPosition === false;
  return {
    grip: trackedPose(grip),
    aim: trackedPose(source && frame.getPose(source.targetRaySpace, room)),
    trigger: pad?.buttons[trigger]?.value ?? 0,
    squeeze: pad?.buttons[squeeze]?.value ?? 0,
    stick: stickX === undefined ? padPush : { x: stickX, y: -stickY },
    primary: isDown(lowerButton) || (isDown(touchpad) && !atEdge),
    secondary: isDown(upperButton),
    menu: isDown(stickClick),
    asleep: !pad,
  };
}
