layout(location = 0) in vec3 position;
layout(location = 10) in mat4 instance;

// From the mesh's own space to the map's: x and y from −1 to 1, and z the height in spans.
uniform mat4 toMap;
// In the map's space.
uniform vec4 cutPlane;
out float height;
out float beyondCut;

void main() {
  mat4 matrix = toMap;
  vec3 place = position;
#ifdef INSTANCED
  matrix *= instance;
#endif
#ifdef PACKED
  readMember(matrix);
#endif
#ifdef DEFORMED
  vec3 normal, tangent;
  deform(place, normal, tangent, matrix);
#endif
  place = (matrix * vec4(place, 1)).xyz;
  height = place.z;
  beyondCut = dot(cutPlane, vec4(place, 1));
  gl_Position = vec4(place.xy, place.z * 0.5, 1);
  gl_PointSize = 1.0;
}
