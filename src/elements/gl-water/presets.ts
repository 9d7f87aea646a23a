/** The golden angle, in turns, spreads headings so that no two waves line up into a pattern. */
const GOLDEN = 0.381966;

/** Eight waves, each a fixed ratio shorter than the last and about as steep, fanned out about the wind's heading. */
function sea(amplitude: number, wavelength: number, steepness: number, fanDegrees: number): number[][] {
  return [0, 1, 2, 3, 4, 5, 6, 7].map((step) => {
    const shrink = 0.695 ** step;
    const heading = 25 + (((step * GOLDEN + 0.5) % 1) - 0.5) * fanDegrees * (1 + step / 5);
    const round = (value: number) => Number(value.toPrecision(3));
    return [round(amplitude * shrink), round(wavelength * shrink), Math.round(heading), NaN, steepness];
  });
}

export const PRESETS = {
  ocean: { waves: sea(0.42, 34, 0.1, 75), color: '#1fb5ad', deepColor: '#05325c', clarity: 0.3, foam: 0.45 },
  pool: {
    waves: sea(0.012, 3.4, 0, 200),
    size: [25, 12.5],
    color: '#3fd0ea',
    deepColor: '#0a86c4',
    clarity: 0.85,
    foam: 0,
  },
  lake: { waves: sea(0.022, 9, 0, 60), color: '#5f9a6c', deepColor: '#0f3330', clarity: 0.35, foam: 0.05 },
  storm: { waves: sea(1.25, 58, 0.115, 70), color: '#3f9c90', deepColor: '#122c36', clarity: 0.15, foam: 0.85 },
};

/** What else each preset sets: its smallest waves, and for water that stands alone, its camera and its sky. */
export const SCENERY = {
  ocean: { chop: [0.34, 9], cameraOrbit: '0deg 83deg 40m', sun: [193, 14], clouds: 0.3 },
  pool: { chop: [0.14, 3.2], cameraOrbit: '0deg 42deg 4.5m', sun: [200, 55], clouds: 0.2 },
  lake: { chop: [0.06, 4.5], cameraOrbit: '0deg 85deg 16m', sun: [166, 4], clouds: 0.42 },
  storm: { chop: [0.45, 14], cameraOrbit: '0deg 81deg 52m', sun: [150, 14], clouds: 0.9 },
};
