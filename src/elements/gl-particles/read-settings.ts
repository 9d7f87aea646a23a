import { meanOf, type Settings } from '../../effects/particles/settings.js';
import { clamp, RADIANS_PER_DEGREE } from '../../scene/math.js';
import { readColor } from '../core/colors.js';
import type { Tag } from '../core/tag.js';
import { shareOf, stopsOf, type ParticleValues } from './attributes.js';

/** An image keeps its own colours unless it is given others. */
const UNTINTED = 'white white 80% transparent';

/** Past these, float32 cannot tell a particle's age. */
const SHORTEST_LIFE_SECONDS = 1e-3;
const LONGEST_LIFE_SECONDS = 1e9;

const inOrder = (range: number[]) => [Math.min(...range), Math.max(...range)];

/** As in CSS, stops with no percentage share the room between those that have one. */
function readGradient(tag: Tag, gradient: string): Settings['colors'] {
  const stops: Settings['colors'] = [];
  for (const term of stopsOf(gradient)) {
    const share = shareOf(term);
    if (share === undefined) stops.push({ color: readColor(tag, 'colors', term) ?? [0, 0, 0, 0], at: NaN });
    else stops[stops.length - 1].at = share;
  }
  stops.forEach((stop, index) => {
    const previous = stops[index - 1]?.at;
    const ahead = stops.slice(index);
    const gap = ahead.findIndex(({ at }, steps) => !isNaN(at) || steps === ahead.length - 1);
    const next = isNaN(ahead[gap].at) ? 1 : ahead[gap].at;
    stop.at = index ? previous + Math.max(next - previous, 0) / (gap + 1) : stop.at || 0;
  });
  return stops;
}

export function readSettings(tag: Tag, values: ParticleValues): Settings {
  const { direction, size, emitterSize, sizeOverLife, gravity, wind, drag, turbulence, emitter, shape, blend } = values;
  const life = inOrder(values.life).map((seconds) => clamp(seconds, SHORTEST_LIFE_SECONDS, LONGEST_LIFE_SECONDS));
  const length = Math.hypot(...direction);
  const untinted = values.texture && values.preset === 'none' && !Object.hasOwn(values, 'colors');
  return {
    rate: Math.max(...values.life) && (values.rate ?? values.count / meanOf(life)),
    life,
    speed: inOrder(values.speed),
    size: inOrder(size.split(' ').map(parseFloat)),
    inPixels: size.endsWith('px'),
    colors: readGradient(tag, untinted ? UNTINTED : values.colors),
    direction: length ? direction.map((term) => term / length) : [0, 1, 0],
    spread: Math.min(length ? values.spread : 180, 180) * RADIANS_PER_DEGREE,
    seed: values.seed,
    sizeOverLife,
    gravity,
    wind,
    drag,
    turbulence,
    emitter,
    emitterSize,
    shape,
    blend,
  };
}
