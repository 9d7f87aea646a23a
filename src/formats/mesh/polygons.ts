import type { Geometry } from '../../scene/geometry.js';
import { MAX_PARTS } from '../../scene/limits.js';
import { checkLimit } from '../limit.js';
import { List } from './list.js';
import { checkSize, type Troubles } from './troubles.js';

/** Smoothing groups count up from 1. These two stand for none: each face on its own, or smooth except at creases. */
export const FLAT = -1;
export const BY_ANGLE = -2;

/** Each is an object, and a worker that fills its heap takes the page with it. */
const MAX_RUNS = 5_000_000;

/** Neighbouring faces of the file that are drawn alike. */
export interface Run {
  from: number;
  to: number;
  /** The file's number for the first. */
  number: number;
  smoothing: number;
}

/** The faces that become one primitive. */
export interface Batch {
  part: string;
  material: string;
  mode: Geometry['mode'];
  runs: Run[];
}

/** Values that corners refer to. */
export interface Channel<Data> {
  values: Data;
  /** One for each corner. Absent where the values go with the positions. */
  indices?: Int32Array;
}

/**
 * A mesh as OBJ and PLY state it: faces of any size whose corners index positions and other values. A polyline or a
 * set of points also counts as a face. Indices start at 1, and slot 0 of every array of values stands for "none".
 */
export class Polygons {
  positions = new List(Float64Array.of(NaN, NaN, NaN));
  /** Each corner's position. */
  corners = new List(new Int32Array(0));
  /** Each face's first corner, and then the end of the last face. */
  starts = new List(new Int32Array(1));
  normals?: Channel<Float32Array>;
  /** With `v` already flipped. */
  uvs?: Channel<Float32Array>;
  /** From `packColor`. */
  colors?: Channel<Int32Array>;
  batches = new Map<string, Batch>();
  troubles: Troubles = { dropped: 0 };
  private run: Run = { from: 0, to: 0, number: 0, smoothing: FLAT };
  private runCount = 0;
  /** A number for each, so that no key repeats a long name. */
  private names = new Map<string, number>();

  /** Throws if the faces so far, and `values` of any one kind, are sure to be past a limit. */
  checkSize(values = 0): void {
    checkSize(Math.max(this.positions.length / 3 - 1, this.starts.length - 1, values), this.corners.length / 3);
    checkLimit(this.batches.size, MAX_PARTS, 'parts');
    checkLimit(this.runCount, MAX_RUNS, 'changes of part, material or smoothing');
  }

  /** Says how the faces that follow are drawn, and the file's number for the first of them. */
  startRun(part: string, material: string, mode: Batch['mode'], smoothing: number, number: number): void {
    const { names } = this;
    const key = [part, material, mode].map((name) => names.get(name) ?? names.set(name, names.size).get(name)).join();
    if (!this.batches.has(key)) this.batches.set(key, { part, material, mode, runs: [] });
    const from = this.starts.length - 1;
    this.runCount++;
    this.batches.get(key)!.runs.push((this.run = { from, to: from, number, smoothing }));
  }

  /** Makes a face of the corners added since the last one. */
  endFace(): void {
    const { starts } = this;
    this.run.to = starts.length;
    starts.reserve(starts.length + 1)[starts.length++] = this.corners.length;
  }

  /** Makes a point of each vertex in a range, for a file with no faces. */
  addPoints(from: number, to: number): void {
    const { corners } = this;
    if (from === 1) this.startRun('', '', 'points', FLAT, 0);
    for (let vertex = from; vertex < to; vertex++) {
      corners.reserve(vertex)[corners.length++] = vertex;
      this.endFace();
    }
  }
}
