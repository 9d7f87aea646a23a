uniform float metallic;
uniform float roughness;
uniform float occlusionStrength;
#ifdef PACKED
in vec2 vFinish;
#endif

Surface readSurface(vec3 color, vec3 smoothed, float curvature) {
  float metal = metallic;
  float rough = roughness;
  vec4 dielectric = specular;
#ifdef PACKED
  metal = vFinish.x;
  rough = vFinish.y;
#endif
#ifdef METALLIC_ROUGHNESS_MAP
  vec4 packed = METALLIC_ROUGHNESS_MAP;
  rough *= packed.g;
  metal *= packed.b;
#endif
#ifdef METALLIC_MAP
  metal *= METALLIC_MAP.g;
#endif
#ifdef ROUGHNESS_MAP
  rough *= ROUGHNESS_MAP.g;
#endif
#ifdef SPECULAR_MAP
  vec4 tint = SPECULAR_MAP;
  dielectric.rgb *= tint.rgb;
#endif
#if defined SPECULAR_MAP && defined SPECULAR_GLOSSINESS
  rough = 1.0 - (1.0 - rough) * tint.a;
#endif
#ifdef SPECULAR_STRENGTH_MAP
  dielectric.a *= SPECULAR_STRENGTH_MAP.a;
#endif
  vec3 normal = detailedNormal(smoothed);
  vec3 view = towardEye(vPosition);
  return Surface(
    color * (1.0 - metal),
    mix(min(dielectric.rgb, 1.0) * dielectric.a, color, metal),
    mix(dielectric.a, 1.0, metal),
    min(max(rough, LEAST_ROUGHNESS) + curvature, 1.0),
    metal,
    normal,
    view,
    clamp(dot(normal, view), 1e-4, 1.0)
  );
}

#ifdef LIGHT_COUNT
void addLight(int index, int kind, Surface surface, vec3 smoothed, inout vec3 irradiance, inout vec3 shine) {
  vec3 toLight;
  vec3 light = incomingLight(index, kind, smoothed, toLight);
  vec3 halfway = normalize(toLight + surface.view);
  float NoL = saturate(dot(surface.normal, toLight));
  float lobe = microfacets(surface.roughness, NoL, surface.NoV, saturate(dot(surface.normal, halfway)));
  #ifdef LAYERS
  lightLayers(surface, light, toLight, halfway, lobe);
  #endif
  light *= NoL;
  irradiance += light;
  shine += light * lobe * mix(surface.f0, vec3(surface.f90), fresnelWeight(saturate(dot(surface.view, halfway))));
}
#endif

vec4 shade(vec4 color) {
  vec3 smoothed = smoothNormal();
  float curvature = 0.0;
#if defined NORMALS && defined TRIANGLES
  // Where the normal turns fast a pixel covers many directions: a rougher surface there does not sparkle.
  curvature = largest(max(abs(dFdx(smoothed)), abs(dFdy(smoothed))));
#endif
  Surface surface = readSurface(color.rgb, smoothed, curvature);
  vec3 reflecting = surface.normal;
#ifdef LAYERS
  readLayers(surface, smoothed, curvature, reflecting);
#endif

  // What is lost between microfacets comes back by further bounces (Fdez-Agüera, 2019).
  vec2 scales = splitSum(surface.roughness, surface.NoV);
  vec3 once = surface.f0 * scales.x + surface.f90 * scales.y;
  float lost = 1.0 - scales.x - scales.y;
  vec3 meanFresnel = surface.f0 + (surface.f90 - surface.f0) / 21.0;
  vec3 reflectance = once / (1.0 - lost * meanFresnel);
  vec3 entering = surface.diffuse * (1.0 - largest(mix(reflectance, vec3(0.04), surface.metallic)));

  vec3 irradiance = diffuseLight(surface.normal);
  vec3 diffuse = entering * irradiance;
  vec3 reflected = reflectance * reflectedLight(reflecting, surface.view, surface.roughness);
  float open = 1.0;
#ifdef OCCLUSION_MAP
  open = mix(1.0, OCCLUSION_MAP.r, occlusionStrength);
  diffuse *= open;
  // Lagarde and de Rousiers, 2014
  reflected *= saturate(pow(surface.NoV + open, exp2(-16.0 * surface.roughness - 1.0)) - 1.0 + open);
#endif

#ifdef LIGHT_COUNT
  vec3 direct = vec3(0);
  vec3 shine = vec3(0);
  #define LIGHT(index, kind) addLight(index, kind, surface, smoothed, direct, shine);
  LIGHTS
  diffuse += direct * entering / PI;
  reflected += shine * (1.0 + surface.f0 * lost / (1.0 - lost));
#endif

#ifdef LAYERS
  return combineLayers(surface, diffuse, reflected + emittedLight(), entering, irradiance, open);
#else
  return vec4(display(diffuse + reflected + emittedLight()), 1);
#endif
}
