// Light from all around. `diffuseLight` is irradiance over pi: what a white matte surface gives back.
uniform float environmentIntensity;
uniform mat3 environmentAxes;
uniform vec3 ambient;

vec3 toEnvironment(vec3 direction) {
  return direction * environmentAxes;
}

#ifdef ENVIRONMENT_STUDIO
// A grey room with a darker floor and four round softboxes: key, fill, and a rim light on either side.
// All four are worked out at once, in closed form, so there is nothing to bake or to look up.
const mat4x3 SOFTBOXES = mat4x3(-0.56, 0.63, 0.538, 0.74, -0.3, 0.602, 0.64, 0.42, -0.643, -0.72, 0.1, -0.687);
const vec4 SOFTBOX_POWER = vec4(1.05, 0.28, 0.55, 0.25);
// 1 − cos of each one's angular radius.
const vec4 SOFTBOX_SIZE = vec4(0.03, 0.014, 0.022, 0.012);

vec3 diffuseLight(vec3 normal) {
  // A broad source reaches a little past where a point would stop.
  vec4 facing = max((toEnvironment(normal) * SOFTBOXES + 0.12) / 1.12, 0.0);
  return (0.21 + 0.03 * normal.y + dot(facing, SOFTBOX_POWER)) * environmentIntensity + ambient;
}
#endif
