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
  vec3 toward = toEnvironment(direction);
  float alpha = roughness * roughness;
  // In x = 1 − cos, GGX's lobe is width / (width + x)². A disc under such a lobe has a closed form: it is the view factor
  // from a point to a parallel disc (Hamilton and Morgan, 1952). The lobe's cosine, and its loss to it, come after.
  float width = 2.0 * alpha * alpha / (1.02 - alpha * alpha);
  vec4 cosines = toward * SOFTBOXES;
  vec4 beyond = width + 1.0 - cosines - SOFTBOX_SIZE;
  vec4 covered = 0.5 - 0.5 * beyond * inversesqrt(beyond * beyond + 4.0 * width * SOFTBOX_SIZE);
  float softboxes = dot(covered * max(cosines, 0.0), 0.5 * SOFTBOX_POWER / SOFTBOX_SIZE) * (1.0 + 2.1 * width);

  // Polished metal shows its shape by a pale floor, a dark horizon, and a wall that is light only behind the eye.
  float rise = toward.y + 0.12;
  float above = 0.5 + 0.5 * rise * inversesqrt(rise * rise + 0.002 + 3.0 * width);
  float front = max(toward.z, 0.0);
  float upright = toward.y * toward.y;
  float room = mix(0.04 + 0.2 * front + 0.55 * upright, 0.09 + 0.9 * front * front * front + 0.45 * upright, above);
  return (mix(room, 0.36, alpha) + softboxes) * environmentIntensity + ambient;
}

#else
vec3 diffuseLight(vec3 normal) {
  return ambient;
}

vec3 specularLight(vec3 direction, float roughness) {
  return ambient;
}
#endif
