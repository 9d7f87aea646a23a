uniform vec4 middle;
// Where the middle lies among the lines, in cells, and a cell's size in metres.
uniform vec3 cells;
in vec3 vPosition;
in vec2 vOffset;

// One CSS pixel wide, and fading out before they crowd together.
float lines(vec2 place) {
  vec2 pixel = fwidth(place) * viewport.z;
  vec2 ink = saturate((1.0 - abs(fract(place + 0.5) - 0.5) / pixel) * viewport.z) * saturate(1.5 - 6.0 * pixel);
  return max(ink.x, ink.y);
}

void main() {
  vec2 place = cells.xy + vOffset / cells.z;
  float alpha = max(0.3 * lines(place), 0.65 * lines(place / 10.0)) * (1.0 - smoothstep(0.45, 1.0, length(vOffset) / middle.w));
  vec4 clip = viewProjection * vec4(vPosition, 1);
  gl_FragDepth = saturate(clip.z / clip.w * 0.5 + 0.5);
  finish(vec4(0.5, 0.52, 0.56, 1) * alpha, vec3(0), vPosition);
}
