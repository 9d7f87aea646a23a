import { mat4 } from 'gl-matrix';
import { createMaterial } from '../../scene/material.js';
import type { Vec3 } from '../../scene/math.js';
import { Mesh } from '../../scene/mesh.js';
import { NO_COLLIDE, NO_PICK, Node } from '../../scene/node.js';
import { createShape, type Shape } from '../../scene/shapes/shapes.js';

/** Each with its linear colour, its place and its turn about Y in radians. */
const PIECES: [Shape, Vec3, Vec3, number][] = [
  ['box', [0.9, 0.18, 0.1], [-1.15, 0, 0], 0.5],
  ['sphere', [0.02, 0.42, 0.45], [0, 0, 0.5], 0],
  ['cone', [0.95, 0.6, 0.08], [1.1, 0, 0], 0],
];

/** What a scene shows until the page gives it something. */
export function createEmblem(): Node {
  const emblem = Object.assign(new Node(), { ownFlags: NO_PICK | NO_COLLIDE });
  for (const [shape, color, place, turn] of PIECES) {
    const { localMatrix } = emblem.add(new Mesh(createShape(shape), createMaterial({ color })));
    mat4.rotateY(localMatrix, mat4.fromTranslation(localMatrix, place), turn);
  }
  return emblem;
}
