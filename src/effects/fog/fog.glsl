// Premultiplied, as the target stores it.
uniform vec4 fogColor;
// Where the fog starts, and how fast it thickens, for each metre.
uniform vec2 fogRange;

// The share of a thing's own colour that reaches the eye. `FOG` is the curve.
float clearness(vec3 position) {
  float depth = max(length(position) - fogRange.x, 0.0) * fogRange.y;
  return FOG;
}
