// What follows `studio.glsl` for reflections, and for light from an image.
#if defined ENVIRONMENT_MAP
uniform vec3 harmonics[9];
uniform mediump samplerCube environmentCube;
uniform float roughestLevel;

// Ramamoorthi and Hanrahan, 2001
vec3 diffuseLight(vec3 normal) {
  vec3 n = toEnvironment(normal);
  vec3 light = harmonics[0] + harmonics[1] * n.y + harmonics[2] * n.z + harmonics[3] * n.x
    + harmonics[4] * (n.x * n.y) + harmonics[5] * (n.y * n.z) + harmonics[6] * (3.0 * n.z * n.z - 1.0)
    + harmonics[7] * (n.x * n.z) + harmonics[8] * (n.x * n.x - n.y * n.y);
  return max(light, 0.0) * environmentIntensity + ambient;
}

vec3 specularLight(vec3 direction, float roughness) {
  float level = roughestLevel * roughness * (2.0 - roughness);
  return textureLod(environmentCube, toEnvironment(direction), level).rgb * environmentIntensity + ambient;
}

#elif defined ENVIRONMENT_STUDIO
vec3 specularLight(vec3 direction, float roughness) {
  // Roughness spreads each softbox's edge both ways. Dividing by its new area keeps its energy.
  float alpha = roughness * roughness;
  float spread = 0.004 + alpha * (0.12 + alpha * 1.1);
  spread = min(spread + 1.5 * alpha * alpha * (1.0 - alpha), 1.2);
  vec4 inner = max(SOFTBOX_SIZE - spread, 0.0);
  vec4 outer = SOFTBOX_SIZE + spread;
  vec4 covered = 1.0 - smoothstep(inner, outer, 1.0 - toEnvironment(direction) * SOFTBOXES);
  float horizon = 0.03 + 1.6 * alpha;
  float room = mix(0.13 - 0.06 * direction.y, 0.56 - 0.36 * abs(direction.y), smoothstep(-horizon, horizon, direction.y + 0.15));
  return (room + dot(covered, SOFTBOX_POWER / (inner + outer))) * environmentIntensity + ambient;
}

#else
vec3 diffuseLight(vec3 normal) {
  return ambient;
}

vec3 specularLight(vec3 direction, float roughness) {
  return ambient;
}
#endif
