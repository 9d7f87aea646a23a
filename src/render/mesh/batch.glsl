// A row for each member that is drawn: the top three rows of its matrix, and its colour.
uniform sampler2D members;
uniform int verticesPerCopy;

// Members are either instances or copies of the vertices, so one of the two terms is 0.
vec4 readMember(inout mat4 toWorld) {
  int row = gl_InstanceID + gl_VertexID / verticesPerCopy;
  toWorld *= transpose(mat4(
    texelFetch(members, ivec2(0, row), 0),
    texelFetch(members, ivec2(1, row), 0),
    texelFetch(members, ivec2(2, row), 0),
    vec4(0, 0, 0, 1)
  ));
  return texelFetch(members, ivec2(3, row), 0);
}
