#ifdef FRAGMENT
// A few steps of the 24-bit depth.
#define DEPTH_SLACK 3e-7
uniform highp sampler2DShadow shadowAtlas;
uniform vec2 shadowTexel;
// Eight for each light. Three rows give a place across and along its axis. The fourth turns the last into a depth, and
// says whether the maps are a cube's. Then come two for the whole map and two for the close one: an offset and scale to
// texels from its middle, and a texel's size; that middle in the atlas, and how far from it the map may be read.
uniform vec4 shadows[SHADOW_COUNT * 8];

float shadowTap(float u, float v, float depth) {
  return textureLod(shadowAtlas, vec3(u, v, depth), 0.0);
}

// A 5 × 5 tent from nine filtered comparisons (Castaño, "Shadow Mapping Summary", 2013).
float softShadow(vec2 texel, float depth) {
  vec2 f = fract(texel + 0.5);
  vec2 base = texel - f;
  vec2 lowWeight = 4.0 - 3.0 * f;
  vec2 highWeight = 1.0 + 3.0 * f;
  vec2 low = (base + (3.0 - 2.0 * f) / lowWeight - 2.0) * shadowTexel;
  vec2 middle = (base + (3.0 + f) / 7.0) * shadowTexel;
  vec2 high = (base + f / highWeight + 2.0) * shadowTexel;
  // A surface past the far plane is compared as if on it.
  depth = min(depth, 1.0) - DEPTH_SLACK;
  float lit = shadowTap(middle.x, middle.y, depth);
  vec4 corners = vec4(
    shadowTap(low.x, low.y, depth), shadowTap(high.x, low.y, depth),
    shadowTap(low.x, high.y, depth), shadowTap(high.x, high.y, depth)
  );
  // These five touch every row and column, so no edge passes between them. Most pixels are far from any.
  if (corners != vec4(lit)) {
    vec4 sides = vec4(
      shadowTap(low.x, middle.y, depth), shadowTap(high.x, middle.y, depth),
      shadowTap(middle.x, low.y, depth), shadowTap(middle.x, high.y, depth)
    );
    vec4 weights = vec4(lowWeight.x, highWeight.x, lowWeight.y, highWeight.y);
    lit = (49.0 * lit + 7.0 * dot(sides, weights) + dot(corners, weights.xyxy * weights.zzww)) / 144.0;
  }
  return lit;
}

// Lifted by the filter's reach times the sine of its slant to the map, a plane never shadows itself (Holbert, 2011).
// Unlike a push toward the light, this leaves a shadow attached to what casts it. In texels.
float lift(float cosine) {
  return 0.4 + 2.8 * sqrt(max(1.0 - cosine * cosine, 0.0));
}

// `place` is across the light's axis. Beside the map, and in front of it, nothing casts a shadow.
// `wanted` is 0 where the light does not reach, to spare the reads, and otherwise 1.
float readMap(vec2 place, float depth, vec4 grid, vec4 window, float wanted) {
  vec2 texel = place * grid.z + grid.xy;
  float lit = 1.0;
  if (all(lessThan(vec3(abs(texel), DEPTH_SLACK), vec3(window.zw, depth * wanted)))) lit = softShadow(texel + window.xy, depth);
  return lit;
}

// The share of a directional light that reaches a surface. `at` is where its vectors start.
float sunShadow(int at, vec3 position, vec3 normal, float wanted) {
  mat3x4 toMap = mat3x4(shadows[at], shadows[at + 1], shadows[at + 2]);
  vec3 place = vec4(position, 1) * toMap;
  normal = normal * mat3(toMap);
  vec2 fromMiddle = abs(place.xy * shadows[at + 6].z + shadows[at + 6].xy);
  // Across a band at its edge the close map gives way to the whole one, pixel by pixel (Jimenez's noise, 2014).
  float noise = fract(52.98292 * fract(dot(gl_FragCoord.xy, vec2(0.0671106, 0.0058372))));
  bvec4 close = bvec4(max(fromMiddle.x, fromMiddle.y) + 48.0 * noise + 4.0 < shadows[at + 7].z);
  vec4 grid = mix(shadows[at + 4], shadows[at + 6], close);
  place += normal * (lift(normal.z) * grid.w);
  return readMap(place.xy, place.z * shadows[at + 3].y, grid, mix(shadows[at + 5], shadows[at + 7], close), wanted);
}

// The same for a point or a spot light.
float lampShadow(int at, vec3 position, vec3 normal, float wanted) {
  mat3x4 toMap = mat3x4(shadows[at], shadows[at + 1], shadows[at + 2]);
  vec3 place = vec4(position, 1) * toMap;
  normal = normal * mat3(toMap);
  vec4 depthTerms = shadows[at + 3];
  vec4 grid = shadows[at + 4];
  vec4 window = shadows[at + 5];
  if (depthTerms.z > 0.0) {
    vec3 reach = abs(place);
    // The lift may carry a point onto another face, so in a cube it allows for any slant.
    place += normal * (lift(0.0) * grid.w * max(reach.x, max(reach.y, reach.z)));
    reach = abs(place);
    float axis = reach.x >= max(reach.y, reach.z) ? 0.0 : reach.y >= reach.z ? 1.0 : 2.0;
    place = mix(mix(place, place.zxy, bvec3(axis == 1.0)), place.yzx, bvec3(axis == 0.0));
    window += vec4(vec2(axis, place.z < 0.0) * FACE_TEXELS, 1, 1);
    place = vec3(place.x * -sign(place.z), place.y, abs(place.z));
  } else {
    place += normal * (lift(normal.z) * grid.w * place.z);
  }
  return readMap(place.xy / place.z, place.z > 0.0 ? depthTerms.x + depthTerms.y / place.z : 0.0, grid, window, wanted);
}
#endif
