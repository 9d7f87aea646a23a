// Each shape shades its sprite, and gives a premultiplied colour.

#ifdef TEXTURED
uniform sampler2D image;

vec4 sprite(vec2 at) {
  return vColor * texture(image, 0.5 + vec2(0.5, -0.5) * at);
}

#elif defined ROUND
vec4 sprite(vec2 at) {
  return vColor * saturate((1.0 - length(at)) * vSprite.z + 0.5);
}

#elif defined SOFT
vec4 sprite(vec2 at) {
  float fall = max(1.0 - dot(at, at), 0.0);
  return vColor * fall * fall;
}

#elif defined SQUARE || defined CONFETTI
vec4 sprite(vec2 at) {
  vec2 inside = saturate((1.0 - abs(at)) * vSprite.zw + 0.5);
  return vColor * inside.x * inside.y;
}

#elif defined STREAK || defined DROP
// A capsule that fades toward its tail.
vec4 sprite(vec2 at) {
  float stretch = vSprite.w / vSprite.z;
  float apart = length(vec2(at.x, max((abs(at.y) - 1.0) * stretch + 1.0, 0.0)));
  vec4 color = vColor;
#ifdef ADD
  // The head of a spark is hotter.
  color.rgb += (color.a - color.rgb) * 0.7 * saturate(at.y) * saturate(1.0 - apart);
#else
  // Some drops catch the light.
  color.rgb += (color.a - color.rgb) * 0.85 * vParticle.y * vParticle.y;
#endif
  return color * saturate((1.0 - apart) * vSprite.z + 0.5) * mix(saturate(0.7 + 0.7 * at.y), 1.0, 1.0 / stretch);
}

#elif defined FLAME
vec4 sprite(vec2 at) {
  // Rising waves, each bent by the last. All flames of an emitter share them, so their edges join into tongues.
  vec2 field = vField * vec2(1, 0.5);
  vec2 bent = field;
  vec2 wave = vec2(4, 5);
  for (int i = 0; i < 5; i++) {
    bent += vec2(wave.y, -wave.x) * (0.85 / dot(wave, wave)) * sin(dot(bent, wave) - floor(wave.y * 15.0) * 0.1 * phase);
    wave *= vec2(-1.7, 1.36);
  }
  float lived = vParticle.x;
  float border = saturate(4.0 - 4.0 * max(abs(at.x), abs(at.y)));
  at = at * 1.25 + (bent - field) * vec2(1.25, 0.45) * (0.9 + 3.2 * lived) * (1.0 + 0.7 * at.y);
  // A drop, pointed at the top.
  float heat = (1.0 - length(vec2(abs(at.x) * exp(1.0 * at.y + 0.35) + 0.3 * max(at.y, 0.0), at.y))) * border;
  // It ends by burning down to a thread. Its foot is blurred.
  heat -= lived * lived * lived * 0.8;
  vec4 color = vColor * smoothstep(0.0, 0.22 + 0.6 * saturate(0.1 - at.y), heat);
  // The lesser channels come last, so the rim is deep and the heart pale.
  color.rgb *= mix(color.rgb / (largest(color.rgb) + 1e-6), vec3(1), 0.4 + 1.5 * heat * heat + 0.4 * lived);
  return color;
}

#elif defined PUFF
// Value noise, from 0 to 1.
float noise(vec2 at) {
  vec2 within = smoothstep(0.0, 1.0, fract(at));
  vec4 corners = mod(dot(floor(at), vec2(1, 57)) + vec4(0, 1, 57, 58), 289.0);
  corners = fract(mod((corners * 34.0 + 1.0) * corners, 289.0) / 41.0);
  vec2 rows = mix(corners.xz, corners.yw, within.x);
  return mix(rows.x, rows.y, within.y);
}

vec4 sprite(vec2 at) {
  float lived = vParticle.x;
  // The corners are always clear.
  if (dot(at, at) > 0.85) return vec4(0);
  vec2 place = at * 2.0 + vParticle.yz * 90.0;
  // Height, and its slope toward the light, from three octaves that roll as it ages.
  vec2 billow = vec2(0);
  float weight = 0.55;
  for (int i = 0; i < 3; i++) {
    float height = noise(place);
    billow += weight * vec2(height, height - noise(place + vField * 0.35));
    place = place * 2.2 + height + lived * 3.0;
    weight *= 0.55;
  }
  float density = (1.0 - dot(at, at)) * (0.2 + 1.4 * billow.x) - 0.25 - 0.3 * lived;
  vec4 color = vColor * smoothstep(0.0, 0.3 + 0.8 * lived, density);
  return vec4(min(color.rgb * (0.95 + dot(at, vField) * 0.4 + billow.y * 0.75), color.a), color.a);
}

#elif defined FLAKE
// Shaded blue at its rim, so that white shows on white. The large ones have six arms.
vec4 sprite(vec2 at) {
  float apart = length(at);
  float angle = abs(mod(atan(at.y, at.x + 1e-6), TAU / 6.0) - TAU / 12.0);
  vec2 arm = turned(angle)[0] * apart;
  float twigs = abs(mod(arm.x - arm.y * 0.58 + 0.1, 0.3) - 0.15) + max(arm.y - 0.36 + 0.28 * arm.x, 0.0);
  float crystal = 0.05 - max(min(arm.y, twigs), apart - 0.94);
  float grown = step(0.8, vParticle.z) * smoothstep(3.0, 4.0, vSprite.z);
  float cover = mix(1.0 - smoothstep(0.25, 0.85, apart - 0.5 / vSprite.z), saturate(crystal * vSprite.z + 0.5), grown);
  return vColor * cover * mix(vec4(1), vec4(0.6, 0.7, 0.84, 1), saturate(0.15 + 1.1 * apart - 0.4 * dot(at, vField)));
}

#else
// A white-hot point in a halo, with four rays.
vec4 sprite(vec2 at) {
  float apart = length(at);
  // No finer than a pixel.
  float fine = max(0.03, 0.7 / vSprite.z);
  float core = exp(-apart * apart / max(0.03, 2.5 * fine * fine));
  vec2 rays = exp(-abs(at) / (fine * (1.2 - apart) + 0.01));
  float glow = (core * 1.5 + rays.x + rays.y + 0.5 * exp(-4.0 * apart)) * saturate(1.0 - apart);
  vec4 color = vColor * min(glow * 1.3, 1.0);
  color.rgb = mix(color.rgb, color.aaa, 0.8 * core * saturate(vSprite.z / 6.0));
  return color;
}
#endif
