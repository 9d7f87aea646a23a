// Writes demo/assets/chair.glb: a swivel armchair that reclines, with three finishes of its frame as variants.
import { animate, band, file, finishes, lathe, material, pad, part, range, save, turned, X, Y } from './workshop.js';

const frame = finishes(
  material('Chrome', [0.92, 0.92, 0.94], 1, 0.16),
  material('Brass', [1, 0.72, 0.3], 1, 0.24),
  material('Graphite', [0.03, 0.03, 0.035], 0.4, 0.45),
);
const fabric = {
  material: material('Fabric', [0.02, 0.25, 0.27], 0, 0.85, {
    sheen: { sheenColorFactor: [0.22, 0.22, 0.22], sheenRoughnessFactor: 0.5 },
  }),
};
const wood = { material: material('Walnut', [0.17, 0.07, 0.03], 0, 0.4) };
const group = (name, children, terms) => file.add('nodes', { name, children, ...terms });
const at = (x, y, z, rotation) => ({ translation: [x, y, z], rotation });

const [leg, foot] = [pad([0.04, 0.024, 0.36], 0.011, frame), lathe(band(0, 0.024, 0.024, 0.008), frame)];
for (const index of range(5)) {
  const pieces = [part('Leg', leg, at(0, 0.06, 0.18, turned(X, 0.02))), part('Leg', foot, at(0, 0.012, 0.335))];
  group('', pieces, { rotation: turned(Y, index / 5) });
}
part('Column', lathe(band(0, 0.034, 0.24, 0.01), frame), at(0, 0.17, 0));

const upright = turned(X, 0.25);
const back = group(
  'Backrest',
  [
    part('Back shell', pad([0.58, 0.03, 0.68], 0.014, wood), at(0, 0.33, -0.04, upright)),
    part('Back', pad([0.56, 0.11, 0.42], 0.05, fabric), at(0, 0.26, 0.025, upright)),
    part('Headrest', pad([0.54, 0.13, 0.22], 0.06, fabric), at(0, 0.58, 0.035, upright)),
  ],
  at(0, 0.34, -0.26, turned(X, -0.04)),
);
const [arm, side] = [pad([0.1, 0.06, 0.42], 0.028, fabric), pad([0.03, 0.24, 0.36], 0.014, wood)];
const seat = group('Swivel', [
  back,
  part('Seat shell', pad([0.66, 0.03, 0.58], 0.014, wood), at(0, 0.3, 0)),
  part('Seat', pad([0.58, 0.13, 0.58], 0.055, fabric), at(0, 0.375, 0.02)),
  ...[-1, 1].flatMap((sign) => [
    part('Side', side, at(sign * 0.315, 0.41, 0)),
    part('Arm', arm, at(sign * 0.315, 0.55, 0.01)),
  ]),
]);

const sway = (node, axis, turns) => {
  const values = turns.flatMap((turn) => [[0, 0, 0, 0], turned(axis, turn), [0, 0, 0, 0]].flat());
  return { node, path: 'rotation', times: turns.map((_, step) => step * 2), values, interpolation: 'CUBICSPLINE' };
};
animate('Recline', 4, [sway(back, X, [-0.04, -0.11, -0.04])]);
animate('Swivel', 4, [sway(seat, Y, [0, 0.2, 0])]);
save('chair', ['Chrome', 'Brass', 'Graphite']);
