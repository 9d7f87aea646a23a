// What every shader of a frame knows. Positions are in world axes, measured from the eye.
#define PI 3.14159265
#define saturate(x) clamp(x, 0.0, 1.0)
#ifdef FRAGMENT
#define VARYING in
// Ahead of any `main`, since Firefox clears the outputs at the start of that.
layout(location = 0) out
#else
#define VARYING out
#endif
vec4 fragment;

uniform mat4 viewProjection;
uniform vec4 eye;
// Width and height in pixels, and the pixels in one CSS pixel.
uniform vec3 viewport;

vec3 towardEye(vec3 position) {
  return normalize(eye.xyz - eye.w * position);
}

// IEC 61966-2-1
vec3 srgbToLinear(vec3 color) {
  return mix(color / 12.92, pow((color + 0.055) / 1.055, vec3(2.4)), step(0.04045, color));
}

float largest(vec3 color) {
  return max(color.r, max(color.g, color.b));
}
