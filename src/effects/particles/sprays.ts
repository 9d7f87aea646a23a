import type { DrawState, Uniforms } from '../../gl/draw.js';
import { defineAll } from '../../gl/program.js';
import type { FrameShader } from '../../render/shader.js';
import { EMBER_LIFE, meanOf, type Settings } from './settings.js';

/** Settings as the shaders take them. */
export interface Spray {
  settings: Settings;
  /** How many of its particles there are for each birth. */
  share: number;
  corners: number;
  /** Flames or sparks, whose light is added. */
  burns: boolean;
  defines: string;
  uniforms: Uniforms;
  state: DrawState;
  /** By what else is switched on. */
  shaders: FrameShader[];
}

const STATES = { add: { blend: 'add', noDepthWrite: true }, alpha: { blend: 'alpha', noDepthWrite: true } } as const;
/** With more than this, vertices cost more than pixels, so a round particle is one triangle instead of two. */
const CROWD = 4000;
const EMBERS_PER_FLAME = 0.6;

const floats = (...terms: number[]) => new Float32Array(terms);

function sprayOf(settings: Settings, share: number): Spray {
  const { life, speed, size, sizeOverLife, colors, direction, gravity, wind, drag, turbulence, shape } = settings;
  const round = shape === 'soft' || shape === 'round';
  const corners = round && settings.rate * meanOf(life) > CROWD ? 3 : 6;
  return {
    settings,
    share,
    corners,
    burns: settings.blend === 'add' && (shape === 'flame' || shape === 'streak'),
    defines: defineAll({
      [shape.toUpperCase()]: true,
      [settings.emitter.toUpperCase()]: true,
      [settings.blend.toUpperCase()]: true,
      PIXELS: settings.inPixels,
      DRAG: drag > 0,
      TURBULENCE: turbulence > 0,
      COLORS: colors.length,
      SIZES: sizeOverLife.length,
    }),
    uniforms: {
      least: floats(life[0], speed[0], size[0]),
      most: floats(life[1], speed[1], size[1]),
      sizes: floats(...sizeOverLife),
      // Premultiplied, as in CSS gradients, so that `transparent` darkens nothing.
      colors: floats(
        ...colors.flatMap(({ color }) => color.map((term, channel) => (channel < 3 ? term * color[3] : term))),
      ),
      stops: floats(...colors.map(({ at }) => at)),
      cone: floats(...direction, 1 - Math.cos(settings.spread)),
      gravity: floats(...gravity),
      wind: floats(...wind),
      emitterSize: floats(...settings.emitterSize),
      drag,
      turbulence,
    },
    state: STATES[settings.blend],
    shaders: [],
  };
}

/** What flames throw off: few, small and bright, in the colours of the flames. */
function embersOf(flames: Settings): Settings {
  const { life, speed, size, colors } = flames;
  return {
    ...flames,
    shape: 'streak',
    life: [life[0], life[1] * EMBER_LIFE],
    speed: [speed[0] * 3, speed[1] * 2.6],
    size: [size[0] / 70, size[1] / 36],
    sizeOverLife: [0, 1, 1, 0.7, 0],
    colors: colors.map(({ color: [red, green, blue, alpha], at }) => ({
      color: [red, Math.min(green * 1.3, 1), blue, Math.min(alpha * 3, 1)],
      at,
    })),
    spread: flames.spread + 0.3,
    gravity: flames.gravity.map((term) => term / 12),
    turbulence: flames.turbulence * 2,
  };
}

const sprays = new WeakMap<Settings, Spray[]>();

export function spraysOf(settings: Settings): Spray[] {
  if (!sprays.has(settings)) {
    const embers = settings.shape === 'flame' ? [sprayOf(embersOf(settings), EMBERS_PER_FLAME)] : [];
    sprays.set(settings, [sprayOf(settings, 1), ...embers]);
  }
  return sprays.get(settings)!;
}
