// A corner and a size.
uniform vec4 tiles[TILES];
uniform int cells;
// The eye's height above the waves. Below 0 for water that has edges, which is one even grid.
uniform float eyeHeight;

void addWaves(mat4 motion, vec4 amplitude, vec4 sway, inout vec3 place, float spacing) {
  vec4 phases = phasesOf(motion);
  // A wave that the grid is too coarse for is left to the normals.
  vec4 kept = saturate(2.0 - 0.65 * spacing * motion[2]);
  vec4 swing = sway * kept * cos(phases);
  place += vec3(dot(swing, motion[0]), dot(amplitude * kept, sin(phases)), dot(swing, motion[1]));
}

void main() {
  vec4 tile = tiles[gl_InstanceID];
  int row = gl_VertexID / (cells + 1);
  vec2 corner = vec2(gl_VertexID - row * (cells + 1), row);
  vec2 cell = tile.zw / float(cells);
  float spacing = 0.0;
  vRest = tile.xy + corner * cell;
  if (eyeHeight >= 0.0) {
    // Toward where the next tile is twice as wide, every other vertex slides onto its neighbour, so the two meet.
    vRest -= mod(corner, 2.0) * cell * saturate((length(vec3(vRest, eyeHeight)) / tile.z - 3.45) / 0.54);
    spacing = length(vec3(vRest, eyeHeight)) / (3.0 * float(cells));
  }

  vec3 place = vec3(vRest.x, 0, vRest.y);
  EACH_GROUP(place, spacing)
  vPosition = (model * vec4(place, 1)).xyz;
  gl_Position = viewProjection * vec4(vPosition, 1);
}
