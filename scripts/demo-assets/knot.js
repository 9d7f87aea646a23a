// Writes demo/assets/knot.obj and its MTL: a (2, 3) torus knot in three coloured parts.
import { mkdirSync, writeFileSync } from 'node:fs';
import { vec3 } from 'gl-matrix';

const [ALONG, AROUND, THICKNESS] = [150, 16, 0.42];
const COLORS = { Coral: '0.95 0.38 0.3', Teal: '0.1 0.62 0.62', Gold: '0.96 0.72 0.2' };

const spine = (t) => [
  (2 + Math.cos(3 * t)) * Math.sin(2 * t),
  (2 + Math.cos(3 * t)) * Math.cos(2 * t),
  Math.sin(3 * t),
];

const lines = ['mtllib knot.mtl', 's 1'];
for (let step = 0; step < ALONG; step++) {
  const t = (2 * Math.PI * step) / ALONG;
  const ahead = vec3.normalize([], vec3.subtract([], spine(t + 1e-3), spine(t)));
  const side = vec3.normalize([], vec3.cross([], ahead, [0, 0, 1]));
  const top = vec3.cross([], ahead, side);
  for (let corner = 0; corner < AROUND; corner++) {
    const angle = (2 * Math.PI * corner) / AROUND;
    const point = spine(t).map(
      (term, axis) => term + THICKNESS * (side[axis] * Math.cos(angle) + top[axis] * Math.sin(angle)),
    );
    lines.push(`v ${point.map((term) => +term.toFixed(3)).join(' ')}`);
  }
}
const at = (step, corner) => (step % ALONG) * AROUND + (corner % AROUND) + 1;
Object.keys(COLORS).forEach((name, part) => {
  lines.push(`o Loop ${part + 1}`, `usemtl ${name}`);
  for (let step = (part * ALONG) / 3; step < ((part + 1) * ALONG) / 3; step++) {
    for (let corner = 0; corner < AROUND; corner++) {
      lines.push(`f ${at(step, corner)} ${at(step, corner + 1)} ${at(step + 1, corner + 1)} ${at(step + 1, corner)}`);
    }
  }
});

mkdirSync('demo/assets', { recursive: true });
writeFileSync('demo/assets/knot.obj', `${lines.join('\n')}\n`);
const materials = Object.entries(COLORS).map(([name, color]) => `newmtl ${name}\nKd ${color}\nKs 0.5 0.5 0.5\nNs 90\n`);
writeFileSync('demo/assets/knot.mtl', materials.join('\n'));
