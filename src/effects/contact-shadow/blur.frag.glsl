// One direction of a Gaussian blur, with a width for each channel.
uniform sampler2D source;
uniform vec2 direction;
out vec4 blurred;

// In texels.
const vec3 DEVIATIONS = vec3(1.1, 2.8, 5.5);

void main() {
  vec2 texel = 1.0 / vec2(textureSize(source, 0));
  vec3 sum = vec3(0);
  vec3 total = vec3(0);
  for (float offset = -REACH; offset <= REACH; offset++) {
    // Lowered to end at 0, or the shadow would show an edge where the taps stop.
    vec3 weights = exp(-0.5 * offset * offset / (DEVIATIONS * DEVIATIONS)) - exp(-0.5 * REACH * REACH / (DEVIATIONS * DEVIATIONS));
    sum += weights * textureLod(source, (gl_FragCoord.xy + direction * offset) * texel, 0.0).rgb;
    total += weights;
  }
  blurred = vec4(sum / total, 1);
}
