// Directional, point and spot lights, as KHR_lights_punctual defines them.
// `LIGHTS` is `LIGHT(index, kind)` for each. With constants there and no loop, each pays only for what its kind needs.
#ifdef LIGHT_COUNT
// Columns: the place; the colour and 1 / range²; the axis, toward the light; the cone's scale and offset.
uniform mat4 lights[LIGHT_COUNT];

// The irradiance from one light on a surface that faces it. Kinds are 0 for directional, 1 for point and 2 for spot.
vec3 incomingLight(int index, int kind, vec3 smoothed, out vec3 toLight) {
  mat4 light = lights[index];
  float share = 1.0;
  toLight = light[2].xyz;
  if (kind > 0) {
    toLight = light[0].xyz - vPosition;
    float distanceSquared = max(dot(toLight, toLight), 1e-18);
    toLight *= inversesqrt(distanceSquared);
    float reach = distanceSquared * light[1].w;
    float window = saturate(1.0 - reach * reach);
    if (kind > 1) window *= saturate(dot(light[2].xyz, toLight) * light[3].x + light[3].y);
    share = window * window / distanceSquared;
  }
  #ifdef SHADOW_COUNT
  // The lights that cast shadows come first. The slack is for normal maps, which tilt a surface toward a light.
  if (index < SHADOW_COUNT) {
    float wanted = sign(share) * step(-0.3, dot(smoothed, toLight));
    int at = index * 8;
    share *= wanted * (kind > 0 ? lampShadow(at, vPosition, smoothed, wanted) : sunShadow(at, vPosition, smoothed, wanted));
  }
  #endif
  return light[1].rgb * share;
}
#endif
