// Directional, point and spot lights, as KHR_lights_punctual defines them.
#ifdef LIGHT_COUNT
// Columns: the place (a direction where w is 0); the colour and 1 / range²; the axis; the cone's scale and offset.
uniform mat4 lights[LIGHT_COUNT];

// The irradiance from one light on a surface that faces it.
vec3 incomingLight(int index, vec3 position, out vec3 toLight) {
  mat4 light = lights[index];
  toLight = light[0].xyz - light[0].w * position;
  float distanceSquared = max(dot(toLight, toLight), 1e-18);
  toLight *= inversesqrt(distanceSquared);
  float reach = distanceSquared * light[1].w;
  float window = saturate(1.0 - reach * reach);
  float cone = saturate(dot(light[2].xyz, toLight) * light[3].x + light[3].y);
  float share = window * window * cone * cone / distanceSquared;
  #ifdef SHADOW_COUNT
  // The lights that cast shadows come first.
  vec3 normal = smoothNormal();
  if (index < SHADOW_COUNT && share > 0.0) share *= unshadowed(index, light[0].w == 0.0, position, normal);
  #endif
  return light[1].rgb * share;
}
#endif
