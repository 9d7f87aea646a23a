uniform float shininess;

// Blinn's highlight, brighter as it narrows so that it keeps its energy, up to a point.
vec4 highlights(vec4 cosines) {
  return pow(max(cosines, 1e-4), vec4(shininess)) * min((shininess + 2.0) / 8.0, 3.0);
}

#ifdef LIGHT_COUNT
void addLight(int index, int kind, vec3 normal, vec3 view, inout vec3 diffuse, inout vec3 shine) {
  vec3 toLight;
  vec3 light = incomingLight(index, kind, smoothNormal(), toLight);
  light *= saturate(dot(normal, toLight)) / PI;
  diffuse += light;
  shine += light * highlights(vec4(dot(normal, normalize(toLight + view)))).x;
}
#endif

vec4 shade(vec4 color) {
  vec3 normal = detailedNormal(smoothNormal());
  vec3 view = towardEye(vPosition);
  vec3 diffuse = diffuseLight(normal);
  // The faint gloss of any real surface, which neutral tone mapping expects to find and takes off.
  vec3 gloss = 0.035 * diffuse;
#ifdef ENVIRONMENT_STUDIO
  vec4 lit = toEnvironment(normal) * SOFTBOXES;
  vec4 halfway = (lit + dot(normal, view)) * inversesqrt(2.01 + 2.0 * (toEnvironment(view) * SOFTBOXES));
  vec3 shine = vec3(dot(highlights(halfway) * max(lit, 0.0), SOFTBOX_POWER) * environmentIntensity * 0.6);
#else
  // Walter and others, 2007, relate the exponent to roughness. Classic files give Ks far above a real reflectance.
  vec3 shine = 0.2 * specularLight(reflect(-view, normal), pow(2.0 / (shininess + 2.0), 0.25));
#endif
#ifdef LIGHT_COUNT
  #define LIGHT(index, kind) addLight(index, kind, normal, view, diffuse, shine);
  LIGHTS
#endif
#ifdef SPECULAR_MAP
  shine *= SPECULAR_MAP.rgb;
#endif
  return vec4(display(color.rgb * diffuse + specular.rgb * shine + gloss + emittedLight()), 1);
}
