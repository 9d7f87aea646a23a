// The microfacet model of glTF's metallic-roughness materials.
struct Surface {
  vec3 diffuse;
  // Reflectance head-on, and at a grazing angle.
  vec3 f0;
  float f90;
  float roughness;
  float metallic;
  vec3 normal;
  vec3 view;
  float NoV;
};

// Below this a highlight is smaller than a pixel.
#define LEAST_ROUGHNESS 0.0525

// Schlick, 1994
float fresnelWeight(float cosine) {
  float x = 1.0 - cosine;
  return x * x * x * x * x;
}

// Trowbridge and Reitz's distribution (GGX) times the height-correlated Smith visibility (Heitz, 2014).
float microfacets(float roughness, float NoL, float NoV, float NoH) {
  float alphaSquared = pow(roughness, 4.0);
  float spread = NoH * NoH * (alphaSquared - 1.0) + 1.0;
  vec2 masking = vec2(NoL, NoV) * sqrt(alphaSquared + (1.0 - alphaSquared) * vec2(NoV * NoV, NoL * NoL));
  return alphaSquared * 0.5 / max(PI * spread * spread * (masking.x + masking.y), 1e-12);
}

// The scale of f0 and of f90 in the split-sum approximation, as fitted by Karis, 2014.
vec2 splitSum(float roughness, float NoV) {
  vec4 r = roughness * vec4(-1, -0.0275, -0.572, 0.022) + vec4(1, 0.0425, 1.04, -0.04);
  return vec2(-1.04, 1.04) * (min(r.x * r.x, exp2(-9.28 * NoV)) * r.x + r.y) + r.zw;
}

// A rough surface's reflection peaks nearer to the normal than a mirror's (Lagarde and de Rousiers, 2014).
vec3 reflectedLight(vec3 normal, vec3 view, float roughness) {
  return specularLight(normalize(mix(reflect(-view, normal), normal, pow(roughness, 4.0))), roughness);
}
