import { vec3 } from 'gl-matrix';
import { addBounds, clearBounds, emptyBounds, addPoint, isEmpty, type Bounds } from '../../scene/bounds.js';
import { Camera } from '../../scene/camera.js';
import type { LightNode } from '../../scene/light.js';
import { clamp, type Vec3 } from '../../scene/math.js';
import type { Casters } from './casters.js';
import { BORDER_TEXELS, MAP_TEXELS, ShadowMap } from './shadow-map.js';

/** No map is finer than this many texels across a thing of the usual size, which keeps its shadow soft. */
const TEXELS_PER_THING = 110;
/** A close view gets a map with about this many texels from its top to its bottom. */
const TEXELS_PER_VIEW = 300;
/** That map is from 2² to 2⁵ times as fine as the whole one. */
const LEAST_ZOOM = 2;
const MOST_ZOOM = 5;
/** Windows move and grow in steps of this many texels, so that they seldom do. */
const STEP_TEXELS = 16;
const CLOSE_STEP_TEXELS = 128;
const USABLE_TEXELS = MAP_TEXELS - 2 * (STEP_TEXELS + 2 * BORDER_TEXELS);
const FACE_TEXELS = MAP_TEXELS / 2;
/** A lamp's map is not made softer than this, in tangents for each texel. */
const SOFTEST_TANGENT = 2 ** -7;
/** The tangent of the widest angle from its axis that one map covers well. Beyond it, six do. */
const WIDEST = 1.75;
const LEAST_NEAR_TO_FAR = 5e-4;
const NUDGE_TO_FAR = 1.37e-5;
/** Each face's axis and up, in the order and with the sides that `shadows.glsl` expects. */
const FACES = [0, 1, 2, 3, 4, 5].map((face) => {
  const along = (axis: number, sign: number) => [0, 1, 2].map((each) => (each === axis % 3 ? sign : 0));
  return { back: along(face >> 1, face & 1 ? 1 : -1), up: along((face >> 1) + 2, 1) };
});

/** Rounds up to a power of √2. */
const roughly = (size: number) => 2 ** (Math.ceil(2 * Math.log2(size)) / 2);

const all = emptyBounds();
const detail = emptyBounds();
const corner: Vec3 = [0, 0, 0];
const back: Vec3 = [0, 0, 0];
const UP: Vec3 = [0, 1, 0];

function aim(camera: Camera, position: Vec3, back: number[], up: number[]): void {
  // From the origin, where the difference of position and target is exact.
  vec3.zero(camera.position);
  vec3.negate(camera.target, back);
  vec3.copy(camera.up, up);
  camera.update();
  vec3.copy(camera.position, position);
}

/** Gives `bounds` as a camera sees it: metres or tangents across, and metres deep. */
function seenBy({ position, view, orthographic }: Camera, bounds: Bounds, out: Bounds): Bounds {
  clearBounds(out);
  for (let index = 0; index < 8; index++) {
    for (let axis = 0; axis < 3; axis++)
      corner[axis] = (index & (1 << axis) ? bounds.max : bounds.min)[axis] - position[axis];
    vec3.transformMat4(corner, corner, view);
    const divisor = orthographic ? 1 : Math.max(-corner[2], 0);
    addPoint(out, corner[0] / divisor, corner[1] / divisor, -corner[2]);
  }
  // What reaches behind a lamp may be seen by it in any direction.
  if (!orthographic && out.min[2] <= 0) {
    out.min.fill(-Infinity, 0, 2);
    out.max.fill(Infinity, 0, 2);
  }
  return out;
}

/** One light's maps, fitted to what casts shadows. They fill a slot of the atlas that is two maps wide and one high. */
export class LightMaps {
  /** The first is the whole, and a directional light's second the close one. With `cube`, they are its faces. */
  readonly maps = FACES.map(() => new ShadowMap());
  cube = false;
  /** Where shadows can be, as the first map's camera sees it. */
  readonly #region = emptyBounds();

  fit({ light, worldMatrix }: LightNode, casters: Casters, viewer: Camera): void {
    const { maps } = this;
    const { camera } = maps[0];
    for (let i = 0; i < maps.length; i++) maps[i].texel = 0;
    this.cube = false;
    if (isEmpty(casters.bounds) || isEmpty(casters.detail)) return;

    const distant = (camera.orthographic = light.type === 'directional');
    const { position } = camera;
    let distance = 0;
    for (let axis = 0; axis < 3; axis++) {
      position[axis] = distant ? 0 : worldMatrix[12 + axis];
      const middle = (casters.detail.min[axis] + casters.detail.max[axis]) / 2;
      distance = Math.hypot(distance, position[axis] - middle);
      back[axis] = light.type === 'point' ? position[axis] - middle : worldMatrix[8 + axis];
    }
    vec3.normalize(back, back);
    // Only roughly toward the content, so that the grid stays put while things move.
    if (light.type === 'point') vec3.round(back, vec3.scale(back, back, 4));
    aim(camera, vec3.copy(corner, position) as Vec3, back, UP);

    const { min, max } = addBounds(clearBounds(this.#region), seenBy(camera, casters.bounds, all));
    seenBy(camera, casters.detail, detail);
    const cone = light.type === 'spot' ? Math.tan(Math.min(light.outerAngle ?? Math.PI / 4, 1.5)) : Infinity;
    let widest = 0;
    for (let axis = 0; axis < 2; axis++) {
      min[axis] = Math.max(min[axis], detail.min[axis], -cone);
      max[axis] = Math.min(max[axis], detail.max[axis], cone);
      if (min[axis] > max[axis]) return;
      widest = Math.max(widest, -min[axis], max[axis]);
    }
    const finest = Math.max(max[0] - min[0], max[1] - min[1]) / USABLE_TEXELS;
    const softest = casters.usualSize / TEXELS_PER_THING;
    const size = vec3.distance(casters.detail.min, casters.detail.max);
    const softestTangent = Math.min(softest / Math.hypot(distance, size / 4), SOFTEST_TANGENT);
    if (distant) this.#fitDistant(roughly(Math.max(finest, softest)), viewer);
    else if (widest > WIDEST) this.#fitCube(casters, softestTangent, light.range);
    else if (max[2] > 0) {
      camera.far = roughly(Math.min(max[2], Math.max(detail.max[2], 1e-9), light.range || Infinity) * 1.01);
      camera.near = clamp(roughly(Math.max(min[2], 0)) / 2, camera.far * LEAST_NEAR_TO_FAR, camera.far / 2);
      this.#cover(roughly(Math.max(finest, softestTangent)));
    }
  }

  #cover(texel: number): void {
    const map = this.maps[0];
    const { min, max } = this.#region;
    const step = texel * STEP_TEXELS;
    const margin = texel * 2 * BORDER_TEXELS;
    map.texel = texel;
    map.left = Math.floor((min[0] - margin) / step) * STEP_TEXELS;
    map.bottom = Math.floor((min[1] - margin) / step) * STEP_TEXELS;
    map.width = Math.ceil((max[0] + margin) / step) * STEP_TEXELS - map.left;
    map.height = Math.ceil((max[1] + margin) / step) * STEP_TEXELS - map.bottom;
    map.project();
  }

  #fitDistant(texel: number, viewer: Camera): void {
    const whole = this.maps[0];
    const close = this.maps[1];
    const { camera } = whole;
    const { min, max } = this.#region;
    const step = roughly(Math.max(max[2] - min[2], texel * STEP_TEXELS)) / 2;
    const nearest = (Math.floor(min[2] / step) - 1) * step;
    camera.near = 0;
    camera.far = (Math.ceil(max[2] / step) + 1) * step - nearest;
    // The camera moves to the grid point beside the content, so that float32 need not span the way there.
    const tile = texel * MAP_TEXELS;
    vec3.scale(camera.position, camera.back, -nearest);
    for (let axis = 0; axis < 2; axis++) {
      const shift = Math.round(min[axis] / tile) * tile;
      vec3.scaleAndAdd(camera.position, camera.position, axis ? camera.above : camera.right, shift);
      min[axis] -= shift;
      max[axis] -= shift;
    }
    this.#cover(texel);

    const wanted = viewer.heightAt(vec3.distance(viewer.position, viewer.target)) / TEXELS_PER_VIEW;
    const zoom = Math.min(Math.floor(Math.log2(texel / wanted)), MOST_ZOOM);
    if (!(zoom >= LEAST_ZOOM)) return;
    close.texel = texel / 2 ** zoom;
    close.camera.orthographic = true;
    aim(close.camera, camera.position, back, UP);
    close.camera.near = 0;
    close.camera.far = camera.far;
    vec3.transformMat4(corner, vec3.subtract(corner, viewer.target, camera.position), camera.view);
    close.left = Math.round(corner[0] / close.texel / CLOSE_STEP_TEXELS) * CLOSE_STEP_TEXELS - MAP_TEXELS / 2;
    close.bottom = Math.round(corner[1] / close.texel / CLOSE_STEP_TEXELS) * CLOSE_STEP_TEXELS - MAP_TEXELS / 2;
    close.width = close.height = MAP_TEXELS;
    close.project();
  }

  #fitCube({ detail: bounds }: Casters, softest: number, range?: number): void {
    const position = vec3.copy(corner, this.maps[0].camera.position) as Vec3;
    let farthest = 0;
    for (let axis = 0; axis < 3; axis++) {
      farthest = Math.max(farthest, bounds.max[axis] - position[axis], position[axis] - bounds.min[axis]);
    }
    const far = roughly(Math.min(farthest, range || Infinity) * 1.01);
    // Markup has round numbers, and rasterisers get depths wrong for a vertex that is exactly level with the eye.
    for (let axis = 0; axis < 3; axis++) position[axis] += far * NUDGE_TO_FAR;
    const texels = softest > 3 / FACE_TEXELS ? FACE_TEXELS / 2 : FACE_TEXELS;
    this.cube = true;
    for (let face = 0; face < FACES.length; face++) {
      const map = this.maps[face];
      map.camera.orthographic = false;
      aim(map.camera, position, FACES[face].back, FACES[face].up);
      map.camera.far = far;
      map.camera.near = far * LEAST_NEAR_TO_FAR;
      map.texel = 2 / (texels - 2 * BORDER_TEXELS);
      map.left = map.bottom = -texels / 2;
      map.width = map.height = texels;
      map.project();
    }
  }

  /** Puts the maps in the slot whose bottom left corner is given. */
  place(x: number, y: number): void {
    for (let index = 0; index < this.maps.length; index++) {
      this.maps[index].x = x + (this.cube ? (index >> 1) * FACE_TEXELS : index * MAP_TEXELS);
      this.maps[index].y = y + (this.cube ? (index & 1) * FACE_TEXELS : 0);
    }
  }

  /** Writes the vectors that `shadows.glsl` reads, for positions that are measured from `eye`. */
  pack(out: Float32Array, at: number, eye: Vec3): void {
    const { cube, maps } = this;
    const { position, view, near, far, orthographic } = maps[0].camera;
    out.fill(0, at, at + 32);
    if (!maps[0].texel) return;
    for (let row = 0; row < 3; row++) {
      let offset = 0;
      for (let axis = 0; axis < 3; axis++) {
        const term = cube ? Number(row === axis) : view[axis * 4 + row] * (row === 2 ? -1 : 1);
        out[at + row * 4 + axis] = term;
        offset += term * (eye[axis] - position[axis]);
      }
      out[at + row * 4 + 3] = offset;
    }
    out[at + 12] = orthographic ? 0 : far / (far - near);
    out[at + 13] = orthographic ? 1 / far : (-far * near) / (far - near);
    out[at + 14] = Number(cube);
    for (let index = 0; index < (cube ? 1 : 2); index++) {
      const { texel, x, y, left, bottom, width, height } = maps[index];
      const to = at + 16 + index * 8;
      if (!texel) continue;
      out[to] = -left - width / 2;
      out[to + 1] = -bottom - height / 2;
      out[to + 2] = 1 / texel;
      out[to + 3] = texel;
      out[to + 4] = x + width / 2;
      out[to + 5] = y + height / 2;
      out[to + 6] = width / 2 - BORDER_TEXELS;
      out[to + 7] = height / 2 - BORDER_TEXELS;
    }
  }
}
