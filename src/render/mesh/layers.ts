import type { Uniforms } from '../../gl/draw.js';
import { targetFor, type TargetKind } from '../../gl/target.js';
import type { Texture } from '../../gl/texture.js';
import type { Material } from '../../scene/material.js';
import { Layer } from '../effect.js';
import { Frame } from '../frame.js';
export { default as glsl } from './layers.glsl';

export function uniformsOf(material: Material): Uniforms {
  const { ior = 1.5, anisotropy = 0, anisotropyRotation = 0 } = material;
  const { attenuationColor = [1, 1, 1], attenuationDistance = Infinity } = material;
  return {
    clearcoat: [material.clearcoat ?? 0, material.clearcoatRoughness ?? 0, material.clearcoatNormalScale ?? 1],
    sheen: [...(material.sheenColor ?? [0, 0, 0]), material.sheenRoughness ?? 0],
    transmission: [material.transmission ?? 0, material.thickness ?? 0, ior || 1.5],
    // Beer's law: what is absorbed in each metre.
    absorption: attenuationColor.map((passed) => -Math.log(Math.max(passed, 1e-6)) / attenuationDistance),
    iridescence: [
      material.iridescence ?? 0,
      material.iridescenceIor ?? 1.3,
      ...(material.iridescenceThickness ?? [100, 400]),
    ],
    anisotropy: [Math.cos(anisotropyRotation), Math.sin(anisotropyRotation), anisotropy],
  };
}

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
