import { cached } from '../../gl/cache.js';
import { indexBuffer, type GpuBuffer } from '../../gl/buffer.js';
import type { Gpu } from '../../gl/gpu.js';

/** A tile is split while the eye is within this many of its widths. `water.vert.glsl` blends by the same rule. */
const SPLIT_WITHIN = 2;

export interface TileSurvey {
  /** The eye's place over the water, and its height above the waves. */
  x: number;
  z: number;
  height: number;
  /** The width of the smallest tile. */
  finest: number;
  /** How far the water reaches, and beyond what it is drawn flat. */
  horizon: number;
  flatBeyond: number;
  /** Takes a tile's corner and width. */
  sees(x: number, z: number, width: number): boolean;
}

/**
 * Covers an endless sea with square tiles that double in width with distance, nearest first (Strugar's CDLOD, 2009).
 * They are fixed to the water and not to the eye, so no vertex swims. Appends each one's corner, measured from the
 * eye, and its width twice.
 */
export function layTiles(survey: TileSurvey, tiles: number[]): void {
  const width = survey.finest * 2 ** Math.ceil(Math.log2(survey.horizon / survey.finest));
  const x = Math.round(survey.x / width) * width;
  const z = Math.round(survey.z / width) * width;
  split(survey, tiles, x, z, width);
}

/** Visits the four tiles of a width about a point. */
function split(survey: TileSurvey, tiles: number[], middleX: number, middleZ: number, width: number): void {
  const nearest = Number(survey.x > middleX) + 2 * Number(survey.z > middleZ);
  for (let turn = 0; turn < 4; turn++) {
    const x = middleX - ((nearest ^ turn) & 1 ? 0 : width);
    const z = middleZ - ((nearest ^ turn) & 2 ? 0 : width);
    if (!survey.sees(x, z, width)) continue;
    const gapX = Math.max(x - survey.x, survey.x - x - width, 0);
    const gapZ = Math.max(z - survey.z, survey.z - z - width, 0);
    const distance = Math.sqrt(gapX * gapX + gapZ * gapZ + survey.height * survey.height);
    if (
      width > survey.finest &&
      distance < SPLIT_WITHIN * width &&
      distance <= Math.max(survey.flatBeyond, width / 8)
    ) {
      split(survey, tiles, x + width / 2, z + width / 2, width / 2);
    } else tiles.push(x - survey.x, z - survey.z, width, width);
  }
}

/** The key is the cells along a side: as triangles, or as lines if it is negative. */
const gridFor = cached((_gpu, key: number) => {
  const cells = Math.abs(key);
  const row = cells + 1;
  const indices = new Uint32Array(key > 0 ? cells * cells * 6 : cells * row * 4);
  for (let at = 0, outer = 0; at < indices.length; outer++) {
    for (let inner = 0; inner < cells; inner++) {
      const corner = outer * row + inner;
      const across = inner * row + outer;
      const made =
        key > 0
          ? [corner, corner + row, corner + row + 1, corner, corner + row + 1, corner + 1]
          : [corner, corner + 1, across, across + row];
      indices.set(made, at);
      at += made.length;
    }
  }
  return { indices, bytes: 0, dispose() {} };
});

/** One tile's indices. Its vertices come from `gl_VertexID`. */
export function tileGrid(gpu: Gpu, cells: number, lines: boolean): { indices?: GpuBuffer; count: number } {
  const { indices } = gridFor(gpu, lines ? -cells : cells);
  return { indices: indexBuffer(gpu, indices), count: indices.length };
}
