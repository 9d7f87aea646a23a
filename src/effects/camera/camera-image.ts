import { cached } from '../../gl/cache.js';
import type { Uniforms } from '../../gl/draw.js';
import type { Gpu } from '../../gl/gpu.js';
import { Target, targetFor, type TargetKind } from '../../gl/target.js';
import type { Texture } from '../../gl/texture.js';
import type { Frame } from '../../render/frame.js';
import type { LiveImage } from '../../render/image-texture.js';
import { drawPass, passVertex } from '../../render/pass.js';
import { FrameShader } from '../../render/shader.js';
import develop from './develop.frag.glsl';

/** Whoever points the camera. */
export interface Shooter {
  /** Changes whenever the picture may have. */
  readonly version: number;
  createFrame(): Frame;
  /** Brings a frame's camera and time up to date. */
  prepare(frame: Frame, aspect: number): void;
}

const DEVELOP = new FrameShader('', passVertex, develop);
const BLANK: TargetKind = { color: 'srgb' };

const pictureFor = cached((gpu, _frame: Frame) =>
  Object.assign(new Target(gpu, { color: 'srgb', mips: true }), { version: NaN }),
);

/** What a second camera sees, as an image for materials. It is drawn when one asks for it and it is out of date. */
export class CameraImage implements LiveImage {
  readonly name = '<gl-camera>';
  readonly blob = new Blob();
  readonly #drawnKind: TargetKind = { color: 'bytes', depth: 'buffer', multisampled: true };
  readonly #resolvedKind: TargetKind = { color: 'bytes' };
  readonly #uniforms: Uniforms = {};
  #shooter?: Shooter;
  #frame?: Frame;
  #width = 1;
  #height = 1;
  #drawing = false;

  /** With no shooter the image is black. */
  show(shooter: Shooter | undefined, width: number, height: number): void {
    if (shooter !== this.#shooter) this.#frame = shooter?.createFrame();
    this.#shooter = shooter;
    this.#width = Math.round(width);
    this.#height = Math.round(height);
  }

  texture(gpu: Gpu): Texture {
    const frame = this.#frame;
    // A camera sees its own monitor as black. An earlier picture there would make each depend on all before it.
    if (!frame || this.#drawing) return targetFor(gpu, BLANK).resize(1, 1).color!;
    const picture = pictureFor(gpu, frame);
    const { version } = this.#shooter!;
    const resized = picture.width !== this.#width || picture.height !== this.#height;
    picture.resize(this.#width, this.#height);
    if (resized || !(picture.version >= 0) || (picture.version !== version && this.#isInSight(frame))) {
      this.#drawing = true;
      try {
        this.#draw(gpu, frame, picture);
      } finally {
        this.#drawing = false;
      }
      picture.version = gpu.cache.waits.size ? NaN : version;
    }
    return picture.color!;
  }

  /** A mesh in another view's world cannot be found, and may be. */
  #isInSight({ world, root }: Frame): boolean {
    let found = false;
    for (const { material, visible, bounds } of world.meshes) {
      if (material.maps.color?.image !== this) continue;
      if (visible && root.camera.sees(bounds)) return true;
      found = true;
    }
    return !found;
  }

  #draw(gpu: Gpu, frame: Frame, picture: Target): void {
    const { width, height } = picture;
    const drawn = targetFor(gpu, this.#drawnKind).resize(width, height);
    const resolved = targetFor(gpu, this.#resolvedKind).resize(width, height);
    this.#shooter!.prepare(frame, width / height);
    frame.render(gpu, drawn, width, height);
    drawn.copyTo(resolved, width, height);
    this.#uniforms.picture = resolved.color;
    picture.bind();
    drawPass(gpu, DEVELOP.program(frame), this.#uniforms);
    picture.color!.makeMips();
  }
}
