// Takes what `corner-shading.ts` has worked out at the corners.
in vec3 vPosition;
in vec4 vColor;
in vec3 vLight;

void main() {
  finish(vec4(vColor.rgb, 1), vLight, vPosition);
}
