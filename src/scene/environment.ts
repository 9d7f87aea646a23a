/** Light from all around, reduced once to what shaders need. */
export interface SkyLight {
  /**
   * Irradiance ÷ π, as nine RGB coefficients (27 numbers) of the terms 1, y, z, x, xy, yz, 3z² − 1, xz and x² − y²
   * of the normal. The harmonics' constants are multiplied in.
   */
  harmonics: Float32Array;
  /** The edge of the specular cube's largest level. */
  size: number;
}

/** The light of a panorama. */
export interface Environment extends SkyLight {
  /**
   * RGBA half floats for each level, largest first: six faces in WebGL's order, to be looked up by a world direction
   * as it is. Perceptual roughness `r` is at level `(levels.length − 1) · r · (2 − r)`.
   */
  levels: Uint16Array[];
}

/** Where a cube's face lies: a square of the layout's `faceSize`, with its top left corner at these pixels. */
export interface CubeFace {
  /** An index into the panorama's `images`. */
  image: number;
  x: number;
  y: number;
  /** Stored upside down (turned by 180°), as the last face of a vertical cross is. */
  turned: boolean;
}

export type PanoramaLayout =
  | {
      kind: 'equirectangular';
      /**
       * The part of the whole sphere's image that is present, as fractions of it: left, top, width and height. It may
       * wrap past the right edge. In that image a direction is at u = ½ + atan2(z, x) ÷ 2π and v = acos(y) ÷ π.
       */
      coverage: [number, number, number, number];
    }
  | {
      kind: 'cube';
      faceSize: number;
      /** In WebGL's order. Uploaded as they are, they are looked up by a world direction with its x negated. */
      faces: CubeFace[];
    };

/** A sky's pixels, as plain data that outlives a context. */
export interface Panorama {
  /**
   * One image or six. A Blob is an sRGB file for `createImageBitmap`. An array is linear RGBA half floats, with the top
   * row first. Either may be larger than the device's largest texture.
   */
  images: Blob[] | Uint16Array[];
  /** Each image's file name, for messages. */
  names: string[];
  /** Of each image, in pixels, once it is turned as its EXIF data asks. */
  width: number;
  height: number;
  layout: PanoramaLayout;
}

/** RGBA half floats, top row first. */
export interface HalfImage {
  width: number;
  height: number;
  pixels: Uint16Array;
}

/** An equirectangular image or one face of a cube, upright and ready for the GPU. */
export type SkyPixels = ImageBitmap | HalfImage;
