import assert from 'node:assert/strict';
import { test } from 'node:test';
import { daylight } from '../../src/effects/sky/daylight.ts';
import { transmittance } from '../../src/effects/sky/scattering.ts';

test('the air that sunlight crosses agrees with the air mass of Kasten and Young, 1989', () => {
  const depthAt = (elevation) => -Math.log(transmittance(0, Math.sin((elevation * Math.PI) / 180))[2]);
  for (const elevation of [60, 30, 10, 5]) {
    const airMass = 1 / (Math.sin((elevation * Math.PI) / 180) + 0.50572 * (elevation + 6.07995) ** -1.6364);
    const ratio = depthAt(elevation) / depthAt(90) / airMass;
    assert.ok(ratio > 0.8 && ratio < 1.05, `${ratio} at ${elevation}°`);
  }
});

test('every sun gives finite light, and none from under the horizon', () => {
  for (const elevation of [-270, -90, -45, -12, -6, -1, 0, 1, 20, 90, 170, 200]) {
    const { table, harmonics, sun, uniforms } = daylight([33, elevation], elevation & 1);
    const { toSun, ...colors } = uniforms;
    const lights = [...table, ...harmonics.subarray(0, 3), ...sun.color, ...Object.values(colors).flat()];
    assert.ok(
      lights.every((value) => value >= 0 && value < 1000),
      `at ${elevation}°`,
    );
    if (toSun[1] < -0.01) assert.deepEqual(sun.color, [0, 0, 0]);
  }
});
