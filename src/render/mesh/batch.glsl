// A row for each member that is drawn: the top three rows of its matrix, and its colour.
uniform sampler2D members;
#ifdef PACKED
layout(location = 6) in float member;
out vec2 vFinish;
#else
uniform int verticesPerCopy;
#endif

vec4 readMember(inout mat4 toWorld) {
#ifdef PACKED
  int row = int(member);
#else
  // A batch's members are either instances or copies of the vertices, so one of the two terms is 0.
  int row = gl_InstanceID + gl_VertexID / verticesPerCopy;
#endif
  toWorld *= transpose(mat4(
    texelFetch(members, ivec2(0, row), 0),
    texelFetch(members, ivec2(1, row), 0),
    texelFetch(members, ivec2(2, row), 0),
    vec4(0, 0, 0, 1)
  ));
  vec4 look = texelFetch(members, ivec2(3, row), 0);
#ifdef PACKED
  // Metalness and roughness.
  vFinish = vec2(floor(look.a) / 1023.0, 2.0 * fract(look.a));
#endif
  return vec4(look.rgb, 1);
}
