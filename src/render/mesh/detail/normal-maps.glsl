// Normal maps and bump maps.
uniform float normalScale;

// How two quantities change along the surface, from how they change across the screen (Schüler, 2013).
mat2x3 surfaceGradients(vec3 normal, vec2 values) {
  vec3 alongX = cross(dFdy(vPosition), normal);
  vec3 alongY = cross(normal, dFdx(vPosition));
  return outerProduct(alongX, dFdx(values)) + outerProduct(alongY, dFdy(values));
}

// Toward the image's right, toward its top, and out of the surface.
mat3 tangentFrame(vec3 normal, vec2 uv) {
#ifdef TANGENTS
  vec3 tangent = normalize(vTangent.xyz);
  return mat3(tangent * facing(), cross(normal, tangent) * vTangent.w, normal);
#else
  mat2x3 slopes = surfaceGradients(normal, uv);
  float scale = inversesqrt(max(max(dot(slopes[0], slopes[0]), dot(slopes[1], slopes[1])), 1e-36)) * facing();
  return mat3(slopes[0] * scale, slopes[1] * -scale, normal);
#endif
}

vec3 mappedNormal(vec3 normal, vec2 uv, vec3 texel, float scale) {
  return normalize(tangentFrame(normal, uv) * ((texel * 2.0 - 1.0) * vec3(scale, scale, 1)));
}

vec3 detailedNormal(vec3 normal) {
#if defined NORMAL_MAP
  return mappedNormal(normal, NORMAL_UV, NORMAL_MAP.rgb, normalScale);
#elif defined BUMP_MAP
  vec3 texel = BUMP_MAP.rgb;
  // Heights are grey. Blender writes normal maps into this slot, and they are pale blue.
  vec3 mean = MEAN_OF(BUMP_SAMPLER).rgb;
  if (mean.b - mean.r < 0.2 || abs(mean.r - 0.5) + abs(mean.g - 0.5) > 0.25) {
    // White stands 1/50 of the image's width above black, at any distance.
    vec2 step = max(fwidth(BUMP_UV), 1.0 / vec2(textureSize(BUMP_SAMPLER, 0)));
    vec2 rise = vec2(texture(BUMP_SAMPLER, BUMP_UV + vec2(step.x, 0)).r, texture(BUMP_SAMPLER, BUMP_UV - vec2(0, step.y)).r);
    texel = vec3((texel.r - rise) / step * 0.01 + 0.5, 1);
  }
  return mappedNormal(normal, BUMP_UV, texel, normalScale);
#else
  return normal;
#endif
}
