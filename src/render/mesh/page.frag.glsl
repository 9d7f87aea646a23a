// Goes before a page's GLSL in the fragment shader. Its colours are sRGB, as in CSS.
uniform float time;
uniform vec4 parameters;
uniform vec3 eyePosition;
vec3 position, normal, worldPosition, worldNormal, toEye;
vec2 uv;

#ifdef PAINTS
vec4 paint(vec4 color);
#endif

void pageFragment(inout vec4 color) {
#ifdef PAINTS
  position = vLocalPosition;
  normal = vLocalNormal / max(length(vLocalNormal), 1e-9);
  uv = vUv;
  worldPosition = vPosition + eyePosition;
  worldNormal = smoothNormal();
  toEye = towardEye(vPosition);
  color = max(paint(vec4(linearToSrgb(color.rgb), color.a)), 0.0);
  color = vec4(srgbToLinear(color.rgb), min(color.a, 1.0));
#endif
}
