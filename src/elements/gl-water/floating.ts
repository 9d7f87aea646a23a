import { mat4 } from 'gl-matrix';
import { watersIn } from '../../effects/water/water.js';
import { addBounds, centerOf, emptyBounds, isEmpty, sizeOf, type Bounds } from '../../scene/bounds.js';
import { identity, type Matrix } from '../../scene/math.js';
import type { Node } from '../../scene/node.js';
import type { Stage } from '../view/stage.js';

/** A hull feels the water this share of its length and breadth from its middle, so short waves hardly rock it. */
const REACH = 0.35;

function addAll(bounds: Bounds, node: Node): Bounds {
  if (node.bounds) addBounds(bounds, node.bounds);
  for (const child of node.children ?? []) addAll(bounds, child);
  return bounds;
}

/** A stage's service that makes nodes ride its water. A node's own height counts from the surface. */
export class Floating {
  readonly #nodes = new Set<Node>();
  readonly #stage: Stage;
  #time = NaN;
  #version = -1;

  constructor(stage: Stage) {
    this.#stage = stage;
    stage.tickers.add(({ time }) => {
      if (time !== this.#time || stage.world.version !== this.#version) this.#ride(time);
      // It is the water that moves.
      return false;
    });
  }

  set(node: Node, floats: boolean): void {
    this.#nodes[floats ? 'add' : 'delete'](node);
    node.sway = undefined;
    node.moved();
  }

  #ride(time: number): void {
    const { world } = this.#stage;
    for (const node of this.#nodes) {
      node.sway = undefined;
      if (node.world === world) node.moved();
    }
    world.update();
    const waters = watersIn(world);
    for (const node of this.#nodes) {
      const [x, , z] = node.worldMatrix.slice(12);
      const water = waters.find((each) => each.covers(each.localOf([x, 0, z])));
      if (!water || node.world !== world) continue;
      const hull = addAll(emptyBounds(), node);
      const [middleX, , middleZ] = isEmpty(hull) ? [x, 0, z] : centerOf(hull);
      const [dx, , dz] = sizeOf(hull).map((size) => Math.max(size * REACH, 0.01));
      const [east, west, south, north] = [
        [dx, 0],
        [-dx, 0],
        [0, dz],
        [0, -dz],
      ].map(([across, along]) => water.heightAt(middleX + across, middleZ + along, time));
      const [slopeX, slopeZ] = [(east - west) / (2 * dx), (south - north) / (2 * dz)];
      const height = (east + west + south + north) / 4 + slopeX * (x - middleX) + slopeZ * (z - middleZ);
      const tilt =
        mat4.fromRotation(identity(), Math.atan(Math.hypot(slopeX, slopeZ)), [-slopeZ, 0, slopeX]) ?? identity();
      const rise = height + node.localMatrix[13] - node.worldMatrix[13];
      node.sway = (matrix: Matrix) => {
        const place = matrix.slice(12, 15);
        mat4.multiply(matrix, tilt, matrix);
        matrix.splice(12, 3, place[0], place[1] + rise, place[2]);
      };
      node.moved();
    }
    this.#time = time;
    this.#version = world.version;
  }
}
