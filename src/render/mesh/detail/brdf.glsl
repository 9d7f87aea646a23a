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

float fourthPower(float x) {
  x *= x;
  return x * x;
}

// Schlick, 1994
float fresnelWeight(float cosine) {
  float x = 1.0 - cosine;
  return fourthPower(x) * x;
}

// Trowbridge and Reitz's distribution (GGX) times the height-correlated Smith visibility (Heitz, 2014).
float microfacets(float roughness, float NoL, float NoV, float NoH) {
  float alphaSquared = fourthPower(roughness);
  float spread = NoH * NoH * (alphaSquared - 1.0) + 1.0;
  vec2 masking = vec2(NoL, NoV) * sqrt(alphaSquared + (1.0 - alphaSquared) * vec2(NoV * NoV, NoL * NoL));
  return alphaSquared * 0.5 / max(PI * spread * spread * (masking.x + masking.y), 1e-12);
}

// The scale of f0 and of f90 in the split-sum approximation (Karis, 2013). The share that is lost and the scale of f90
// are least-squares fits to the integrals of `microfacets`, with mean errors of 0.011 and 0.004.
vec2 splitSum(float roughness, float NoV) {
  float alpha = roughness * roughness;
  float slant = 1.0 - NoV;
  float lost = alpha * alpha * NoV * (1.824 + 0.604 * NoV) / (alpha * (0.937 * alpha + 1.507 * NoV) + NoV * NoV);
  float grazing = (fresnelWeight(NoV) * NoV + 0.326 * alpha * slant * slant) / (NoV + alpha * (0.381 + 11.95 * alpha + 2.4 * NoV));
  return vec2(1.0 - lost - grazing, grazing);
}

// A rough surface's reflection peaks nearer to the normal than a mirror's (Lagarde and de Rousiers, 2014).
vec3 reflectedLight(vec3 normal, vec3 view, float roughness) {
  return specularLight(normalize(mix(reflect(-view, normal), normal, fourthPower(roughness))), roughness);
}
