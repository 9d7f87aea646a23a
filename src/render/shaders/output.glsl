// The one way from light to the screen. Blending happens after it, with premultiplied alpha.
uniform float exposure;
layout(location = 0) out vec4 fragment;
// The light behind the last colour that `display` or `encode` gave.
vec3 lastLight = vec3(0);

vec3 toneMap(vec3 color) {
#if defined TONE_NEUTRAL
  // Khronos PBR Neutral: takes off a dielectric's 4% reflection, and leaves colours alone below the knee at 0.76.
  float least = min(color.r, min(color.g, color.b));
  color -= least < 0.08 ? least - 6.25 * least * least : 0.04;
  float peak = max(largest(color), 0.76);
  float compressed = 1.0 - 0.0576 / (peak - 0.52);
  return mix(vec3(compressed), color * (compressed / peak), 1.0 / (0.15 * (peak - compressed) + 1.0));
#elif defined TONE_ACES
  // Stephen Hill's fit of the ACES output transform, brightened by 1 / 0.6 as other viewers have it.
  color = mat3(0.59719, 0.076, 0.0284, 0.35458, 0.90834, 0.13383, 0.04823, 0.01566, 0.83777) * color / 0.6;
  color = (color * (color + 0.0245786) - 0.0000905) / (color * (0.983729 * color + 0.432951) + 0.238081);
  return mat3(1.60475, -0.10208, -0.00327, -0.53108, 1.10813, -0.07276, -0.07367, -0.00605, 1.07602) * color;
#elif defined TONE_AGX
  // Troy Sobotka's AgX over 16.5 stops, with Benjamin Wrensch's polynomial for its curve.
  color = mat3(0.84248, 0.04233, 0.04238, 0.07843, 0.87847, 0.07843, 0.07922, 0.07917, 0.87914) * color;
  vec3 x = saturate((log2(max(color, 1e-9)) + 12.47393) / 16.5);
  color = (((((15.5 * x - 40.14) * x + 31.96) * x - 6.868) * x + 0.4298) * x + 0.1191) * x - 0.00232;
  color = mat3(1.19688, -0.0529, -0.05297, -0.09802, 1.1519, -0.09804, -0.09903, -0.09896, 1.15107) * color;
  return pow(max(color, 0.0), vec3(2.2));
#else
  return color;
#endif
}

vec3 linearToSrgb(vec3 color) {
  return mix(color * 12.92, 1.055 * pow(color, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, color));
}

// A linear colour as the target stores it: on screen it is exactly that colour.
vec3 encode(vec3 color) {
  lastLight = color / (exposure + 1e-9);
#ifdef LINEAR_OUTPUT
  // Half floats end at 65504.
  return min(color, 6e4);
#else
  return linearToSrgb(saturate(color));
#endif
}

// Light as the target stores it.
vec3 display(vec3 light) {
#ifdef LINEAR_OUTPUT
  vec3 color = encode(light);
#else
  vec3 color = encode(toneMap(light * exposure));
#endif
  lastLight = light;
  return color;
}

// Every fragment shader ends with this or with `finishAdded`, so that fog and bloom reach it.
// `color` is as the target stores it and `light` is linear, both premultiplied by alpha. A sky, which takes no fog, is at 0.
void finish(vec4 color, vec3 light, vec3 position) {
#ifdef FOG
  float clear = clearness(position);
  color = mix(fogToward(position) * color.a, color, clear);
  light *= clear;
#endif
#ifdef BLOOM
  feedBloom(light * exposure, color.a);
#endif
  fragment = color;
}

// For what is added to the picture. Colour above alpha is undefined to the page's compositor, so alpha rises with it.
void finishAdded(vec3 color, vec3 light, vec3 position) {
#ifdef FOG
  color *= clearness(position);
  light *= clearness(position);
#endif
  finish(vec4(color, largest(color)), light, vec3(0));
}
