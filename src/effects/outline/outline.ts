import type { DrawState, Uniforms } from '../../gl/draw.js';
import { targetFor, type TargetKind } from '../../gl/target.js';
import { Effect, Layer, type Drawable } from '../../render/effect.js';
import { Frame } from '../../render/frame.js';
import { MeshRenderer } from '../../render/mesh/mesh-renderer.js';
import { drawPass, passVertex } from '../../render/pass.js';
import { scissorTo } from '../../render/scissor.js';
import { FrameShader } from '../../render/shader.js';
import { addBounds, clearBounds, emptyBounds, isEmpty } from '../../scene/bounds.js';
import { createMaterial } from '../../scene/material.js';
import type { Vec4 } from '../../scene/math.js';
import type { Mesh } from '../../scene/mesh.js';
import { World } from '../../scene/world.js';
import fragment from './outline.frag.glsl';

const WIDTH_CSS_PIXELS = 2.5;
const SHADER = new FrameShader('', passVertex, fragment);
const PLAIN = createMaterial({ shading: 'unlit' });
const OVER: DrawState = { blend: 'alpha', noDepthTest: true, noDepthWrite: true };

/** A line round the silhouette of some meshes. It shows through what hides them, so an inner part can be found. */
export class Outline extends Effect implements Drawable {
  readonly layer = Layer.overlay;
  readonly order = Infinity;
  /** sRGB and alpha. */
  color: Vec4 = [0, 0, 0, 1];
  readonly #outlined = new World();
  readonly #around = emptyBounds();
  readonly #uniforms: Uniforms = {};
  readonly #mask: TargetKind = { color: 'bytes' };
  #frame?: Frame;

  constructor() {
    super();
    this.#outlined.root.add(new MeshRenderer());
    this.#outlined.update();
  }

  set meshes(meshes: Mesh[]) {
    this.#outlined.meshes.clear();
    for (const mesh of meshes) this.#outlined.meshes.add(mesh);
  }

  collect(outer: Frame): void {
    // Reflections and second cameras show the world, and not the visitor's choice.
    if (outer.outer) return;
    clearBounds(this.#around);
    for (const mesh of this.#outlined.meshes) if (mesh.visible) addBounds(this.#around, mesh.bounds);
    if (isEmpty(this.#around)) return;
    const look = { ...outer.look, environment: 'studio' as const };
    this.#frame ??= Object.assign(new Frame(this.#outlined, outer.camera, look), { materialOf: () => PLAIN });
    const target = targetFor(outer.gpu, this.#mask).resize(outer.width, outer.height);
    this.#frame.renderFor(outer, target);
    Object.assign(this.#uniforms, {
      mask: target.color,
      color: this.color,
      reach: WIDTH_CSS_PIXELS * outer.pixelRatio,
    });
    if (SHADER.program(outer)) outer.queue.push(this);
  }

  draw(frame: Frame): void {
    scissorTo(frame, this.#around, 3 * WIDTH_CSS_PIXELS * frame.pixelRatio);
    drawPass(frame.gpu, SHADER.program(frame), { ...frame.uniforms, ...this.#uniforms }, OVER);
    frame.bindTarget();
  }
}
