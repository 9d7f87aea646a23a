// One triangle over the whole picture, at the far plane.
uniform mat3 skyAxes;
// From the eye through the pixel, in the sky's own axes.
out vec3 vRay;

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
  mat4 rows = transpose(viewProjection);
  // Parallel rays would all meet one point of the sky, so an orthographic camera sees it through a lens of 53°.
  vec3 forward = rows[3].xyz - eye.xyz * length(rows[1].xyz) * 0.5;
  vRay = vec3(corner, 1) * inverse(mat3(rows[0].xyz, rows[1].xyz, forward)) * skyAxes;
  gl_Position = vec4(corner, 1, 1);
}
