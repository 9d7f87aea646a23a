uniform sampler2D shadow;
uniform float intensity;
in vec3 vPosition;
in vec2 vUv;

// How much of the light each range of heights can block.
const vec3 SHARES = vec3(0.55, 0.32, 0.24);

void main() {
  vec3 open = 1.0 - SHARES * textureLod(shadow, vUv, 0.0).rgb;
  finish(vec4(0, 0, 0, saturate(intensity * (1.0 - open.r * open.g * open.b))), vec3(0), vPosition);
}
