uniform sampler2D mask;
// Straight sRGB, and alpha.
uniform vec4 color;
uniform float reach;

float covered(vec2 offset) {
  return textureLod(mask, (gl_FragCoord.xy + offset) / viewport.xy, 0.0).a;
}

void main() {
  float near = 0.0;
  for (int tap = 0; tap < 12; tap++) {
    float angle = float(tap) * (PI / 6.0);
    // Every other tap is nearer in, or a thin part could lie between them.
    near += covered(vec2(cos(angle), sin(angle)) * (tap % 3 == 0 ? 0.5 * reach : reach));
  }
  float alpha = saturate(near * 0.8) * (1.0 - covered(vec2(0))) * color.a;
  finish(vec4(color.rgb, 1) * alpha, vec3(0), vec3(0));
}
