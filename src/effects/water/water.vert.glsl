// A corner and a size.
uniform vec4 tiles[TILES];
uniform int cells;
// The eye's height above the waves. Below 0 for water that has edges, which is one even grid.
uniform float eyeHeight;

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
  for (int i = 0; i < WAVES; i++) {
    vec4 motion = waveMotion[i];
    float phase = phaseOf(motion, vRest);
    // A wave that the grid is too coarse for is left to the normals.
    vec2 size = waveSize[i] * saturate(2.0 - spacing * motion.z * 0.75);
    place.y += size.x * sin(phase);
    place.xz += motion.xy * (size.y * cos(phase));
  }
  vPosition = (model * vec4(place, 1)).xyz;
  gl_Position = viewProjection * vec4(vPosition, 1);
}
