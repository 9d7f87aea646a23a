// Writes demo/assets/gyroscope.glb: three turning rings round a glass ball, with three finishes as variants.
import { animate, arc, band, file, finishes, lathe, material, part, save, spin, turned, X, Y } from './workshop.js';

const coat = { clearcoat: { clearcoatFactor: 1, clearcoatRoughnessFactor: 0.03 } };
const velvet = (name, color, sheenColorFactor) =>
  material(name, color, 0, 0.9, { sheen: { sheenColorFactor, sheenRoughnessFactor: 0.35 } });
const glass = (name, attenuationColor, roughness) =>
  material(name, [1, 1, 1], 0, roughness, {
    transmission: { transmissionFactor: 1 },
    volume: { thicknessFactor: 0.05, attenuationDistance: 0.05, attenuationColor },
  });
const film = { iridescence: { iridescenceFactor: 1, iridescenceIor: 1.8, iridescenceThicknessMaximum: 420 } };

const metal = finishes(
  material('Brass', [1, 0.72, 0.3], 1, 0.22),
  material('Red lacquer', [0.6, 0.01, 0.02], 0.3, 0.45, coat),
  material('Titanium', [0.45, 0.45, 0.5], 1, 0.2, film),
);
const cushion = finishes(
  velvet('Blue velvet', [0.005, 0.02, 0.12], [0.15, 0.35, 1]),
  velvet('Black velvet', [0.01, 0.01, 0.01], [0.45, 0.4, 0.4]),
  velvet('Plum velvet', [0.08, 0.005, 0.06], [0.9, 0.25, 0.7]),
);
const ball = finishes(
  glass('Sea glass', [0.55, 0.9, 0.9], 0),
  glass('Amber', [1, 0.72, 0.3], 0),
  glass('Frosted glass', [0.7, 0.6, 1], 0.35),
);
const steel = { material: material('Steel', [0.9, 0.9, 0.92], 1, 0.3) };

part('Cushion', lathe(band(0, 0.13, 0.04, 0.02, 8), cushion), { translation: [0, 0.02, 0] });
part('Foot', lathe(band(0, 0.045, 0.012, 0.005), steel), { translation: [0, 0.044, 0] });
part('Stem', lathe(band(0, 0.007, 0.04, 0.002), steel), { translation: [0, 0.06, 0] });
const core = part('Ball', lathe(arc(0, 0, 0.06, -0.25, 0.25, 24), ball), { translation: [0, 0.2, 0] });

// From the inside out, each ring hangs in the next by an axis that lies in both their planes.
const spins = [];
let inner = [];
for (const [name, radius, axis, rest, turns] of [
  ['Inner ring', 0.08, Y, 0.15, 3],
  ['Middle ring', 0.1, X, 0.12, -2],
  ['Outer ring', 0.12, Y, 0.05, 1],
]) {
  const ring = part(name, lathe(band(radius - 0.007, radius + 0.007, 0.012, 0.004), metal), {
    rotation: turned(X, 0.25),
  });
  const node = file.add('nodes', { children: [ring, ...inner], rotation: turned(axis, rest) });
  spins.push(spin(node, axis, rest, turns));
  inner = [node];
}
file.json.nodes[inner[0]].translation = [0, 0.2, 0];

animate('Spin', 12, spins);
const pulse = [1, 0.6, 1].flatMap((size) => [0, size, 0].flatMap((term) => [term, term, term]));
animate('Pulse', 2, [{ node: core, path: 'scale', times: [0, 1, 2], values: pulse, interpolation: 'CUBICSPLINE' }]);
save('gyroscope', ['Brass', 'Lacquer', 'Titanium']);
