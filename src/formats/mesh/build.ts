import { CORNERS, type Geometry } from '../../scene/geometry.js';
import type { JobHost } from '../../scene/job.js';
import type { ModelData, NodeData } from '../../scene/model-data.js';
import { inSlices } from '../../scene/slices.js';
import { compactIndices, createAllocator } from './allocator.js';
import { colorAttribute, NEUTRAL_COLOR } from './color.js';
import { isSolid } from './enclosure.js';
import { computeNormals } from './normals.js';
import type { Channel, Polygons, Run } from './polygons.js';
import { findOrigin, measureBounds, narrow } from './positions.js';
import { survey, type Plan } from './survey.js';
import { triangulator } from './triangulate.js';
import { checkSize, report } from './troubles.js';
import { Welder } from './weld.js';

/** A model whose primitives index `uses`, from which a reader makes its materials. */
export interface Mesh extends Pick<ModelData, 'nodes' | 'origin' | 'warnings'> {
  uses: { name: string; hasColors: boolean }[];
}

/** Turns polygons into parts with one indexed primitive for each material and mode. */
export async function buildMesh(host: JobHost, mesh: Polygons, format: string): Promise<Mesh> {
  const corners = mesh.corners.view();
  const starts = mesh.starts.view();
  const { plans, dropped, smoothing } = await survey(host, mesh);
  let triangles = 0;
  let mostCorners = 0;
  for (const { mode, count } of plans) {
    if (mode === 'triangles') triangles += count;
    mostCorners = Math.max(mostCorners, count * CORNERS[mode]);
  }
  checkSize(mesh.positions.length / 3 - 1, triangles);
  const exact = mesh.positions.view();
  const origin = findOrigin([[exact, corners]]);
  const positions = new Float32Array(exact.length);
  await narrow(host, exact, positions, origin);
  const faces = { positions, corners, starts };
  const normals = plans.some((plan) => plan.hasNormals && plan.lacksNormals)
    ? await computeNormals(host, faces, smoothing, mesh.normals)
    : mesh.normals;

  const triangulate = await triangulator(host, faces, dropped, plans);
  const allocate = createAllocator();
  /** One primitive's corners, each then replaced by its vertex. */
  const indices = new Uint32Array(mostCorners);
  const numbers = new Uint32Array(mostCorners);
  let indexCount = 0;
  /** The numbers so far count up one by one, and so have not been written. */
  let counting = true;

  const listCorners = (size: number, run: Run, from: number, to: number) => {
    let at = indexCount;
    let primitive = (at / size) | 0;
    for (let face = from; face < to; face++) {
      if (dropped[face]) continue;
      const start = starts[face];
      const end = starts[face + 1];
      if (end - start === size) for (let corner = start; corner < end; corner++) indices[at++] = corner;
      else if (size === 3) at = triangulate(face, indices, at);
      else {
        for (let first = start; first + size <= end; first++) {
          for (let i = 0; i < size; i++) indices[at++] = first + i;
        }
      }
      const number = run.number + face - run.from;
      for (; primitive * size < at; primitive++) {
        if (counting && primitive && number !== numbers[0] + primitive) {
          counting = false;
          for (let i = 1; i < primitive; i++) numbers[i] = numbers[0] + i;
        }
        if (!counting || !primitive) numbers[primitive] = number;
      }
    }
    indexCount = at;
  };

  const welder = new Welder(corners, positions.length / 3, mostCorners);

  /** Each vertex's `size` values from a channel. */
  const gather = async ({ values, indices: lookup = corners }: Channel<Float32Array>, size: number) => {
    const data = allocate(Float32Array, welder.count * size);
    await inSlices(host, 0, welder.count, (from, to) => welder.copy(values, lookup, size, data, from, to));
    return { data, size };
  };

  const buildGeometry = async ({ mode, runs, hasNormals, hasUvs, hasColors }: Plan): Promise<Geometry | undefined> => {
    welder.startPrimitive();
    indexCount = 0;
    counting = true;
    const size = CORNERS[mode];
    for (const run of runs) await inSlices(host, run.from, run.to, (from, to) => listCorners(size, run, from, to));
    if (!indexCount) return;
    const channels = [hasNormals && normals, hasUvs && mesh.uvs, hasColors && mesh.colors].flatMap((channel) =>
      channel && channel.indices ? [channel.indices] : [],
    );
    await inSlices(host, 0, indexCount, (from, to) => welder.weld(indices, channels, from, to));
    const { count: vertexCount, sources } = welder;

    const position = await gather({ values: positions }, 3);
    const geometry: Geometry = { mode, attributes: { position }, bounds: await measureBounds(host, position.data) };
    if (hasNormals) geometry.attributes.normal = await gather(normals!, 3);
    if (hasUvs) geometry.attributes.uv = await gather(mesh.uvs!, 2);
    if (hasColors) {
      const { values, indices: lookup = corners } = mesh.colors!;
      const colors = allocate(Int32Array, vertexCount);
      await inSlices(host, 0, vertexCount, (from, to) => {
        for (let i = from; i < to; i++) colors[i] = values[lookup[sources[i]]] || NEUTRAL_COLOR;
      });
      geometry.attributes.color = colorAttribute(colors);
      geometry.srgbColors = true;
    }
    if (size > 1 || vertexCount < indexCount) {
      const drawn = indices.subarray(0, indexCount);
      // No later primitive writes over a file's only one.
      geometry.indices =
        plans.length > 1 || vertexCount <= 0xffff ? compactIndices(allocate, drawn, vertexCount) : drawn;
    }
    if (size === 3) geometry.solid = await isSolid(host, geometry);
    if (counting) geometry.firstFace = numbers[0];
    else (geometry.faces = allocate(Uint32Array, indexCount / size)).set(numbers.subarray(0, indexCount / size));
    return geometry;
  };

  const nodes = new Map<string, NodeData>();
  const uses: Mesh['uses'] = [];
  const useIndices = new Map<string, number>();
  for (const plan of plans) {
    const { part, material, hasColors } = plan;
    const geometry = await buildGeometry(plan);
    if (!geometry) continue;
    const use = +hasColors + material;
    if (!useIndices.has(use)) useIndices.set(use, uses.push({ name: material, hasColors }) - 1);
    if (!nodes.has(part)) nodes.set(part, { name: part, primitives: [] });
    nodes.get(part)!.primitives.push({ geometry, material: useIndices.get(use)! });
  }
  return { nodes: [...nodes.values()], uses, origin, warnings: report(mesh.troubles, nodes.size > 0, format) };
}
