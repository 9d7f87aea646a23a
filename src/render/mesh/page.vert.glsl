// Goes before a page's GLSL in the vertex shader, where that must compile though only `displace` runs.
uniform float time;
uniform vec4 parameters;
vec3 worldPosition, worldNormal, toEye;

#ifdef DISPLACES
vec3 displace(vec3 place);
#endif

void pageVertex(inout vec3 place, inout vec3 direction) {
  vLocalPosition = position;
  vLocalNormal = normal;
#ifdef DISPLACES
  place = displace(position);
  #ifdef NORMALS
  // The moved surface's normal, from where two close neighbours go.
  float gap = 1e-3 * max(length(position), 1.0);
  vec3 across = normalize(cross(normal, abs(normal.y) < 0.9 ? vec3(0, 1, 0) : vec3(1, 0, 0))) * gap;
  direction = cross(displace(position + across) - place, displace(position + cross(normal, across)) - place) / (gap * gap);
  #endif
#endif
}
