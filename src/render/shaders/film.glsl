// The tone mappings that few pages use, and so only those download.
#define FILM

vec3 film(vec3 color) {
#if defined TONE_ACES
  // Stephen Hill's fit of the ACES output transform, brightened by 1 / 0.6 as other viewers have it.
  color = mat3(0.59719, 0.076, 0.0284, 0.35458, 0.90834, 0.13383, 0.04823, 0.01566, 0.83777) * color / 0.6;
  color = (color * (color + 0.0245786) - 0.0000905) / (color * (0.983729 * color + 0.432951) + 0.238081);
  return mat3(1.60475, -0.10208, -0.00327, -0.53108, 1.10813, -0.07276, -0.07367, -0.00605, 1.07602) * color;
#else
  // Troy Sobotka's AgX over 16.5 stops, with Benjamin Wrensch's polynomial for its curve.
  color = mat3(0.84248, 0.04233, 0.04238, 0.07843, 0.87847, 0.07843, 0.07922, 0.07917, 0.87914) * color;
  vec3 x = saturate((log2(max(color, 1e-9)) + 12.47393) / 16.5);
  color = (((((15.5 * x - 40.14) * x + 31.96) * x - 6.868) * x + 0.4298) * x + 0.1191) * x - 0.00232;
  color = mat3(1.19688, -0.0529, -0.05297, -0.09802, 1.1519, -0.09804, -0.09903, -0.09896, 1.15107) * color;
  return pow(max(color, 0.0), vec3(2.2));
#endif
}
