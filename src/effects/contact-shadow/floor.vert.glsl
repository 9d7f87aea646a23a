// From the eye.
uniform vec3 middle;
// Half of the floor's width and depth, and the whole of the map's, in metres.
uniform vec3 extent;
out vec3 vPosition;
out vec2 vUv;

void main() {
  // Two triangles that face up, with a bit of each number for each vertex.
  vec2 offset = (vec2((ivec2(0x2c, 0x32) >> gl_VertexID) & 1) * 2.0 - 1.0) * extent.xy;
  vPosition = middle + vec3(offset.x, 0, offset.y);
  vUv = offset / extent.z + 0.5;
  gl_Position = viewProjection * vec4(vPosition, 1);
}
