// What the vertex shader hands on. All must come before `main`, since Firefox clears them at the start of that.
VARYING vec3 vPosition;
#ifdef NORMALS
VARYING vec3 vNormal;
#endif
#ifdef TANGENTS
VARYING vec4 vTangent;
#endif
#ifdef UV
VARYING vec2 vUv;
#endif
#ifdef UV1
VARYING vec2 vUv1;
#endif
#ifdef COLORS
VARYING vec4 vColor;
#endif
#ifdef QUADS
VARYING vec2 vCorner;
#define POINT_COORD vCorner
#else
#define POINT_COORD gl_PointCoord
#endif
#ifdef CUT
// Taken inside the triangle even at its edge, where a sliver would otherwise seem to reach across the plane.
centroid VARYING float vBeyondCut;
#endif
#ifdef TRANSMISSION
VARYING vec3 vScale;
#endif
#ifdef PAGE_SHADER
VARYING vec3 vLocalPosition;
VARYING vec3 vLocalNormal;
#endif
