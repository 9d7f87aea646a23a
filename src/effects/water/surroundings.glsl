// What the water does with the things around it.
#ifdef REFRACTS
// Where a shore's foam ends, in metres of depth.
const float SURF_DEPTH = 0.3;

void refractScene(vec3 normal, vec3 view, vec3 daylight, inout vec3 beneath, inout float path, inout float froth) {
  float own = depthInMetres(gl_FragCoord.z);
  float slant = eye.w > 0.0 ? length(vPosition) / own : 1.0;
  float straight = (sceneDepthAt(gl_FragCoord.xy) - own) * slant;
  vec4 bent = viewProjection * vec4(vPosition + (normal - up) * 0.5 * min(straight, 1.0), 1);
  vec2 pixel = (bent.xy / bent.w * 0.5 + 0.5) * viewport.xy;
  float behind = (sceneDepthAt(pixel) - own) * slant;
  // What stands in front of the water must not bleed into it.
  if (behind < 0.0) {
    pixel = gl_FragCoord.xy;
    behind = straight;
  }
  froth = max(froth, sqrt(foam) * 0.6 * (1.0 - straight * max(view.y, 0.15) / SURF_DEPTH) - 0.1);
  if (behind > 1e8) return;

  vec3 seen = sceneColorAt(pixel).rgb;
#ifndef LINEAR_OUTPUT
  seen = (srgbToLinear(seen) + 0.02) / exposure;
#endif
  // Red goes first, then green, and what is left is the colour of the shallows.
  path = max(behind, 0.0);
  beneath = mix(shallowColor * daylight, seen * pow(shallowColor / largest(shallowColor + 1e-4) + 1e-3, vec3(min(path * 0.35, 1.0))), exp(-0.5 * murk * path));
}
#endif

#ifdef MIRRORS
uniform sampler2D mirror;
uniform mat4 toMirror;

vec3 reflectScene(vec3 normal, vec3 sky) {
  vec4 seen = toMirror * vec4(vPosition, 1);
  vec3 lean = normal - up;
  vec2 at = seen.xy / seen.w * 0.5 + 0.5 + (toMirror * vec4(lean, 0)).xy * vec2(0.03, 0.12);
  vec4 thing = textureLod(mirror, at, 0.0);
  return sky * (1.0 - thing.a) + thing.rgb;
}
#endif
