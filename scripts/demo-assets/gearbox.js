// Writes demo/assets/gearbox.glb: a planetary gearbox of closed solids, whose gears mesh as they turn.
import { animate, band, extrusion, file, lathe, material, part, range, save, spin, turned, Y } from './workshop.js';

/** Teeth, and metres of pitch radius for each. */
const [SUN, PLANET, RING, PITCH] = [12, 12, 36, 0.0012];
const paint = (name, color, metallic, roughness) => ({ material: material(name, color, metallic, roughness) });
const steel = paint('Steel', [0.75, 0.76, 0.8], 1, 0.35);
const bronze = paint('Bronze', [0.9, 0.55, 0.22], 0.8, 0.4);
const enamel = paint('Blue enamel', [0.03, 0.16, 0.5], 0, 0.35);
const red = paint('Red enamel', [0.6, 0.05, 0.03], 0, 0.35);

const round = (radius) => () => radius;
/** A tooth's tip lies along +Z. */
const toothed = (teeth, play) => (turn) =>
  PITCH * (teeth + play + [2, 2, 0.5, -2, -2, -2, 0.5, 2][Math.round(turn * teeth * 8) % 8]);
const gear = (teeth, terms) => extrusion(round(0.004), toothed(teeth, -0.3), 0.014, teeth * 8, terms);
const disc = (inner, outer, height, terms) => lathe(band(inner, outer, height, 0.001, 2), terms);
const lifted = (y, [x, z] = [0, 0]) => ({ translation: [x, y, z] });
const about = (turn, radius) => [radius * Math.sin(2 * Math.PI * turn), radius * Math.cos(2 * Math.PI * turn)];

part('Base', disc(0.0045, 0.06, 0.012, enamel), lifted(0.006));
part('Ring gear', extrusion(toothed(RING, 0.3), round(0.06), 0.016, RING * 8, enamel), {
  ...lifted(0.02),
  rotation: turned(Y, 0.5 / RING),
});
part('Input shaft', disc(0, 0.004, 0.06, steel), lifted(-0.003));
const sun = part('Sun gear', gear(SUN, red), lifted(0.02));

const [planet, pin] = [gear(PLANET, bronze), disc(0, 0.004, 0.028, steel)];
const places = range(3).map((index) => about(index / 3, PITCH * (SUN + PLANET)));
const planets = places.map((place, index) =>
  part(`Planet ${index + 1}`, planet, { ...lifted(0.02, place), rotation: turned(Y, 0.5 / PLANET) }),
);
const lobed = (turn) => 0.025 + 0.012 * Math.cos(6 * Math.PI * turn);
const carrier = file.add('nodes', {
  name: 'Output',
  children: [
    ...planets,
    ...places.map((place) => part('Pins', pin, lifted(0.029, place))),
    part('Carrier', extrusion(round(0.006), lobed, 0.006, 120, steel), lifted(0.038)),
    part('Output shaft', disc(0, 0.006, 0.036, steel), lifted(0.053)),
  ],
});
const bolt = extrusion(round(0.0015), round(0.004), 0.004, 6, steel);
for (const index of range(6)) part('Nuts', bolt, lifted(0.03, about((index + 0.5) / 6, 0.053)));

// With the ring held, the sun turns 1 + RING / SUN times for each turn of the carrier.
animate('Run', 12, [
  spin(carrier, Y, 0, 1),
  spin(sun, Y, 0, 1 + RING / SUN),
  ...planets.map((node) => spin(node, Y, 0.5 / PLANET, -RING / PLANET)),
]);
save('gearbox');
