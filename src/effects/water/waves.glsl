// Places on the water are in its own axes, measured from the point under the eye. `waves.ts` has the same sum.
// For each wave: its direction, wavenumber and phase; and its amplitude and sway.
uniform vec4 waveMotion[WAVES];
uniform vec2 waveSize[WAVES];
// From the water's axes to the eye-relative world.
uniform mat4 model;

// Where the water at this point would be with no waves.
VARYING vec2 vRest;
VARYING vec3 vPosition;

float phaseOf(vec4 motion, vec2 place) {
  return motion.z * dot(motion.xy, place) + motion.w;
}
