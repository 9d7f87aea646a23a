#ifdef FRAGMENT
uniform highp sampler2DShadow shadowAtlas;
// Eight for each light. Three rows give a place across and along its axis. The fourth turns the last into a depth, and
// says whether the maps are a cube's. Then come two for the whole map and two for the close one: an offset and scale to
// texels from its middle, and a texel's size; that middle in the atlas, and how far from it the map may be read.
uniform vec4 shadows[SHADOW_COUNT * 8];

float shadowTap(float u, float v, float depth) {
  return textureLod(shadowAtlas, vec3(u, v, depth), 0.0);
}

// A 5 × 5 tent from nine filtered comparisons (Castaño, "Shadow Mapping Summary", 2013).
float softShadow(vec2 texel, float depth) {
  vec2 size = vec2(textureSize(shadowAtlas, 0));
  vec2 f = fract(texel + 0.5);
  vec2 base = texel - f;
  vec2 lowWeight = 4.0 - 3.0 * f;
  vec2 highWeight = 1.0 + 3.0 * f;
  vec2 low = (base + (3.0 - 2.0 * f) / lowWeight - 2.0) / size;
  vec2 middle = (base + (3.0 + f) / 7.0) / size;
  vec2 high = (base + f / highWeight + 2.0) / size;
  // A surface past the far plane is compared as if on it. The rest allows for the 24 bits of the depth.
  depth = min(depth, 1.0) - 3e-7;
  float centre = shadowTap(middle.x, middle.y, depth);
  vec4 corners = vec4(
    shadowTap(low.x, low.y, depth), shadowTap(high.x, low.y, depth),
    shadowTap(low.x, high.y, depth), shadowTap(high.x, high.y, depth)
  );
  // These five touch every row and column, so no edge passes between them. Most pixels are far from any.
  if (corners == vec4(centre)) return centre;
  vec4 sides = vec4(
    shadowTap(low.x, middle.y, depth), shadowTap(high.x, middle.y, depth),
    shadowTap(middle.x, low.y, depth), shadowTap(middle.x, high.y, depth)
  );
  vec4 weights = vec4(lowWeight.x, highWeight.x, lowWeight.y, highWeight.y);
  return (49.0 * centre + 7.0 * dot(sides, weights) + dot(corners, weights.xyxy * weights.zzww)) / 144.0;
}

// Lifted by the filter's reach times the sine of its slant to the map, a plane never shadows itself (Holbert, 2011).
// Unlike a push toward the light, this leaves a shadow attached to what casts it. In texels.
float lift(float cosine) {
  return 0.4 + 2.8 * sqrt(max(1.0 - cosine * cosine, 0.0));
}

// The share of a light that reaches a surface.
float unshadowed(int index, bool distant, vec3 position, vec3 normal) {
  int at = index * 8;
  mat3x4 toMap = mat3x4(shadows[at], shadows[at + 1], shadows[at + 2]);
  vec4 depthTerms = shadows[at + 3];
  vec4 grid = shadows[at + 4];
  vec4 window = shadows[at + 5];
  vec3 place = vec4(position, 1) * toMap;
  normal = vec4(normal, 0) * toMap;
  float depth;

  if (distant) {
    vec4 close = shadows[at + 6];
    vec2 fromMiddle = abs(place.xy * close.z + close.xy);
    // Across a band at its edge the close map gives way to the whole one, pixel by pixel (Jimenez's noise, 2014).
    float noise = fract(52.98292 * fract(dot(gl_FragCoord.xy, vec2(0.0671106, 0.0058372))));
    if (max(fromMiddle.x, fromMiddle.y) + 48.0 * noise + 4.0 < shadows[at + 7].z) {
      grid = close;
      window = shadows[at + 7];
    }
    place += normal * (lift(normal.z) * grid.w);
    depth = place.z * depthTerms.y;
  } else {
    bool cube = depthTerms.z > 0.0;
    vec3 reach = abs(place);
    // The lift may carry a point onto another face, so in a cube it allows for any slant.
    place += normal * (grid.w * (cube ? lift(0.0) * max(reach.x, max(reach.y, reach.z)) : lift(normal.z) * place.z));
    if (cube) {
      reach = abs(place);
      float axis = reach.x >= max(reach.y, reach.z) ? 0.0 : reach.y >= reach.z ? 1.0 : 2.0;
      place = axis == 0.0 ? place.yzx : axis == 1.0 ? place.zxy : place;
      window.xy += vec2(axis, place.z < 0.0) * FACE_TEXELS;
      place = vec3(place.x * -sign(place.z), place.y, abs(place.z));
      window.zw += 1.0;
    }
    if (place.z <= 0.0) return 1.0;
    place.xy /= place.z;
    depth = depthTerms.x + depthTerms.y / place.z;
  }
  vec2 texel = place.xy * grid.z + grid.xy;
  return all(lessThan(abs(texel), window.zw)) && depth > 3e-7 ? softShadow(texel + window.xy, depth) : 1.0;
}
#endif
