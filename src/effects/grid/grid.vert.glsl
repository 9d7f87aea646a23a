// From the eye, and then how far the grid reaches from there.
uniform vec4 middle;
out vec3 vPosition;
out vec2 vOffset;

void main() {
  vOffset = (vec2((ivec2(0x2c, 0x32) >> gl_VertexID) & 1) * 2.0 - 1.0) * middle.w;
  vPosition = middle.xyz + vec3(vOffset.x, 0, vOffset.y);
  gl_Position = viewProjection * vec4(vPosition, 1);
  // The camera's depth range hugs the content, and must not cut the grid short.
  gl_Position.z = 0.0;
}
