import type { JobHost } from '../../scene/job.js';
import { CORNERS } from '../../scene/geometry.js';
import { inSlices } from '../../scene/slices.js';
import { setUnit } from './faces.js';
import { FLAT, type Batch, type Polygons } from './polygons.js';
import { isUsable } from './positions.js';

/** A batch, with what its usable faces need. */
export interface Plan extends Batch {
  /** Triangles, lines or points, at most. */
  count: number;
  hasColors: boolean;
  hasUvs: boolean;
  hasNormals: boolean;
  lacksNormals: boolean;
}

export interface Survey {
  plans: Plan[];
  /** 1 for each face that cannot be drawn. */
  dropped: Uint8Array;
  /** For each face that needs normals, its smoothing group. Otherwise 0. */
  smoothing: Int32Array;
}

/** Checks every index and number of a mesh, so that nothing later has to. */
export async function survey(host: JobHost, mesh: Polygons): Promise<Survey> {
  const { normals, uvs, colors, troubles } = mesh;
  const positions = mesh.positions.view();
  const corners = mesh.corners.view();
  const starts = mesh.starts.view();
  const vertexCount = positions.length / 3;
  const dropped = new Uint8Array(starts.length - 1);
  const smoothing = new Int32Array(starts.length - 1);

  const usable = new Uint8Array(vertexCount);
  await inSlices(host, 1, vertexCount, (from, to) => {
    for (let i = from; i < to; i++) {
      if (isUsable(positions[i * 3], positions[i * 3 + 1], positions[i * 3 + 2])) usable[i] = 1;
    }
  });
  const normalValues = normals?.values ?? new Float32Array(3);
  const usableNormals = new Uint8Array(normalValues.length / 3);
  await inSlices(host, 1, usableNormals.length, (from, to) => {
    for (let i = from, at = from * 3; i < to; i++, at += 3) {
      if (setUnit(normalValues, at, normalValues[at], normalValues[at + 1], normalValues[at + 2])) usableNormals[i] = 1;
    }
  });
  const uvValues = uvs?.values ?? new Float32Array(2);
  await inSlices(host, 0, uvValues.length, (from, to) => {
    for (let i = from; i < to; i++) {
      if (isFinite(uvValues[i])) continue;
      uvValues[i] = 0;
      troubles.badReference = true;
    }
  });

  const normalIndices = normals && (normals.indices ?? corners);
  const uvIndices = uvs && (uvs.indices ?? corners);
  const uvCount = uvValues.length / 2;
  const colorIndices = colors && (colors.indices ?? corners);
  const colorValues = colors?.values;

  const checkFaces = (plan: Plan, group: number, from: number, to: number) => {
    const { mode } = plan;
    const least = CORNERS[mode];
    for (let face = from; face < to; face++) {
      const start = starts[face];
      const end = starts[face + 1];
      let corner = start;
      while (corner < end && corners[corner] >>> 0 < vertexCount && usable[corners[corner]]) corner++;
      if (corner < end || end - start < least) {
        dropped[face] = 1;
        troubles.dropped++;
        continue;
      }
      plan.count += end - start - least + 1;
      let lacksNormals = !normalIndices;
      for (corner = start; normalIndices && corner < end; corner++) {
        if (normalIndices[corner] >>> 0 >= usableNormals.length) troubles.badReference = lacksNormals = true;
        else if (!usableNormals[normalIndices[corner]]) lacksNormals = true;
      }
      for (corner = start; uvIndices && corner < end; corner++) {
        if (uvIndices[corner] >>> 0 >= uvCount) {
          uvIndices[corner] = 0;
          troubles.badReference = true;
        } else if (uvIndices[corner]) plan.hasUvs = true;
      }
      for (corner = start; colorIndices && !plan.hasColors && corner < end; corner++) {
        if (colorValues![colorIndices[corner]]) plan.hasColors = true;
      }
      if (lacksNormals) plan.lacksNormals = true;
      if (lacksNormals && least === 3) smoothing[face] = group;
      if (!lacksNormals || (least === 3 && group !== FLAT)) plan.hasNormals = true;
    }
  };

  const plans: Plan[] = [];
  for (const batch of mesh.batches.values()) {
    const { part, material, mode, runs } = batch;
    const plan = {
      part,
      material,
      mode,
      runs,
      count: 0,
      hasColors: false,
      hasUvs: false,
      hasNormals: false,
      lacksNormals: false,
    };
    for (const run of runs) {
      await inSlices(host, run.from, run.to, (from, to) => checkFaces(plan, run.smoothing, from, to));
    }
    // Scanned colours already hold the light, so coloured points are left unlit.
    if (mode !== 'triangles' && (plan.lacksNormals || plan.hasColors)) plan.hasNormals = false;
    if (plan.count) plans.push(plan);
  }
  return { plans, dropped, smoothing };
}
