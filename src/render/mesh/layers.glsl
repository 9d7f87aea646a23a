// glTF's material extensions, each as its KHR_materials_* specification gives it.
#define LAYERS

// Strength, roughness and normal scale.
uniform vec3 clearcoat;
// Colour and roughness.
uniform vec4 sheen;
// Strength, thickness and index of refraction.
uniform vec3 transmission;
uniform vec3 absorption;
// Strength, the film's index of refraction, and its least and most thickness in nanometres.
uniform vec4 iridescence;
// The direction in tangent space, and the strength.
uniform vec3 anisotropy;
// All that is opaque, in linear light, with mip levels.
uniform sampler2D backdrop;

vec3 coat, coatNormal, coatLight, sheenLight, grain, crossGrain;
vec4 fibres;
float stretch;

#ifdef IRIDESCENCE
// The eye's response to an optical path difference, in linear sRGB (Belcour and Barla, 2017).
vec3 spectralResponse(float difference, vec3 shift) {
  float phase = 2e-9 * PI * difference;
  vec3 variance = vec3(4.3278e9, 9.3046e9, 6.6121e9);
  vec3 xyz = vec3(5.4856e-13, 4.4201e-13, 5.2481e-13) * sqrt(2.0 * PI * variance)
    * cos(vec3(1.681e6, 1.7953e6, 2.2084e6) * phase + shift) * exp(-phase * phase * variance);
  xyz.x += 9.747e-14 * sqrt(2.0 * PI * 4.5282e9) * cos(2.2399e6 * phase + shift.x) * exp(-4.5282e9 * phase * phase);
  return mat3(3.24045, -0.96927, 0.05564, -1.53714, 1.87601, -0.20403, -0.49853, 0.04156, 1.05723) * xyz / 1.0685e-7;
}

vec3 reflectanceBetween(vec3 inner, float outer, float cosine) {
  vec3 amplitude = (inner - outer) / (inner + outer);
  return mix(amplitude * amplitude, vec3(1), fresnelWeight(cosine));
}

// Airy's sum over the bounces inside a thin film, to the second order.
vec3 filmReflectance(vec3 f0, float cosine, float thickness) {
  float film = mix(1.0, iridescence.y, smoothstep(0.0, 0.03, thickness));
  float inside = sqrt(max(1.0 - (1.0 - cosine * cosine) / (film * film), 0.0));
  vec3 root = sqrt(clamp(f0, 0.0, 0.9999));
  vec3 base = (1.0 + root) / (1.0 - root);
  vec3 top = reflectanceBetween(vec3(film), 1.0, cosine);
  vec3 bottom = reflectanceBetween(base, film, inside);
  vec3 shift = PI * (1.0 + step(base, vec3(film)));
  vec3 bounce = clamp(top * bottom, 1e-5, 0.9999);
  vec3 through = (1.0 - top) * (1.0 - top) * bottom / (1.0 - bounce);
  vec3 sum = top + through;
  vec3 term = through - (1.0 - top);
  for (float order = 1.0; order < 3.0; order++) {
    term *= sqrt(bounce);
    sum += 2.0 * term * spectralResponse(order * 2.0 * film * thickness * inside, order * shift);
  }
  return max(sum, 0.0);
}
#endif

// `reflecting` is the normal by which the environment is reflected.
void readLayers(inout Surface surface, vec3 smoothed, float curvature, inout vec3 reflecting) {
  coat = clearcoat;
  coatNormal = smoothed;
  coatLight = sheenLight = vec3(0);
  fibres = sheen;
#ifdef CLEARCOAT_MAP
  coat.x *= CLEARCOAT_MAP.r;
#endif
#ifdef CLEARCOAT_ROUGHNESS_MAP
  coat.y *= CLEARCOAT_ROUGHNESS_MAP.g;
#endif
#ifdef CLEARCOAT_NORMAL_MAP
  coatNormal = mappedNormal(smoothed, CLEARCOAT_NORMAL_UV, CLEARCOAT_NORMAL_MAP.rgb, coat.z);
#endif
  coat.y = min(max(coat.y, LEAST_ROUGHNESS) + curvature, 1.0);
#ifdef SHEEN_COLOR_MAP
  fibres.rgb *= SHEEN_COLOR_MAP.rgb;
#endif
#ifdef SHEEN_ROUGHNESS_MAP
  fibres.a *= SHEEN_ROUGHNESS_MAP.a;
#endif
  fibres.a = max(fibres.a, 0.07);

#ifdef IRIDESCENCE
  float filmed = iridescence.x;
  float thickness = iridescence.w;
  #ifdef IRIDESCENCE_MAP
  filmed *= IRIDESCENCE_MAP.r;
  #endif
  #ifdef IRIDESCENCE_THICKNESS_MAP
  thickness = mix(iridescence.z, thickness, IRIDESCENCE_THICKNESS_MAP.g);
  #endif
  // The f0 for which Schlick's curve gives the film's colour at this angle.
  float grazing = min(fresnelWeight(surface.NoV), 0.9999);
  vec3 equivalent = (filmReflectance(surface.f0, surface.NoV, thickness) - grazing) / (1.0 - grazing);
  surface.f0 = mix(surface.f0, saturate(equivalent), thickness > 0.0 ? filmed : 0.0);
#endif

#ifdef ANISOTROPY
  vec2 heading = anisotropy.xy;
  stretch = anisotropy.z;
  #ifdef ANISOTROPY_MAP
  vec3 texel = ANISOTROPY_MAP.rgb;
  heading = mat2(heading, -heading.y, heading.x) * (texel.rg * 2.0 - 0.999);
  stretch *= texel.b;
  #endif
  grain = normalize(tangentFrame(smoothed, vUv) * vec3(heading, 0) + 1e-9);
  crossGrain = normalize(cross(smoothed, grain));
  // Bending the normal draws the reflection out along the grain (McAuley, 2015).
  vec3 bent = normalize(cross(cross(crossGrain, surface.view), crossGrain));
  reflecting = normalize(mix(bent, reflecting, pow(1.0 - stretch * (1.0 - surface.roughness), 4.0)));
#endif
}

// Adds one light to the layers, and gives the base its stretched lobe.
void lightLayers(Surface surface, vec3 light, vec3 toLight, vec3 halfway, inout float lobe) {
  float NoL = saturate(dot(surface.normal, toLight));
  float NoH = saturate(dot(surface.normal, halfway));
#ifdef CLEARCOAT
  vec3 cosines = saturate(coatNormal * mat3(toLight, surface.view, halfway));
  float fresnel = mix(0.04, 1.0, fresnelWeight(saturate(dot(surface.view, halfway))));
  coatLight += light * (fresnel * microfacets(coat.y, cosines.x, cosines.y, cosines.z) * cosines.x);
#endif
#ifdef SHEEN
  // Estevez and Kulla's distribution, 2017, with Neubelt and Pettineo's visibility, 2013.
  float sharpness = 1.0 / (fibres.a * fibres.a);
  float fuzz = (2.0 + sharpness) * pow(max(1.0 - NoH * NoH, 0.0078), sharpness * 0.5) / (2.0 * PI);
  sheenLight += light * (fuzz * saturate(0.25 / (NoL + surface.NoV - NoL * surface.NoV)) * NoL);
#endif
#ifdef ANISOTROPY
  float alpha = surface.roughness * surface.roughness;
  vec3 widths = vec3(mix(alpha, 1.0, stretch * stretch), alpha, 1);
  mat3 frame = mat3(grain, crossGrain, surface.normal);
  vec3 slope = halfway * frame / widths;
  float masking = NoL * length(surface.view * frame * widths) + surface.NoV * length(toLight * frame * widths);
  lobe = saturate(0.5 / masking) / (PI * widths.x * widths.y * pow(dot(slope, slope), 2.0));
#endif
}

#ifdef TRANSMISSION
// What is seen through the surface, and in `passed` how much of it the volume lets by.
vec4 refracted(Surface surface, out vec3 passed) {
  float thickness = transmission.y;
  #ifdef THICKNESS_MAP
  thickness *= THICKNESS_MAP.g;
  #endif
  vec3 inside = refract(-surface.view, surface.normal, 1.0 / transmission.z);
  vec3 path = inside * thickness * vScale;
  passed = exp(-absorption * length(path));
  vec4 exit = viewProjection * vec4(vPosition + path, 1);
  vec2 at = exit.xy / exit.w * 0.5 + 0.5;
  vec2 size = vec2(textureSize(backdrop, 0));
  // An index of 1 bends nothing, so blurs nothing.
  float level = log2(size.x) * surface.roughness * saturate(transmission.z * 2.0 - 2.0);
  // Four taps hide the squares of a coarse level.
  vec2 reach = 0.45 * (exp2(level) - 1.0) / size;
  vec4 behind = 0.25 * (textureLod(backdrop, at + reach, level) + textureLod(backdrop, at - reach, level)
    + textureLod(backdrop, at + reach * vec2(1, -1), level) + textureLod(backdrop, at - reach * vec2(1, -1), level));
  // A ray that a solid bends far misses the page behind and meets the room, which gives glass its shape on a plain page.
  // It is taken to bend as much again on its way out.
  float bent = thickness > 0.0 ? saturate(12.0 * (1.0 + dot(inside, surface.view))) : 0.0;
  vec3 room = specularLight(reflect(surface.view, inside), max(surface.roughness, 0.2));
  return behind + vec4(room, 1) * (bent * (1.0 - behind.a));
}
#endif

vec4 combineLayers(Surface surface, vec3 diffuse, vec3 light, vec3 entering, vec3 irradiance, float open) {
  float coverage = 1.0;
#ifdef TRANSMISSION
  float clear = transmission.x;
  #ifdef TRANSMISSION_MAP
  clear *= TRANSMISSION_MAP.r;
  #endif
  vec3 passed;
  vec4 behind = refracted(surface, passed);
  passed *= entering * clear;
  // Where only the page is behind, what every channel lets by is left to the page, and the tint is drawn over it.
  float uncoloured = min(passed.r, min(passed.g, passed.b));
  coverage -= uncoloured * (1.0 - behind.a);
  diffuse = diffuse * (1.0 - clear) + passed * behind.rgb + (passed - uncoloured) * (1.0 - behind.a);
#endif
  light += diffuse;

#ifdef SHEEN
  // three.js's fit of the share of light from all around that the fibres scatter.
  float r = fibres.a;
  float scattered = saturate(exp((-1.9362 + 1.0678 * r + 0.4573 * r * r - 0.8469 / (r + 0.1)) * surface.NoV
    - 0.6014 + 0.5538 * r - 0.467 * r * r - 0.1255 / (r + 0.1)));
  light = light * (1.0 - largest(fibres.rgb) * scattered) + fibres.rgb * (sheenLight + irradiance * scattered * open);
#endif

#ifdef CLEARCOAT
  float NoV = saturate(dot(coatNormal, surface.view));
  coatLight += dot(splitSum(coat.y, NoV), vec2(0.04, 1)) * reflectedLight(coatNormal, surface.view, coat.y) * open;
  light = light * (1.0 - coat.x * mix(0.04, 1.0, fresnelWeight(NoV))) + coatLight * coat.x;
#endif

#ifdef TRANSMISSION
  // Colour may not pass alpha, so bright reflections raise it.
  coverage = saturate(max(coverage, largest(light)) + 1e-4);
  light /= coverage;
#endif
  return vec4(display(light) * coverage, coverage);
}
