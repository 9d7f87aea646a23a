import { defineAll } from '../../../gl/program.js';
import { setEnvironment } from '../../environment-light.js';
import type { Frame } from '../../frame.js';
import { Lighting } from '../lighting.js';

/** Each takes four of the 224 uniform vectors that every device has. */
const MOST_LIGHTS = 16;
/** In place of a range, far enough to dim nothing. */
const UNLIMITED_METRES = 1e15;

/** Adds the uniforms and defines of `environment.glsl` and `lights.glsl`. */
export class DetailedLighting extends Lighting {
  readonly #lights = new Float32Array(MOST_LIGHTS * 16);
  readonly #ambient = new Float32Array(3);
  #variant = -1;

  override update(frame: Frame): void {
    super.update(frame);
    const { uniforms } = this;
    const { environment } = frame.look;
    const mapped = typeof environment === 'object';
    uniforms.lights = this.#lights;
    uniforms.ambient = this.#ambient;
    setEnvironment(frame.gpu, uniforms, mapped ? environment : undefined);

    const count = this.#packLights(frame);
    const variant = count * 3 + (mapped ? 2 : Number(environment === 'studio'));
    if (variant === this.#variant) return;
    this.#variant = variant;
    this.defines = defineAll({
      LIGHT_COUNT: count > 0 && count,
      [`ENVIRONMENT_${mapped ? 'MAP' : environment.toUpperCase()}`]: true,
    });
  }

  #packLights({ world, camera }: Frame): number {
    const packed = this.#lights;
    let count = 0;
    this.#ambient.fill(0);
    if (!world.lights.size) return 0;
    for (const { light, worldMatrix, visible } of world.lights) {
      if (!visible) continue;
      if (light.type === 'ambient') {
        for (let channel = 0; channel < 3; channel++) this.#ambient[channel] += light.color[channel];
      } else if (count < MOST_LIGHTS) {
        const at = count++ * 16;
        const distant = light.type === 'directional';
        const length = Math.hypot(worldMatrix[8], worldMatrix[9], worldMatrix[10]) || 1;
        for (let axis = 0; axis < 3; axis++) {
          const back = worldMatrix[8 + axis] / length;
          packed[at + axis] = distant ? back : worldMatrix[12 + axis] - camera.position[axis];
          packed[at + 4 + axis] = light.color[axis];
          packed[at + 8 + axis] = back;
        }
        packed[at + 3] = distant ? 0 : 1;
        packed[at + 7] = (light.range || UNLIMITED_METRES) ** -2;
        // KHR_lights_punctual's cone, as a scale and an offset of the cosine.
        const outer = Math.cos(light.outerAngle ?? Math.PI / 4);
        const scale = light.type === 'spot' ? 1 / Math.max(Math.cos(light.innerAngle ?? 0) - outer, 1e-3) : 0;
        packed[at + 12] = scale;
        packed[at + 13] = scale ? -outer * scale : 1;
      }
    }
    return count;
  }
}
