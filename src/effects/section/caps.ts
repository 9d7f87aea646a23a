import { mat4, vec3 } from 'gl-matrix';
import { Effect, Layer, type Drawable } from '../../render/effect.js';
import type { Frame } from '../../render/frame.js';
import type { MeshDraw } from '../../render/mesh/mesh-draw.js';
import { drawsOf } from '../../render/mesh/mesh-renderer.js';
import { scissorTo } from '../../render/scissor.js';
import { addBounds, boundsOf, centerOf, clearBounds, emptyBounds, sizeOf, type Bounds } from '../../scene/bounds.js';
import { isWhole, type Cut, type Solid } from '../../scene/cut.js';
import type { Geometry } from '../../scene/geometry.js';
import { createMaterial, type Material } from '../../scene/material.js';
import type { Vec3 } from '../../scene/math.js';
import { Mesh } from '../../scene/mesh.js';

const CORNERS = new Float32Array([-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, -1, 0, 1, 1, 0, -1, 1, 0]);
const SQUARE: Geometry = {
  mode: 'triangles',
  attributes: {
    position: { data: CORNERS, size: 3 },
    normal: { data: CORNERS.map((_, at) => Number(at % 3 === 2)), size: 3 },
    // An image that repeats this often is read at its last mip level, so a cap has its part's mean colour.
    uv: { data: CORNERS.map((term) => term * 3e4), size: 2, stride: 3 },
  },
  bounds: boundsOf(CORNERS),
};
const COUNTER = createMaterial({ shading: 'unlit' });
/** Darker than the surface, so that the cut reads as one. Solids take turns, so that neighbours can be told apart. */
const CAP_SHADES = [0.62, 0.42, 0.52];

interface Cap {
  solid: Solid;
  square: Mesh;
  bounds: Bounds;
  shade: number;
  /** What `square`'s material was made from. */
  source?: Material;
}

/**
 * Fills the faces that a cut opens. For each solid, the stencil counts the surfaces that lie behind each pixel of the
 * plane; where they do not cancel, the plane is inside, and is painted.
 */
export class Caps extends Effect {
  readonly #cut: Cut;
  /** The largest first, so that what lies inside another part shows. */
  readonly #caps: Cap[];
  readonly #counters = new WeakMap<Frame, WeakMap<Mesh, MeshDraw>>();
  readonly #all = emptyBounds();
  #color?: Vec3;

  constructor(cut: Cut) {
    super();
    this.#cut = cut;
    const size = ({ meshes }: Solid) => Math.max(...sizeOf(meshes[0].bounds));
    this.#caps = [...cut.solids]
      .sort((a, b) => size(b) - size(a))
      .map((solid, rank) => ({
        solid,
        square: new Mesh(SQUARE, COUNTER),
        bounds: emptyBounds(),
        shade: CAP_SHADES[rank % CAP_SHADES.length],
      }));
  }

  /** Linear. Without one, each cap takes its part's. */
  set color(color: Vec3 | undefined) {
    this.#color = color;
    for (const cap of this.#caps) cap.source = undefined;
  }

  collect(frame: Frame): void {
    const cut = this.#cut;
    const { camera } = frame;
    const facing = camera.orthographic ? vec3.dot(cut.normal, camera.back) : cut.distanceTo(camera.position);
    if (facing <= 0) return;
    const draws = drawsOf(frame);
    if (!this.#counters.has(frame)) this.#counters.set(frame, new WeakMap());
    const kept = this.#counters.get(frame)!;
    const cutThrough = this.#caps.filter((cap) => this.#isCut(cap));
    const placement = this.#placeSquare(cutThrough);

    const jobs = cutThrough.flatMap((cap) => {
      const { square, solid } = cap;
      this.#dress(cap);
      mat4.copy(square.worldMatrix, placement);
      square.updateBounds();
      const prepared = (item?: MeshDraw) => (item?.prepare(frame, draws.lighting) ? [item] : []);
      const [fill] = prepared(draws.get(frame, draws.surfaces, square, SQUARE, square.material));
      const counts = solid.meshes.flatMap((mesh) => prepared(draws.get(frame, kept, mesh, mesh.geometry, COUNTER)));
      return fill && counts.length ? { cap, counts, fill } : [];
    });
    // Caps are the nearest of all that is left, so they go first and spare the shading of what they hide.
    const drawable: Drawable = {
      layer: Layer.opaque,
      order: -Infinity,
      draw() {
        const { gl } = frame.gpu;
        gl.enable(gl.STENCIL_TEST);
        for (const { cap, counts, fill } of jobs) drawCap(frame, cap, counts, fill);
        gl.disable(gl.STENCIL_TEST);
        frame.bindTarget();
      },
    };
    if (jobs.length) frame.queue.push(drawable);
  }

  #isCut({ solid, bounds }: Cap): boolean {
    clearBounds(bounds);
    for (const mesh of solid.meshes) addBounds(bounds, mesh.bounds);
    return !this.#cut.sideOf(bounds) && isWhole(solid);
  }

  /** All caps are the very same square, so that where parts overlap their depths are equal and do not fight. */
  #placeSquare(caps: Cap[]): number[] {
    const { normal } = this.#cut;
    const all = clearBounds(this.#all);
    for (const { bounds } of caps) addBounds(all, bounds);
    const middle = centerOf(all);
    const reach = vec3.length(sizeOf(all)) * 0.51;
    vec3.scaleAndAdd(middle, middle, normal, -this.#cut.distanceTo(middle));
    const matrix = mat4.targetTo([], normal, [0, 0, 0], Math.abs(normal[1]) < 0.9 ? [0, 1, 0] : [1, 0, 0]);
    return Object.assign(mat4.scale(matrix, matrix, [reach, reach, reach]) as number[], {
      12: middle[0],
      13: middle[1],
      14: middle[2],
    });
  }

  #dress(cap: Cap): void {
    const [{ material }] = cap.solid.meshes;
    if (cap.source === material) return;
    const { shading, color, maps } = (cap.source = material);
    const shade = shading === 'unlit' ? 1 : cap.shade;
    cap.square.material = createMaterial({
      shading,
      color: this.#color ?? (color.map((channel) => channel * shade) as Vec3),
      roughness: 1,
      maps: maps.color && !this.#color ? { color: { image: maps.color.image } } : {},
    });
  }
}

function drawCap(frame: Frame, { solid, bounds }: Cap, counts: MeshDraw[], fill: MeshDraw): void {
  const { gl } = frame.gpu;
  scissorTo(frame, bounds);
  gl.colorMask(false, false, false, false);
  gl.disable(gl.DEPTH_TEST);
  gl.stencilFunc(gl.ALWAYS, 0, 0xff);
  gl.stencilOpSeparate(gl.FRONT, gl.KEEP, gl.KEEP, solid.miswound ? gl.INVERT : gl.DECR_WRAP);
  gl.stencilOpSeparate(gl.BACK, gl.KEEP, gl.KEEP, solid.miswound ? gl.INVERT : gl.INCR_WRAP);
  for (const count of counts) count.draw(frame);
  gl.colorMask(true, true, true, true);
  gl.enable(gl.DEPTH_TEST);
  gl.stencilFunc(gl.NOTEQUAL, 0, 0xff);
  gl.stencilOp(gl.ZERO, gl.ZERO, gl.ZERO);
  fill.draw(frame);
}
