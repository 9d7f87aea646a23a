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

#elif defined STREAK
// A capsule that fades toward its tail.
vec4 sprite(vec2 at) {
  float stretch = vSprite.w / vSprite.z;
  float apart = length(vec2(at.x, max((abs(at.y) - 1.0) * stretch + 1.0, 0.0)));
  return vColor * saturate((1.0 - apart) * vSprite.z + 0.5) * mix(saturate(0.6 + 0.6 * at.y), 1.0, 1.0 / stretch);
}

#elif defined FLAME
vec4 sprite(vec2 at) {
  // Rising waves, each bent by the last. All flames of an emitter share them, so their edges join into tongues.
  vec2 field = vField * vec2(1, 0.55);
  vec2 bent = field;
  vec3 wave = vec3(5, 9, 0.13);
  for (int i = 0; i < 4; i++) {
    vec2 across = turned(float(i) * 2.2 + 0.9)[0];
    bent += vec2(across.y, -across.x) * wave.z * sin(wave.x * dot(bent, across) - floor(wave.y * across.y * 10.0) * 0.1 * phase);
    wave *= vec3(1.7, 1.55, 0.62);
  }
  float lived = vParticle.x;
  vec2 warp = (bent - field) * (0.9 + 3.2 * lived) * (1.0 + 0.6 * at.y);
  float border = saturate(4.0 - 4.0 * max(abs(at.x), abs(at.y)));
  at = at * 1.25 + warp;
  // A drop, pointed at the top.
  float heat = (1.0 - length(vec2(at.x * exp(0.55 * at.y + 0.2), at.y))) * border;
  vec4 color = vColor * smoothstep(0.0, mix(0.6, 0.22, saturate(lived * 2.5)), heat);
  // The lesser channels come last, so the rim is deep and the heart pale.
  vec3 hue = color.rgb / (largest(color.rgb) + 1e-6);
  color.rgb *= mix(hue, vec3(1), 0.45 + 1.1 * saturate(heat));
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
  vec2 place = at * (2.2 - 0.6 * lived) + vParticle.yz * 90.0;
  float lumps = noise(place);
  float detail = noise(place * 2.3 + lumps + lived * 2.0) * 0.5 + noise(place * 5.1 + lumps * 2.0 - lived * 3.0) * 0.25;
  float density = (1.0 - dot(at, at)) * (0.25 + lumps + detail) - 0.3;
  // Brighter where it thins toward the light.
  float lit = dot(at, vField) * 0.3 + (lumps - noise(place + vField * 0.4)) * 0.4 + (detail - 0.4) * 0.25;
  vec4 color = vColor * smoothstep(0.0, 0.45 + lived, density);
  return vec4(min(color.rgb * (1.0 + lit), color.a), color.a);
}

#elif defined FLAKE
// Shaded blue at its rim, so that white shows on white. The large ones have six arms.
vec4 sprite(vec2 at) {
  float apart = length(at);
  float angle = abs(mod(atan(at.y, at.x + 1e-6), TAU / 6.0) - TAU / 12.0);
  vec2 arm = turned(angle)[0] * apart;
  float twigs = abs(mod(arm.x - arm.y * 0.58 + 0.1, 0.3) - 0.15) + max(arm.y - 0.36 + 0.28 * arm.x, 0.0);
  float crystal = 0.06 - max(min(arm.y, twigs), apart - 0.94);
  float grown = smoothstep(4.5, 6.0, vSprite.z / viewport.z);
  float cover = mix(smoothstep(1.0, 0.45, apart), saturate(crystal * vSprite.z + 0.5), grown);
  return vColor * cover * mix(vec4(1), vec4(0.62, 0.74, 0.9, 1), saturate(0.25 + 0.7 * apart - 0.5 * dot(at, vField)));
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
