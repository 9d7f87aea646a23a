// Where the fog starts, and how fast it thickens, for each metre.
uniform vec2 fogRange;

// The share of a thing's own colour that reaches the eye. `FOG` is the curve.
float clearness(vec3 position) {
  float depth = max(length(position) - fogRange.x, 0.0) * fogRange.y;
  return FOG;
}

#ifdef FOG_HORIZON
uniform sampler2D fogHorizon;
// Level axes across the strip and toward it.
uniform vec4 fogHeading;

vec4 fogToward(vec3 position) {
  float across = dot(position.xz, fogHeading.xy) / (abs(dot(position.xz, fogHeading.zw)) + 1e-9);
  // At this level the strip is one row, too coarse to show a cloud or a tree.
  vec4 color = textureLod(fogHorizon, vec2(across + 0.5, 0.5), 3.0);
  #ifdef LINEAR_OUTPUT
  color.rgb = srgbToLinear(color.rgb);
  #endif
  return color;
}
#else
// Premultiplied, as the target stores it.
uniform vec4 fogColor;
#define fogToward(position) fogColor
#endif
