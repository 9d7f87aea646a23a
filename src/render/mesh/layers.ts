import { targetFor, type TargetKind } from '../../gl/target.js';
import type { Texture } from '../../gl/texture.js';
import { Layer } from '../effect.js';
import { Frame } from '../frame.js';
export { default as glsl } from './layers.glsl';

const backdrops = new WeakMap<Frame, { frame: Frame; kind: TargetKind }>();

/** Draws what glass refracts: all that is opaque, in linear light, with mip levels for frosted glass to read. */
export function drawBackdrop(outer: Frame): Texture {
  let backdrop = backdrops.get(outer);
  if (!backdrop) {
    const frame = new Frame(outer.world, outer.camera, outer.look);
    frame.linear = true;
    frame.lastLayer = Layer.background;
    backdrops.set(outer, (backdrop = { frame, kind: { color: 'float', depth: 'buffer', mips: true } }));
  }
  const target = targetFor(outer.gpu, backdrop.kind).resize(outer.width, outer.height);
  backdrop.frame.renderFor(outer, target);
  target.color!.makeMips();
  return target.color!;
}
