import { RADIANS_PER_DEGREE } from '../scene/math.js';
import type { ControlsHost } from './controls.js';
import { PHI, THETA } from './rig.js';

/** Less than this is the sensor's noise, which would keep a phone on a table drawing. */
const LEAST_DEGREES = 0.05;
/** Closer than this to straight up or down (as a sine), the heading jumps about, and is left alone. */
const STEEPEST = 0.995;

/** Where the back of the phone points, as theta and phi: W3C, "Device Orientation and Motion", worked example. */
function aimOf({ alpha, beta, gamma }: DeviceOrientationEvent): [number, number, number] {
  const [a, b, g] = [alpha!, beta!, gamma!].map((degrees) => degrees * RADIANS_PER_DEGREE);
  const up = -Math.cos(b) * Math.cos(g);
  const heading = a + Math.atan2(Math.sin(g), Math.sin(b) * Math.cos(g));
  return [heading / RADIANS_PER_DEGREE, 90 + Math.asin(up) / RADIANS_PER_DEGREE, up];
}

/** Makes the camera follow the phone, from whatever heading it has, until `signal` aborts. A drag adds to that. */
export function followPhone({ surface, rig }: Pick<ControlsHost, 'surface' | 'rig'>, signal: AbortSignal): void {
  let last: number[] | undefined;
  const follow = (event: DeviceOrientationEvent) => {
    // A computer with no sensor sends one event of nulls.
    if (event.beta === null) return;
    const [theta, phi, up] = aimOf(event);
    const [lastTheta, lastPhi] = last ?? [theta, rig.pose[PHI]];
    const turn = Math.abs(up) > STEEPEST ? 0 : theta - lastTheta - 360 * Math.round((theta - lastTheta) / 360);
    if (last && Math.hypot(turn, phi - lastPhi) < LEAST_DEGREES) return;
    last = [theta, phi];
    rig.nudge(THETA, turn, true);
    rig.nudge(PHI, phi - lastPhi, true);
  };
  addEventListener('deviceorientation', follow, { signal });

  // Safari sends nothing until it is asked, and may be asked only from a tap.
  const sensor = globalThis.DeviceOrientationEvent as { requestPermission?(): Promise<unknown> } | undefined;
  surface.addEventListener('click', () => last || sensor?.requestPermission?.().catch(() => {}), { signal });
}
