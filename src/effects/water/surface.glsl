// The shape of the water within one pixel: the waves exactly, and finer ones from a texture.
uniform mediump sampler2D chop;
// For each of three layers of it, from metres to its coordinates.
uniform mat3x2 chopMaps[3];
// The cosine and the sine of each one's turn.
uniform vec2 chopTurns[3];
// Its slope, and the metres across one texel of the middle layer.
uniform vec2 chopSize;
// The sum of the amplitudes.
uniform float tallest;
#ifdef RIPPLES
// A centre, the ring's radius and its wavelength.
uniform vec4 ripples[RIPPLES];
#endif

struct Surface {
  vec3 normal;
  // The mean squared slope of what is too small to draw.
  float variance;
  // From about −1 in a trough to 1 on a crest.
  float height;
  // How much the water is gathered together, as it is before it breaks.
  float gathered;
  // Patterns about 0: a broad one, a fine one, and two smooth ones.
  vec4 pattern;
};

// What the waves add up to.
struct Sums {
  vec2 slope;
  // How the sway changes: along x, across, and along z.
  vec3 squeeze;
  float height;
  float variance;
};

void addWaves(mat4 motion, vec4 amplitude, vec4 sway, inout Sums sums, float footprint) {
  vec4 phases = phasesOf(motion);
  vec4 kept = saturate(1.5 - footprint * motion[2]);
  vec4 steepness = amplitude * motion[2];
  vec4 rise = sin(phases) * kept;
  vec4 slopes = cos(phases) * kept * steepness;
  vec4 squeezes = rise * sway * motion[2];
  sums.height += dot(amplitude, rise);
  sums.slope += vec2(dot(slopes, motion[0]), dot(slopes, motion[1]));
  sums.squeeze += vec3(dot(squeezes * motion[0], motion[0]), dot(squeezes * motion[0], motion[1]), dot(squeezes * motion[1], motion[1]));
  sums.variance += dot(steepness * steepness, 1.0 - kept);
}

// Its slope is turned back from the layer's own axes.
vec4 readChop(mat3x2 map, vec2 turn, float level) {
  vec4 texel = textureLod(chop, map * vec3(vRest, 1), level) - 0.5;
  return vec4(texel.xy * turn.x + texel.yx * vec2(turn.y, -turn.y), texel.zw);
}

Surface readSurface() {
  // At a low angle a pixel covers a long thin patch. Filtering for its whole length would leave a blur.
  vec2 sides = vec2(length(dFdx(vRest)), length(dFdy(vRest)));
  float footprint = mix(min(sides.x, sides.y), max(sides.x, sides.y), 0.45);

  Sums sums = Sums(vec2(0), vec3(0), 0.0, 0.0);
  EACH_GROUP(sums, footprint)
  vec3 squeeze = sums.squeeze;
  vec3 normal = cross(vec3(-squeeze.y, sums.slope.y, 1.0 - squeeze.z), vec3(1.0 - squeeze.x, sums.slope.x, -squeeze.y));

  float level = log2(footprint / chopSize.y);
  vec4 fine = readChop(chopMaps[0], chopTurns[0], level + 1.7);
  vec4 middle = readChop(chopMaps[1], chopTurns[1], level);
  vec4 broad = readChop(chopMaps[2], chopTurns[2], level - 3.2);
  // The broad layer is gusts, which hide the others' tiling. Far off it also stands in for waves that have faded.
  float gust = chopSize.x * (1.0 + 1.3 * broad.z);
  vec2 slope = (fine.xy * 0.8 + middle.xy) * gust + broad.xy * chopSize.x * (0.25 + 0.5 * saturate(level / 4.0));
  float variance = 0.5 * sums.variance + gust * gust * 0.05 * saturate(level / 4.0 + 0.45);

#ifdef RIPPLES
  for (int i = 0; i < RIPPLES; i++) {
    vec4 ring = ripples[i];
    vec2 outward = (vRest - ring.xy) / ring.w;
    float distance = length(outward) + 1e-4;
    float behind = (ring.z - distance) / (0.8 + 0.16 * ring.z);
    float strength = 0.55 * saturate(1.0 - ring.z / 12.0) / (1.0 + 0.15 * ring.z) * saturate(1.5 - 4.0 * footprint / ring.w);
    slope += outward / distance * (sin(6.0 * (ring.z - distance)) * strength * exp(-behind * behind));
  }
#endif
  normal.xz -= slope * normal.y;
  return Surface(normalize(mat3(model) * normal), variance, 2.0 * sums.height / tallest, squeeze.x + squeeze.z, vec4(broad.z + 0.6 * middle.z, fine.z + middle.w, middle.z + 0.15 * fine.z + slope.x * 0.3, broad.w * 0.6 + middle.y * 0.5));
}

// The water's own colours, and the light on it.
uniform vec3 shallowColor;
uniform vec3 deepColor;
// How much of what lies beneath is lost in each metre.
uniform float murk;
uniform float foam;
uniform vec3 toSun;
uniform vec3 sunColor;
// What the sky alone gives a white surface that faces up.
uniform vec3 skyColor;
uniform vec3 up;
uniform float environmentIntensity;
