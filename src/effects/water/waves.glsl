// Places on the water are in its own axes, measured from the point under the eye. `waves.ts` has the same sum.
// Waves come four at a time, a term to a column. These are the direction's x and z, the wavenumber and the phase.
uniform mat4 waveMotion[GROUPS];
// The amplitude and the sway.
uniform vec4 waveSize[GROUPS * 2];
// From the water's axes to the eye-relative world.
uniform mat4 model;

// Where the water at this point would be with no waves.
VARYING vec2 vRest;
VARYING vec3 vPosition;

vec4 phasesOf(mat4 motion) {
  return motion[2] * (motion[0] * vRest.x + motion[1] * vRest.y) + motion[3];
}
