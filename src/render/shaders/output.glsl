// The one way from light to the screen. Blending happens after it, with premultiplied alpha.
uniform float exposure;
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
#elif defined FILM
  return film(color);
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
