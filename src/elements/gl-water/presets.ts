/** The golden angle, in turns, spreads headings so that no two waves line up into a pattern. */
const GOLDEN = 0.381966;

/** The longest are close together, so that they beat: any two or three alone would make a lattice, seen from above. */
const WAVELENGTHS = [1, 0.877, 0.743, 0.601, 0.463, 0.317, 0.191, 0.103];

/** Waves that are about equally steep, fanned out about the wind's heading. */
function sea(amplitude: number, wavelength: number, steepness: number, fanDegrees: number): number[][] {
  return WAVELENGTHS.map((shrink, step) => {
    const heading = 25 + (((step * GOLDEN + 0.5) % 1) - 0.5) * fanDegrees * (1 + step / 5);
    const round = (value: number) => Number(value.toPrecision(3));
    return [round(amplitude * shrink), round(wavelength * shrink), Math.round(heading), NaN, steepness];
  });
}

export const PRESETS = {
  ocean: { waves: sea(0.33, 29, 0.1, 85), color: '#1fb5ad', deepColor: '#05325c', clarity: 0.3, foam: 0.45 },
  pool: {
    waves: sea(0.01, 2.8, 0, 200),
    size: [25, 12.5],
    color: '#3fd0ea',
    deepColor: '#0a86c4',
    clarity: 0.85,
    foam: 0,
  },
  lake: { waves: sea(0.017, 7.5, 0, 60), color: '#5f9a6c', deepColor: '#0f3330', clarity: 0.35, foam: 0.05 },
  storm: { waves: sea(0.98, 48, 0.115, 80), color: '#3f9c90', deepColor: '#122c36', clarity: 0.15, foam: 0.85 },
};

/** What else each preset sets: its smallest waves, and for water that stands alone, its camera and its sky. */
export const SCENERY = {
  ocean: { chop: [0.34, 9], cameraOrbit: '0deg 83deg 40m', sun: [193, 14], clouds: 0.3 },
  pool: { chop: [0.14, 3.2], cameraOrbit: '0deg 42deg 4.5m', sun: [200, 55], clouds: 0.2 },
  lake: { chop: [0.06, 4.5], cameraOrbit: '0deg 85deg 16m', sun: [166, 4], clouds: 0.42 },
  storm: { chop: [0.45, 14], cameraOrbit: '0deg 81deg 52m', sun: [150, 14], clouds: 0.9 },
};
