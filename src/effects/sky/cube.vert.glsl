// One triangle over a cube's face. Faces are in WebGL's order.
uniform float face;
out vec3 vRay;

void main() {
  vec2 p = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
  float side = 1.0 - 2.0 * mod(face, 2.0);
  vRay = face < 2.0 ? vec3(side, -p.y, -p.x * side) : face < 4.0 ? vec3(p.x, side, p.y * side) : vec3(p.x * side, -p.y, side);
  gl_Position = vec4(p, 0, 1);
}
