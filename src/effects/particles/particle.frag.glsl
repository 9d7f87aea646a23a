// What is added glows: with bloom, its light is this much more than its colour.
const float GLOW = 3.0;

void main() {
  vec4 color = sprite(vSprite.xy);
#ifdef FADES_AT_SOLIDS
  color *= saturate((sceneDepthAt(gl_FragCoord.xy) + dot(vPosition, axes[2])) / vParticle.w);
#endif
  vec3 light = color.rgb;
#if defined BLOOM || defined LINEAR_OUTPUT
  light = srgbToLinear(light / (color.a + 1e-6)) * color.a;
#endif
#ifdef LINEAR_OUTPUT
  color.rgb = light;
#endif
  // Colours are exact on screen, whatever the exposure.
  light /= exposure + 1e-9;
#ifdef ADD
  finishAdded(color.rgb, light * GLOW, vPosition);
#else
  finish(color, light, vPosition);
#endif
}
