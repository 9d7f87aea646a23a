import type { Vec4 } from '../../scene/math.js';

export const EMITTERS = ['point', 'sphere', 'box', 'disc', 'view'] as const;
export const SHAPES = [
  'soft',
  'round',
  'square',
  'streak',
  'drop',
  'flame',
  'puff',
  'flake',
  'confetti',
  'star',
] as const;

/** How particles are born, move and look. Never change one: those already in flight keep theirs. */
export interface Settings {
  /** Births a second. */
  readonly rate: number;
  /** Each of these three is a least and a most. */
  readonly life: number[];
  readonly speed: number[];
  readonly size: number[];
  /** The size is in CSS pixels, not metres. */
  readonly inPixels: boolean;
  readonly sizeOverLife: number[];
  /** In sRGB, each with its place in a life, from 0 to 1. */
  readonly colors: { color: Vec4; at: number }[];
  /** Of unit length. */
  readonly direction: number[];
  /** Radians from `direction`. */
  readonly spread: number;
  readonly gravity: number[];
  readonly wind: number[];
  readonly drag: number;
  readonly turbulence: number;
  readonly emitter: (typeof EMITTERS)[number];
  readonly emitterSize: number[];
  readonly shape: (typeof SHAPES)[number];
  readonly blend: 'add' | 'alpha';
  readonly seed: number;
}

export const meanOf = ([least, most]: number[]): number => (least + most) / 2;

/** Embers outlive their flames by this factor, and nothing else outlives its `life`. */
export const EMBER_LIFE = 2;

export const longestLife = ({ life, shape }: Settings): number => life[1] * (shape === 'flame' ? EMBER_LIFE : 1);
