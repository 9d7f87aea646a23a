import { RADIANS_PER_DEGREE } from '../../scene/math.js';

export const MOST_WAVES = 16;
const GRAVITY = 9.81;
/** At 1 a crest is a cusp, and past it the surface folds over itself. */
const STEEPEST = 0.92;
const NEWTON_STEPS = 12;

/** Amplitude, wavelength and heading, then perhaps speed and steepness. */
export type WaveTerms = readonly number[];

export interface Wave {
  /** The unit direction of travel. */
  x: number;
  z: number;
  /** Radians for each metre, and for each second. */
  wavenumber: number;
  frequency: number;
  amplitude: number;
  /** How far the water moves to and fro, which gathers it under the crests (Gerstner, 1802). */
  sway: number;
}

export function toWaves(list: readonly WaveTerms[], scale: number): Wave[] {
  const steepness = list.reduce((sum, terms) => sum + (terms[4] ?? 0), 0);
  const eased = Math.min(scale, 1, STEEPEST / steepness);
  return list.map(([amplitude, wavelength, heading, speed, steep = 0]) => {
    const wavenumber = (2 * Math.PI) / wavelength;
    return {
      x: Math.sin(heading * RADIANS_PER_DEGREE),
      z: Math.cos(heading * RADIANS_PER_DEGREE),
      wavenumber,
      frequency: speed * wavenumber || (speed === 0 ? 0 : Math.sqrt(GRAVITY * wavenumber)),
      amplitude: amplitude * scale,
      sway: amplitude && (steep * eased) / wavenumber,
    };
  });
}

export const phaseAt = (wave: Wave, x: number, z: number, time: number): number =>
  wave.wavenumber * (wave.x * x + wave.z * z) - wave.frequency * time;

/** The surface's height over a point. Waves move water sideways, so Newton's method first finds which is there now. */
export function heightAt(waves: readonly Wave[], x: number, z: number, time: number): number {
  let restX = x;
  let restZ = z;
  for (let step = 0; ; step++) {
    let height = 0;
    let missX = restX - x;
    let missZ = restZ - z;
    let xx = 1;
    let xz = 0;
    let zz = 1;
    let reach = 0;
    for (const wave of waves) {
      const phase = phaseAt(wave, restX, restZ, time);
      const squeeze = wave.sway * wave.wavenumber * Math.sin(phase);
      height += wave.amplitude * Math.sin(phase);
      missX += wave.x * wave.sway * Math.cos(phase);
      missZ += wave.z * wave.sway * Math.cos(phase);
      xx -= wave.x * wave.x * squeeze;
      xz -= wave.x * wave.z * squeeze;
      zz -= wave.z * wave.z * squeeze;
      reach += wave.sway;
    }
    if (step === NEWTON_STEPS || Math.hypot(missX, missZ) <= reach * 1e-6) return height;
    const stepX = (zz * missX - xz * missZ) / (xx * zz - xz * xz);
    const stepZ = (xx * missZ - xz * missX) / (xx * zz - xz * xz);
    // Near a sharp crest a full step overshoots, so each may be only so long, and ever less.
    const share = Math.min(1, (reach * 0.7 ** step) / Math.hypot(stepX, stepZ));
    restX -= stepX * share;
    restZ -= stepZ * share;
  }
}
