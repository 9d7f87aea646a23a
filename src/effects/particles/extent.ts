import { emptyBounds, type Bounds } from '../../scene/bounds.js';
import { meanOf, type Settings } from './settings.js';

const STEPS = 16;

/** The box in which a steady emitter's particles fly, in its own axes. The flight is that of `particle.vert.glsl`. */
export function extentOf(settings: Settings): Bounds {
  const { life, speed, size, sizeOverLife, direction, spread, gravity, wind, drag, emitter, emitterSize } = settings;
  const bounds = emptyBounds();
  // The last of a life is often too faint to see, and few are both the fastest and on the cone's rim.
  const seen = meanOf(life) * (settings.colors[settings.colors.length - 1].color[3] ? 1 : 0.85);
  const speeds = speed.map((term) => term + (meanOf(speed) - term) / 5);
  for (let step = 0; step <= STEPS; step++) {
    const age = (seen * step) / STEPS;
    const coasted = drag > 1e-4 ? (1 - Math.exp(-drag * age)) / drag : age;
    const fallen = drag > 1e-4 ? (age - coasted) / drag : (age * age) / 2;
    const growth = sizeOverLife[Math.round(((sizeOverLife.length - 1) * step) / STEPS)];
    const radius = settings.inPixels ? 0 : meanOf(size) * growth * 0.4;
    for (let axis = 0; axis < 3; axis++) {
      const flat = emitter === 'point' || (emitter === 'disc' && axis === 1);
      const margin = radius + (flat ? 0 : emitterSize[axis] / 2) + settings.turbulence * (age / (2 + age));
      const carried = gravity[axis] * fallen + wind[axis] * age;
      const reach = (sign: number) => {
        const most = Math.cos(Math.max(Math.acos(sign * direction[axis]) - spread, 0));
        return Math.max(most * speeds[0], most * speeds[1]) * coasted + margin;
      };
      bounds.min[axis] = Math.min(bounds.min[axis], carried - reach(-1));
      bounds.max[axis] = Math.max(bounds.max[axis], carried + reach(1));
    }
  }
  // A flame is tall, and stands on its place.
  if (settings.shape === 'flame' && !settings.inPixels) bounds.max[1] += size[1] * 0.6;
  return bounds;
}
