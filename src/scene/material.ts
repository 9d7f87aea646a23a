import type { Vec3 } from './math.js';
import type { Wireframe } from './mesh.js';

/** Mip levels that are ready for the GPU, largest first. */
export interface TextureLevels {
  width: number;
  height: number;
  levels: Uint8Array[];
  /** WebGL's internal formats for linear and sRGB use, and the extensions that they need. Absent for plain RGBA8. */
  compression?: { linear: number; srgb: number; extensions: string[] };
}

/** An image, kept encoded so that it costs little memory and can be decoded again after a context loss. */
export interface ImageSource {
  /** What to call it in a warning. */
  name: string;
  blob: Blob;
  /** For images that the browser cannot decode. `supports` tells whether the device has a WebGL extension. */
  transcode?: (supports: (extension: string) => boolean) => Promise<TextureLevels>;
}

export const REPEAT = 0x2901;
export const CLAMP_TO_EDGE = 0x812f;
export const MIRRORED_REPEAT = 0x8370;

export interface TextureMap {
  image: ImageSource;
  /** Which UV set to read. 0 if absent. */
  uvSet?: number;
  /** `[a, b, c, d, e, f]`: u' = a·u + c·v + e and v' = b·u + d·v + f. */
  transform?: number[];
  /** WebGL's constants, as glTF has them. Repeating and trilinear if absent. */
  wrapS?: number;
  wrapT?: number;
  minFilter?: number;
  magFilter?: number;
}

/** Channels and colour spaces are glTF's, except where a slot says otherwise. */
export type MapSlot =
  | 'color'
  /** Opacity: the image's alpha if it has any transparency, else its green. */
  | 'alpha'
  | 'emissive'
  | 'normal'
  /** A height in red, unless it looks like a normal map, which some exporters put here. */
  | 'bump'
  | 'occlusion'
  | 'metallicRoughness'
  /** MTL's separate grey maps. */
  | 'metallic'
  | 'roughness'
  /** Multiplies `specular`, in every shading. In a specular-glossiness material its alpha is the glossiness. */
  | 'specular'
  | 'specularStrength'
  | 'clearcoat'
  | 'clearcoatRoughness'
  | 'clearcoatNormal'
  | 'sheenColor'
  | 'sheenRoughness'
  | 'transmission'
  | 'thickness'
  | 'iridescence'
  | 'iridescenceThickness'
  | 'anisotropy';

/** A page's own GLSL, wrapped to end each of a mesh's two shaders. */
export interface PageShader {
  defines: string;
  vertex: string;
  fragment: string;
  /** It gives the colour. */
  paints: boolean;
  /** It moves vertices. */
  displaces: boolean;
  parameters: number[];
  /** Takes the compiler's log. The mesh is not drawn with a shader that failed. */
  onError(log: string): void;
}

export type Shading = 'pbr' | 'phong' | 'unlit' | 'normals';

/** Colours are linear. A material is never changed once drawn: make a copy. */
export interface Material {
  name: string;
  shading: Shading;
  color: Vec3;
  opacity: number;
  alphaMode: 'opaque' | 'mask' | 'blend';
  alphaCutoff?: number;
  /** With `blend`: adds to what is behind it, instead of covering that. */
  additive?: boolean;
  doubleSided: boolean;
  /** Shows through whatever is in front of it. */
  noDepthTest?: boolean;
  /** WebGL's factor and units. */
  polygonOffset?: number[];
  shader?: PageShader;
  /** Outweighs the model's. */
  wireframe?: Wireframe;
  /** With its strength multiplied in. */
  emissive: Vec3;
  metallic: number;
  roughness: number;
  /** Blinn-Phong's highlight colour; in PBR, the tint of a dielectric's reflection. */
  specular: Vec3;
  shininess: number;
  maps: Partial<Record<MapSlot, TextureMap>>;
  /** Scales the normal map or the bump map. */
  normalScale?: number;
  occlusionStrength?: number;
  /** Lines and points without normals give off the colour as light, as in glTF, instead of showing it exactly. */
  glowsWithoutNormals?: boolean;

  // The terms of glTF's material extensions, each absent when the file does not use it.
  /** `specular` is the reflectance head-on, `1 − roughness` the glossiness, and `color` the diffuse colour. */
  specularGlossiness?: boolean;
  ior?: number;
  specularStrength?: number;
  clearcoat?: number;
  clearcoatRoughness?: number;
  clearcoatNormalScale?: number;
  sheenColor?: Vec3;
  sheenRoughness?: number;
  transmission?: number;
  thickness?: number;
  attenuationColor?: Vec3;
  attenuationDistance?: number;
  iridescence?: number;
  iridescenceIor?: number;
  /** Least and most, in nanometres. */
  iridescenceThickness?: [number, number];
  anisotropy?: number;
  /** Radians. */
  anisotropyRotation?: number;
}

/** A neutral satin grey, for whatever a file does not say. Two-sided, as scans and exports often have holes. */
export const createMaterial = (terms?: Partial<Material>): Material => ({
  name: '',
  shading: 'pbr',
  color: [0.45, 0.45, 0.45],
  opacity: 1,
  alphaMode: 'opaque',
  doubleSided: true,
  emissive: [0, 0, 0],
  metallic: 0,
  roughness: 0.5,
  specular: terms?.shading === 'phong' ? [0.07, 0.07, 0.07] : [1, 1, 1],
  shininess: 30,
  maps: {},
  ...terms,
});
