// A shading model's `shade` gives the premultiplied colour for the target, before the material's own alpha.
#if defined UNLIT && defined GLOWS
vec4 shade(vec4 color) {
  return vec4(display(color.rgb + emittedLight()), 1);
}
#elif defined UNLIT
vec4 shade(vec4 color) {
  return vec4(encode(color.rgb), 1);
}
#elif defined SHOW_NORMALS
vec4 shade(vec4 color) {
  return vec4(detailedNormal(smoothNormal()) * 0.5 + 0.5, 1);
}
#endif

void main() {
  vec4 color = surfaceColor();
#ifdef PAGE_SHADER
  pageFragment(color);
#endif
  vec4 shaded = shade(color);
#ifdef BLEND
  shaded *= color.a;
#endif
#ifdef ADDITIVE
  finishAdded(shaded.rgb, lastLight * shaded.a, vPosition);
#else
  finish(shaded, lastLight * shaded.a, vPosition);
#endif
#ifdef CUT
  if (vBeyondCut > 0.0) discard;
#endif
#ifdef MASK
  if (color.a < alphaCutoff) discard;
#endif
#ifdef ROUND
  // A little over the inscribed circle, so that the smallest points keep their pixels.
  if (length(POINT_COORD - 0.5) > 0.5 + 0.05 * fwidth(POINT_COORD.x)) discard;
#endif
}
