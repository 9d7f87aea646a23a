// Gives every shader of the frame a second output, for the light that may glow.
#ifdef FRAGMENT
#define BLOOM
layout(location = 1) out vec4 bloomLight;
// The brightest light that can be stored.
uniform float bloomRange;

void feedBloom(vec3 light, float alpha) {
  bloomLight = vec4(light / max(largest(light), bloomRange), alpha);
}

// WebGL refuses a draw that leaves an output unwritten, as a shader that does not end in `finish` would.
void shadePixel();
void main() {
  bloomLight = vec4(0);
  shadePixel();
}
#define main shadePixel
#endif
