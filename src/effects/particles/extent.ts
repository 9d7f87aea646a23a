import { emptyBounds, type Bounds } from '../../scene/bounds.js';
import type { Settings } from './settings.js';

const STEPS = 16;

/** The box in which a steady emitter's particles fly, in its own axes. The flight is that of `particle.vert.glsl`. */
export function extentOf(settings: Settings): Bounds {
  const { life, speed, size, sizeOverLife, direction, spread, gravity, wind, drag, emitter, emitterSize } = settings;
  const bounds = emptyBounds();
  for (let step = 0; step <= STEPS; step++) {
    const age = (life[1] * step) / STEPS;
    const coasted = drag > 1e-4 ? (1 - Math.exp(-drag * age)) / drag : age;
    const fallen = drag > 1e-4 ? (age - coasted) / drag : (age * age) / 2;
    const growth = sizeOverLife[Math.round(((sizeOverLife.length - 1) * step) / STEPS)];
    const radius = settings.inPixels ? 0 : (size[1] * growth) / 2;
    for (let axis = 0; axis < 3; axis++) {
      const flat = emitter === 'point' || (emitter === 'disc' && axis === 1);
      const margin = radius + (flat ? 0 : emitterSize[axis] / 2) + settings.turbulence * Math.tanh(age / 2);
      const carried = gravity[axis] * fallen + wind[axis] * age;
      const reach = (sign: number) => {
        const most = Math.cos(Math.max(Math.acos(sign * direction[axis]) - spread, 0));
        return Math.max(most * speed[0], most * speed[1]) * coasted + margin;
      };
      bounds.min[axis] = Math.min(bounds.min[axis], carried - reach(-1));
      bounds.max[axis] = Math.max(bounds.max[axis], carried + reach(1));
    }
  }
  return bounds;
}
