// What a frame has drawn so far, for an effect that must read it: a target cannot be sampled while it is drawn into.
import { cached } from '../gl/cache.js';
import { Target, type TargetKind } from '../gl/target.js';
import type { Frame } from './frame.js';
/** For the fragment shader: `sceneColorAt`, `sceneDepthAt` and `depthInMetres`. */
export { default as copiesGlsl } from './shaders/copies.glsl';

function copier(uniform: string, kindFor: (source: TargetKind) => TargetKind): (frame: Frame) => boolean {
  const copyOf = cached((gpu, source: Target) => new Target(gpu, kindFor(source.kind)));
  const serials = new WeakMap<Frame, number>();
  return (frame) => {
    const { target } = frame;
    if (target && serials.get(frame) !== frame.serial) {
      serials.set(frame, frame.serial);
      const copy = copyOf(frame.gpu, target).resize(target.width, target.height);
      target.copyTo(copy, frame.width, frame.height);
      frame.uniforms[uniform] = copy.color ?? copy.depth;
      frame.bindTarget();
    }
    return !!target;
  };
}

const copyDepthAlone = copier('sceneDepth', () => ({ depth: 'copy' }));

/**
 * Call in `Drawable.draw`, before drawing with `frame.uniforms`. Only the first call in a frame copies. Gives false for
 * a frame that goes straight to the canvas, since no effect in it `needs` depth: there is then nothing to read.
 */
export const copyColor = copier('sceneColor', ({ color }) => ({ color }));

/** As `copyColor`, for the depth. */
export function copyDepth(frame: Frame): boolean {
  const { projection } = frame.camera;
  const terms = (frame.uniforms.depthTerms ??= new Float32Array(4)) as Float32Array;
  // Clip z and w as functions of the depth, solved for the depth. Doubles take the difference that float32 would lose.
  terms[0] = projection[14] - projection[15];
  terms[1] = projection[10] - projection[11];
  terms[2] = 2 * projection[15];
  terms[3] = 2 * projection[11];
  return copyDepthAlone(frame);
}
