// Writes demo/assets/boat.obj, hut.obj and the MTL that they share.
import { writeFileSync } from 'node:fs';

const COLORS = {
  hull: '0.62 0.14 0.1',
  planks: '0.62 0.45 0.28',
  timber: '0.36 0.23 0.14',
  canvas: '0.95 0.92 0.84',
  roof: '0.3 0.2 0.18',
  sand: '0.72 0.62 0.44',
  grass: '0.33 0.45 0.2',
  pine: '0.13 0.3 0.18',
  stone: '0.42 0.42 0.42',
  lamplight: '1 0.75 0.35\nKe 1 0.75 0.35',
};

const range = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Quads between each ring of points and the next. */
function loft(material, rings) {
  const size = rings[0].length;
  const count = rings.length * size;
  const at = (ring, step) => ring * size + (step % size) - count;
  const faces = rings
    .slice(1)
    .flatMap((_, ring) =>
      range(
        size,
        (step) => `f ${at(ring, step)} ${at(ring, step + 1)} ${at(ring + 1, step + 1)} ${at(ring + 1, step)}`,
      ),
    );
  const vertices = rings.flat().map((point) => `v ${point.map((term) => +term.toFixed(2)).join(' ')}`);
  return [`usemtl ${material}`, ...vertices, ...faces].join('\n');
}

/** A solid of revolution, from pairs of a radius and a height. `lumpy` bends its outline. */
function lathe(material, [x, z], profile, sides = 8, lumpy = 0) {
  const ring = ([radius, y]) =>
    range(sides, (step) => {
      const angle = (2 * Math.PI * step) / sides;
      const reach = radius * (1 + lumpy * (Math.sin(3 * angle) + 0.6 * Math.sin(5 * angle + 1)));
      return [x + reach * Math.sin(angle), y, z + reach * Math.cos(angle)];
    });
  return loft(material, profile.map(ring));
}

/** An outline of `x y` pairs, drawn out along Z. */
function prism(material, outline, back, front) {
  const [middleX, middleY] = [0, 1].map(
    (axis) => outline.reduce((sum, point) => sum + point[axis], 0) / outline.length,
  );
  const cap = (z) => outline.map(() => [middleX, middleY, z]);
  const rim = (z) => outline.map(([x, y]) => [x, y, z]);
  return loft(material, [cap(back), rim(back), rim(front), cap(front)]);
}

const block = (material, [x0, y0, z0], [x1, y1, z1]) =>
  prism(
    material,
    [
      [x0, y0],
      [x1, y0],
      [x1, y1],
      [x0, y1],
    ],
    z0,
    z1,
  );

function boat() {
  const beam = (along) => 0.85 * Math.sqrt(Math.max(1 - (along * 1.5 - 0.5) ** 2, 0));
  const sheer = (along) => 0.45 + 0.5 * (along - 0.35) ** 2;
  const outline = (width, height, length = 1) =>
    range(26, (step) => {
      const along = (step < 13 ? step : 25 - step) / 12;
      return [(along * 5 - 2.5) * length, height(along), beam(along) * width * (step < 13 ? 1 : -1)];
    });
  const sail = (tack, clew, head) =>
    loft(
      'canvas',
      range(7, (row) =>
        range(12, (step) => {
          const [up, aft] = [row / 6, (step < 6 ? step : 11 - step) / 5];
          const foot = tack.map((term, axis) => term + (clew[axis] - term) * aft);
          const [x, y] = foot.map((term, axis) => term + (head[axis] - term) * up);
          return [x, y, -0.35 * Math.sin(Math.PI * aft) * (1 - up * up) - (step < 6 ? 0 : 0.01)];
        }),
      ),
    );
  return [
    loft('hull', [
      outline(0, () => -0.4, 0.7),
      outline(0.65, () => -0.25, 0.82),
      outline(0.92, () => 0.1, 0.93),
      outline(1, sheer),
    ]),
    loft('planks', [outline(1, sheer), outline(0, (along) => sheer(along) + 0.04)]),
    block('canvas', [-1.2, 0.4, -0.45], [0.1, 0.8, 0.45]),
    lathe(
      'timber',
      [0.5, 0],
      [
        [0.06, 0.4],
        [0.04, 5.4],
        [0, 5.4],
      ],
    ),
    block('timber', [-2.2, 1.02, -0.04], [0.5, 1.1, 0.04]),
    sail([0.44, 1.12], [-2.15, 1.12], [0.44, 5.3]),
    sail([2.45, 0.75], [0.65, 0.95], [0.56, 4.9]),
  ];
}

function hut() {
  const pine = (place, height) => [
    lathe('timber', place, [
      [0.13, 0.2],
      [0.1, 1.2],
    ]),
    lathe(
      'pine',
      place,
      [0, 1, 2].flatMap((tier) => [
        [0.1, 1 + tier * height * 0.22],
        [1.1 - tier * 0.28, 0.95 + tier * height * 0.22],
        [0, height * (0.62 + tier * 0.19)],
      ]),
    ),
  ];
  return [
    lathe(
      'sand',
      [0, 0],
      [
        [7, -1.2],
        [5, 0],
        [4.2, 0.3],
      ],
      28,
      0.05,
    ),
    lathe(
      'grass',
      [0, 0],
      [
        [4.2, 0.3],
        [3.6, 0.4],
        [0, 0.4],
      ],
      28,
      0.05,
    ),
    ...range(9, (log) =>
      block(log % 2 ? 'planks' : 'timber', [-1.7, 0.4 + log * 0.22, -2], [1.1, 0.62 + log * 0.22, 0.8]),
    ),
    prism(
      'planks',
      [
        [-1.7, 2.38],
        [1.1, 2.38],
        [-0.3, 3.4],
      ],
      -2,
      0.8,
    ),
    prism(
      'roof',
      [
        [-2.1, 2.1],
        [-0.3, 3.4],
        [-0.3, 3.58],
        [-2.1, 2.28],
      ],
      -2.3,
      1.2,
    ),
    prism(
      'roof',
      [
        [1.5, 2.28],
        [-0.3, 3.58],
        [-0.3, 3.4],
        [1.5, 2.1],
      ],
      -2.3,
      1.2,
    ),
    block('hull', [-1.3, 0.4, 0.8], [-0.5, 2.1, 0.85]),
    block('lamplight', [0, 1.2, 0.8], [0.7, 1.9, 0.83]),
    ...range(9, (stone) =>
      lathe(
        'stone',
        [2 + 0.5 * Math.sin(stone * 0.7), 2 + 0.5 * Math.cos(stone * 0.7)],
        [
          [0.16, 0.35],
          [0.12, 0.5],
          [0, 0.54],
        ],
        5,
      ),
    ),
    ...range(18, (plank) => block('planks', [-0.3, 0.24, 4 + plank * 0.3], [1.3, 0.32, 4.27 + plank * 0.3])),
    ...[4.8, 7].flatMap((z) =>
      [-0.35, 1.35].map((x) =>
        lathe(
          'timber',
          [x, z],
          [
            [0.08, -1],
            [0.08, 0.7],
            [0, 0.7],
          ],
        ),
      ),
    ),
    ...pine([-3, -0.5], 4.6),
    ...pine([2.6, -1.8], 5.4),
    ...pine([-1.8, -3.2], 5.8),
  ];
}

for (const [name, make] of Object.entries({ boat, hut })) {
  writeFileSync(`demo/assets/${name}.obj`, `mtllib seaside.mtl\no ${name}\n${make().join('\n')}\n`);
}
const materials = Object.entries(COLORS).map(([name, color]) => `newmtl ${name}\nKd ${color}\nKs 0.05 0.05 0.05\n`);
writeFileSync('demo/assets/seaside.mtl', materials.join('\n'));
