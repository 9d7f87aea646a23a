// The material's colour and normal at this pixel.
uniform vec4 baseColor;
uniform float alphaCutoff;
uniform vec3 emissive;
// A colour, and in PBR a strength.
uniform vec4 specular;

// Any level past the last gives an image's mean.
#define MEAN_OF(sampler) textureLod(sampler, vec2(0.5), 16.0)

vec4 surfaceColor() {
  vec4 color = baseColor;
#ifdef COLORS
  color *= vColor;
#endif
#ifdef COLOR_MAP
  color *= COLOR_MAP;
#endif
#ifdef ALPHA_MAP
  vec4 mask = ALPHA_MAP;
  color.a *= MEAN_OF(ALPHA_SAMPLER).a < 1.0 ? mask.a : mask.g;
#endif
  return color;
}

vec3 emittedLight() {
#ifdef EMISSIVE_MAP
  return emissive * EMISSIVE_MAP.rgb;
#else
  return emissive;
#endif
}

float facing() {
  return gl_FrontFacing ? 1.0 : -1.0;
}

// On the side that is seen.
vec3 smoothNormal() {
#if !defined NORMALS
  return normalize(cross(normalize(dFdx(vPosition)), normalize(dFdy(vPosition))));
#elif defined TRIANGLES
  return normalize(vNormal) * facing();
#else
  vec3 normal = normalize(vNormal);
  return faceforward(normal, -towardEye(vPosition), normal);
#endif
}
