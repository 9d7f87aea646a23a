// Sunlight in the Earth's air. Lengths are in kilometres, and the coefficients are those of Hillaire,
// "A Scalable and Production Ready Sky and Atmosphere Rendering Technique", 2020, with twice his haze. Red and
// blue are moved toward the screen's primaries, since his 680 nm misses the ozone that keeps dusk blue.
import type { Vec3 } from '../../scene/math.js';

const { exp, max, sqrt, PI } = Math;

const EARTH_RADIUS = 6360;
const TOP_HEIGHT = 70;
/** The heights at which air and haze have thinned to 1/e. */
const AIR_HEIGHT = 8;
const HAZE_HEIGHT = 1.2;
const OZONE_HEIGHTS = [17.5, 32.5];
/** For each kilometre, in red, green and blue. Air scatters (Rayleigh), haze scatters (Mie), and ozone absorbs. */
const AIR = [0.0062, 0.01356, 0.0303];
const HAZE = 0.008;
const OZONE = [0.0014, 0.00188, 0.00015];
/** Light that has scattered before comes mostly from the sunlit air this far above, and is this share of the sun's. */
const AMBIENT_HEIGHT = 14;
const AMBIENT = [0.016, 0.023, 0.04];

export const COLUMNS = 16;
export const ROWS = 48;
const STEPS = 20;

/** The ground-level kilometres of a gas that lie along a ray: Schüler's Chapman function, GPU Pro 3, 2012. */
function column(scale: number, height: number, cosine: number): number {
  const radius = (EARTH_RADIUS + height) / scale;
  const level = sqrt((radius * PI) / 2);
  const upward = (level / ((level - 1) * Math.abs(cosine) + 1)) * exp(-height / scale);
  // A ray that dips passes its lowest point. Where that is underground the result is huge: the Earth's shadow.
  return (
    scale *
    (cosine > 0 ? upward : 2 * level * exp(EARTH_RADIUS / scale - radius * sqrt(max(1 - cosine ** 2, 0))) - upward)
  );
}

/** How far a ray runs inside the sphere whose surface is at the height `top`. */
function chord(top: number, height: number, cosine: number): number {
  const along = (EARTH_RADIUS + height) * cosine;
  const half = sqrt(max(along ** 2 + (top - height) * (2 * EARTH_RADIUS + top + height), 0));
  return max(half - along, 0) - max(-half - along, 0);
}

/** The share of sunlight that reaches a height, with the sun at this cosine from the zenith. */
export function transmittance(height: number, cosine: number, out: Vec3 = [0, 0, 0]): Vec3 {
  const air = column(AIR_HEIGHT, height, cosine);
  const haze = HAZE * column(HAZE_HEIGHT, height, cosine);
  const ozone = chord(OZONE_HEIGHTS[1], height, cosine) - chord(OZONE_HEIGHTS[0], height, cosine);
  for (let c = 0; c < 3; c++) out[c] = exp(-AIR[c] * air - haze - OZONE[c] * ozone);
  return out;
}

/**
 * The sky from the ground, under a sun of irradiance 1 whose elevation has this sine. Columns go by the sine of half the
 * azimuth from the sun, and rows by the root of the direction's y. RGB is the air's light. Alpha is the red light of
 * the haze before its phase function, which is too sharp for a table.
 */
export function skyTable(sunY: number): Float32Array {
  const table = new Float32Array(4 * COLUMNS * ROWS);
  const direct: Vec3 = [0, 0, 0];
  const above: Vec3 = [0, 0, 0];
  for (let texel = 0; texel < COLUMNS * ROWS; texel++) {
    const y = (Math.floor(texel / COLUMNS) / (ROWS - 1)) ** 2;
    const toward = 1 - 2 * ((texel % COLUMNS) / (COLUMNS - 1)) ** 2;
    const cosine = y * sunY + toward * sqrt((1 - y * y) * (1 - sunY * sunY));
    const phase = (3 / (16 * PI)) * (1 + cosine * cosine);
    const length = chord(TOP_HEIGHT, 0, y);
    const seen = [1, 1, 1];
    // Steps grow with distance, as the air thins.
    for (let step = 0.5; step < STEPS; step++) {
      const distance = length * (step / STEPS) ** 2;
      const radius = sqrt(EARTH_RADIUS ** 2 + distance * (distance + 2 * EARTH_RADIUS * y));
      const height = radius - EARTH_RADIUS;
      const sunCosine = (EARTH_RADIUS * sunY + distance * cosine) / radius;
      const [air, haze] = [exp(-height / AIR_HEIGHT), HAZE * exp(-height / HAZE_HEIGHT)];
      transmittance(height, sunCosine, direct);
      transmittance(height + AMBIENT_HEIGHT, sunCosine, above);
      const daylight = 0.25 + max(sunCosine, 0);
      for (let c = 0; c < 3; c++) {
        const extinction = AIR[c] * air + haze;
        const lost = seen[c] * (1 - exp((-extinction * 2 * length * step) / STEPS ** 2));
        seen[c] -= lost;
        table[4 * texel + c] +=
          lost * (((AIR[c] * air) / extinction) * phase * direct[c] + AMBIENT[c] * daylight * above[c]);
        if (!c) table[4 * texel + 3] += (lost * haze * direct[c]) / extinction;
      }
    }
  }
  return table;
}
