import { onDemand } from '../../../gl/cache.js';
import { defineAll } from '../../../gl/program.js';
import type { LightNode } from '../../../scene/light.js';
import { MAX_LIGHTS } from '../../../scene/limits.js';
import { setEnvironment } from '../../environment-light.js';
import type { Frame } from '../../frame.js';
import { Lighting } from '../lighting.js';
export { default as glsl } from '../../shaders/lights.glsl';

/** In place of a range, far enough to dim nothing. */
const UNLIMITED_METRES = 1e15;
/** What is left of the studio light beside a page's own lights: enough to see into their shadows. */
const STUDIO_FILL = 0.25;

/** In the order of their numbers in `lights.glsl`. */
const KINDS = ['directional', 'point', 'spot'];

const shadowsModule = onDemand(() => import('../../shadows/shadows.js'));

/** Adds the uniforms and defines of `environment.glsl`, `lights.glsl` and `shadows.glsl`. */
export class DetailedLighting extends Lighting {
  /** Those that cast shadows first. */
  readonly #nodes: LightNode[] = [];
  readonly #lights = new Float32Array(MAX_LIGHTS * 16);
  readonly #ambient = new Float32Array(3);
  #variant = -1;

  override update(frame: Frame): void {
    super.update(frame);
    const { uniforms } = this;
    const { gpu, look } = frame;
    const { environment } = look;
    const mapped = typeof environment === 'object';
    uniforms.lights = this.#lights;
    uniforms.ambient = this.#ambient;
    setEnvironment(gpu, uniforms, mapped ? environment : undefined);

    const nodes = this.#nodes;
    let count = 0;
    let casting = 0;
    this.#ambient.fill(0);
    for (const node of frame.world.lights) {
      const { light } = node;
      if (!node.visible) continue;
      if (light.dimsStudio && environment === 'studio') uniforms.environmentIntensity = STUDIO_FILL;
      if (light.type === 'ambient') {
        for (let channel = 0; channel < 3; channel++) this.#ambient[channel] += light.color[channel];
      } else {
        const slot = light.shadow ? casting++ : count;
        for (let later = count++; later > slot; later--) nodes[later] = nodes[later - 1];
        nodes[slot] = node;
      }
    }
    nodes.length = count;
    count = Math.min(count, MAX_LIGHTS);
    let kinds = 0;
    for (let index = 0; index < count; index++) {
      this.#pack(index, frame);
      kinds = kinds * 4 + KINDS.indexOf(nodes[index].light.type) + 1;
    }
    const shadows = casting ? shadowsModule(gpu) : undefined;
    casting = shadows ? Math.min(casting, shadows.mostShadows(gpu)) : 0;
    shadows?.setShadows(frame, nodes, casting, uniforms);

    const variant = (kinds * MAX_LIGHTS + casting) * 3 + (mapped ? 2 : Number(environment === 'studio'));
    if (variant === this.#variant) return;
    this.#variant = variant;
    const kind = mapped ? 'MAP' : environment.toUpperCase();
    this.defines =
      defineAll({
        LIGHT_COUNT: count > 0 && count,
        LIGHTS: nodes
          .slice(0, count)
          .map(({ light }, index) => `LIGHT(${index},${KINDS.indexOf(light.type)})`)
          .join(''),
        [`ENVIRONMENT_${kind}`]: true,
      }) + (shadows?.shadowGlsl(casting) ?? '');
  }

  #pack(index: number, { camera }: Frame): void {
    const { light, worldMatrix } = this.#nodes[index];
    const packed = this.#lights;
    const at = index * 16;
    const length = Math.hypot(worldMatrix[8], worldMatrix[9], worldMatrix[10]) || 1;
    for (let axis = 0; axis < 3; axis++) {
      packed[at + axis] = worldMatrix[12 + axis] - camera.position[axis];
      packed[at + 4 + axis] = light.color[axis];
      packed[at + 8 + axis] = worldMatrix[8 + axis] / length;
    }
    packed[at + 7] = (light.range || UNLIMITED_METRES) ** -2;
    // KHR_lights_punctual's cone, as a scale and an offset of the cosine.
    const outer = Math.cos(light.outerAngle ?? Math.PI / 4);
    const scale = 1 / Math.max(Math.cos(light.innerAngle ?? 0) - outer, 1e-6);
    packed[at + 12] = scale;
    packed[at + 13] = -outer * scale;
  }
}
