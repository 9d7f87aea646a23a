// The sky's light from any direction, without the sun's disc. `scattering.ts` describes the table.
uniform mediump sampler2D skyTable;
uniform mediump sampler2D cloudNoise;
uniform vec3 toSun;
uniform vec3 hazeColor;
uniform vec3 groundColor;
// What the sun and the sky give a cloud.
uniform vec3 cloudLight;
uniform vec3 cloudShade;
uniform float clouds;

// Henyey and Greenstein, 1941
float phase(float cosine, float g) {
  float spread = inversesqrt(1.0 + g * g - 2.0 * g * cosine);
  return 0.08 * (1.0 - g * g) * spread * spread * spread;
}

// Alpha is how much of what lies beyond the air shows. `blur` is in mip levels.
vec4 skyLight(vec3 direction, float blur) {
  float up = max(direction.y, 0.0);
  float toward = dot(direction.xz, toSun.xz) * inversesqrt(dot(direction.xz, direction.xz) * dot(toSun.xz, toSun.xz) + 1e-12);
  vec2 place = sqrt(vec2(max(0.5 - 0.5 * toward, 0.0), up));
  vec4 air = textureLod(skyTable, (place * vec2(15, 47) + 0.5) / vec2(16, 48), 0.0);
  float cosine = dot(direction, toSun);
  float glow = phase(cosine, 0.82);
  vec3 light = air.rgb + air.a * hazeColor * (0.04 + 0.2 * glow);
  float cover = 0.0;

  if (clouds > 0.0) {
    // A layer that curves with the Earth, so that it reaches the horizon.
    vec2 at = direction.xz * 0.27 / (up + 0.16) + vec2(0.3, 0.1);
    float body = texture(cloudNoise, at, blur).r;
    float detail = texture(cloudNoise, at.yx * 5.7, blur).r;
    float depth = body + 0.3 * detail + clouds * (0.5 + 0.38 * clouds * clouds * clouds) - 0.88;
    // They part around the sun, since the scene is drawn in its light.
    depth -= 0.1 * glow * (1.0 - clouds);
    // The side that faces the sun has less cloud before it, and a cloud's top shows on its side toward the zenith.
    float before = texture(cloudNoise, at + 0.016 * (toSun.xz - direction.xz * (0.3 + toSun.y)), blur + 1.0).r - body;
    float lit = exp(-max(depth * 2.6 + before * 5.0 + 0.25, 0.0));
    cover = smoothstep(0.0, 0.16, depth);
    vec3 cloud = cloudShade * (1.1 - 0.7 * depth) + cloudLight * lit * (1.0 + 1.6 * glow * lit);
    // Distant clouds are lost in the haze, which their shadows dull.
    float near = up / (up + 0.05);
    cover = mix(clouds * clouds * clouds, cover, near);
    light = mix(light, mix(cloudShade + 0.3 * cloudLight, cloud, near), cover);
  }
  float below = max(-direction.y, 0.0);
  return vec4(mix(light, groundColor, 1.0 - 1.0 / (1.0 + below * (30.0 + 900.0 * below))), (1.0 - cover) * step(0.0, direction.y));
}
