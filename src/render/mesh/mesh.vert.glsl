layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 tangent;
layout(location = 3) in vec2 uv;
layout(location = 4) in vec2 uv1;
layout(location = 5) in vec4 color;
layout(location = 10) in mat4 instance;

uniform mat4 model;
// In metres, and then the least and the most in pixels. A line's width is the last.
uniform vec3 pointSize;
uniform vec4 cutPlane;

void main() {
  mat4 toWorld = model;
  vec3 localPosition = position;
  vec3 localNormal = normal;
  vec3 localTangent = tangent.xyz;
#ifdef INSTANCED
  toWorld *= instance;
#endif
#ifdef BATCHED
  vColor = readMember(toWorld);
#elif defined COLORS
  vColor = vec4(1);
#endif
#ifdef PAGE_SHADER
  pageVertex(localPosition, localNormal);
#endif
#ifdef DEFORMED
  deform(localPosition, localNormal, localTangent, toWorld);
#endif
  vPosition = (toWorld * vec4(localPosition, 1)).xyz;
  gl_Position = viewProjection * vec4(vPosition, 1);

  mat3 axes = mat3(toWorld);
#ifdef NORMALS
  // The cofactor matrix keeps normals square to a surface under any scale, and costs less than an inverse.
  mat3 cofactor = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
  float handedness = dot(axes[0], cofactor[0]) < 0.0 ? -1.0 : 1.0;
  vNormal = normalize(cofactor * localNormal) * handedness;
#endif
#ifdef TANGENTS
  vTangent = vec4(normalize(axes * localTangent), tangent.w * handedness);
#endif
#ifdef UV
  vUv = uv;
#endif
#ifdef UV1
  vUv1 = uv1;
#endif
#ifdef VERTEX_COLORS
  vColor *= vec4(VERTEX_COLORS(color.rgb), color.a);
#endif
#ifdef TRANSMISSION
  vScale = vec3(length(axes[0]), length(axes[1]), length(axes[2]));
#endif

  float pixelsPerMetre = length(vec3(viewProjection[0].y, viewProjection[1].y, viewProjection[2].y)) * viewport.y * 0.5 / gl_Position.w;
#ifdef POINTS
  gl_PointSize = clamp(pointSize.x * pixelsPerMetre, pointSize.y, pointSize.z);
#endif
#ifdef LINES
  // A little over its width nearer to the eye, so that a line on a surface is not lost in it.
  bool beyondNear = gl_Position.z > -gl_Position.w;
  gl_Position = viewProjection * vec4(vPosition + towardEye(vPosition) * ((1.0 + pointSize.z) / abs(pixelsPerMetre)), 1);
  if (beyondNear) gl_Position.z = max(gl_Position.z, -0.9999 * gl_Position.w);
#endif
#ifdef QUADS
  spread(toWorld * vec4(localTangent, 1), pointSize.z);
#endif
#ifdef CUT
  vBeyondCut = dot(cutPlane, vec4(vPosition, 1));
#endif
}
