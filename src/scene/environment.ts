/** Light from all around, reduced once to what shaders need. */
export interface Environment {
  /**
   * Irradiance ÷ π, as nine RGB coefficients (27 numbers) of the terms 1, y, z, x, xy, yz, 3z² − 1, xz and x² − y²
   * of the normal. The harmonics' constants are multiplied in.
   */
  harmonics: Float32Array;
  /** The edge of the specular cube's largest level. */
  size: number;
  /**
   * RGBA half floats for each level, largest first: six faces in WebGL's order, to be looked up by a world direction
   * as it is. Perceptual roughness `r` is at level `(levels.length − 1) · r · (2 − r)`.
   */
  levels: Uint16Array[];
}
