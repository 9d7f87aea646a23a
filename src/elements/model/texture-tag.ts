import type { TextureMap } from '../../scene/material.js';

/** A tag of ours that `<gl-mesh texture="#id">` may name, as `<gl-camera>` is. */
export interface TextureTag extends HTMLElement {
  /** Always the same object, whose image is a `LiveImage`. A picture that is drawn bottom up flips with `transform`. */
  readonly textureMap: TextureMap;
}
