import { mat4 } from 'gl-matrix';
import { Camera } from '../../scene/camera.js';
import type { Casters } from './casters.js';

/** The largest edge of a map, in texels. */
export const MAP_TEXELS = 1024;
/** The filter reads this far, and a surface is looked up about as far from where it is. */
export const BORDER_TEXELS = 4;

/**
 * One rectangle of the atlas: a window of whole texels on a grid that is fixed to the light, so that a shadow's edge
 * does not crawl when the window moves or grows. Across the light's axis, units are metres for a directional light
 * and tangents for the others.
 */
export class ShadowMap {
  readonly camera = new Camera();
  /** The size of a texel. 0 while the map is not in use. */
  texel = 0;
  /** The window's bottom left corner on the grid, and its size, in texels. */
  left = 0;
  bottom = 0;
  width = 0;
  height = 0;
  /** Where it lies in the atlas. */
  x = 0;
  y = 0;
  /** All that the present contents depend on. */
  readonly #drawn = new Float64Array(23);
  #changed = false;
  #version = -1;

  /** Call after setting the window, and the camera's place, axes and depths. */
  project(): void {
    const { camera, left, bottom } = this;
    const { projection, near, far, orthographic } = camera;
    const unit = this.texel * (orthographic ? 1 : near);
    const [right, top] = [left + this.width, bottom + this.height];
    (orthographic ? mat4.ortho : mat4.frustum)(
      projection,
      left * unit,
      right * unit,
      bottom * unit,
      top * unit,
      near,
      far,
    );
    mat4.multiply(camera.viewProjection, projection, camera.view);
  }

  /** Whether the map would differ from what it was when this was last asked. */
  hasChanged({ list, version }: Casters): boolean {
    const { camera } = this;
    this.#changed = false;
    for (let term = 0; term < 16; term++) this.#note(term, camera.viewProjection[term]);
    for (let axis = 0; axis < 3; axis++) this.#note(16 + axis, camera.position[axis]);
    this.#note(19, this.x + this.y * 2 ** 16);
    this.#note(20, this.width + this.height * 2 ** 16);
    if (!this.#changed && version === this.#version) return false;
    this.#version = version;

    // Whatever moves or arrives is then the newest, and whatever leaves lowers the count.
    let newest = 0;
    let count = 0;
    for (let i = 0; i < list.length; i++) {
      if (!list[i].standIn || !camera.sees(list[i].mesh.bounds)) continue;
      newest = Math.max(newest, list[i].stamp);
      count++;
    }
    this.#note(21, newest);
    this.#note(22, count);
    return this.#changed;
  }

  #note(index: number, value: number): void {
    this.#changed ||= this.#drawn[index] !== value;
    this.#drawn[index] = value;
  }

  forget(): void {
    this.#drawn.fill(NaN);
  }
}
