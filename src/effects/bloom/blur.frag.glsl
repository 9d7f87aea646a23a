// One step down or up the pyramid: four filtered taps, after Bjørge's dual filter (SIGGRAPH 2015).
in vec2 vUv;
uniform sampler2D source;
// How far the taps lie from the middle, and how much of `source` the picture fills.
uniform vec4 taps;
uniform float weight;
#ifdef THRESHOLD
// The luminances at which light starts to glow, and glows in full.
uniform vec2 threshold;
#endif
#ifndef DEVELOP
out vec4 fragment;
#endif

vec3 tap(vec2 side) {
#ifdef THRESHOLD
  // Past the picture's edge lie the remains of other views.
  vec2 at = min((vUv + side * taps.xy) * taps.zw, taps.zw - 0.5 / vec2(textureSize(source, 0)));
  vec3 light = texture(source, at).rgb;
  // Luminance by ITU-R BT.709.
  return light * smoothstep(threshold.x, threshold.y, dot(light, vec3(0.2126, 0.7152, 0.0722)));
#else
  return texture(source, vUv + side * taps.xy).rgb;
#endif
}

void main() {
  vec3 light = (tap(vec2(1)) + tap(vec2(-1)) + tap(vec2(1, -1)) + tap(vec2(-1, 1))) * (0.25 * weight);
#ifdef DEVELOP
  light = encode(toneMap(light));
  // Colour above alpha is undefined to the page's compositor.
  fragment = vec4(light, largest(light));
#else
  fragment = vec4(light, 0);
#endif
}
