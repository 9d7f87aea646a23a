// With nothing beneath, clear water is drawn as if over a pale floor this many metres down.
const float FLOOR_DEPTH = 1.8;
const float HAZE_METRES = 2000.0;

#ifdef ENVIRONMENT_MAP
uniform mediump samplerCube environmentCube;
uniform mat3 environmentAxes;
// One level serves all of the water, as blurred as its chop makes it.
uniform float skyLevel;

vec3 skyLight(vec3 direction) {
  return textureLod(environmentCube, direction * environmentAxes, skyLevel).rgb * environmentIntensity;
}
#else
vec3 skyLight(vec3 direction) {
  return skyColor * mix(vec3(1.9, 1.75, 1.55), vec3(0.6, 0.85, 1.2), sqrt(min(direction.y, 1.0)));
}
#endif

// Schlick, 1994
float reflectance(float cosine) {
  float x = 1.0 - cosine;
  return 0.02 + 0.98 * x * x * x * x * x;
}

// The sun in facets of many slopes (Trowbridge and Reitz, 1975), with Kelemen and Szirmay-Kalos's visibility, 2001.
float glitter(Surface surface, vec3 view) {
  vec3 halfway = normalize(view + toSun);
  float alphaSquared = 0.45 * surface.variance + 1e-4;
  float NoH = dot(surface.normal, halfway);
  float VoH = dot(view, halfway);
  float spread = NoH * NoH * (alphaSquared - 1.0) + 1.0;
  float fresnel = reflectance(VoH);
  return fresnel * alphaSquared * saturate(dot(surface.normal, toSun) + 0.1) / (4.0 * PI * spread * spread * (VoH * VoH + 0.03));
}

void main() {
#ifdef LINES
  finish(vec4(encode(LINES(shallowColor)), 1), vec3(0), vPosition);
#else
  Surface surface = readSurface();
  vec3 view = towardEye(vPosition);
  vec3 normal = surface.normal;
  float NoV = dot(normal, view);
  vec3 daylight = skyColor + sunColor * (max(toSun.y, 0.0) / PI);

  // Light that enters the back of a crest comes out of its front, in the colour of shallow water.
  float backlit = saturate(0.35 - 0.65 * dot(view.xz, toSun.xz));
  float thin = saturate(surface.height * 0.55 + 0.3);
  // A little grey, without which neutral tone mapping overdoes dark colours.
  vec3 body = (deepColor + 0.03) * daylight + shallowColor * (skyColor * 0.22 + sunColor * (0.2 * backlit)) * (thin * thin * (1.0 - view.y));

  float froth = foam * (surface.gathered * 1.1 + surface.height * 0.32 + surface.pattern.x * 0.8 + 0.55) - 0.55;
#ifdef SEE_THROUGH
  // Where either of two patterns crosses 0 looks like the net of light that waves cast on a floor.
  vec2 threads = 0.03 / (abs(surface.pattern.zw) + 0.03 + 0.2 * sqrt(surface.variance));
  float net = threads.x * 0.35 + threads.x * threads.y * 1.5 + threads.y * 0.2;
  vec3 beneath = shallowColor * daylight * (0.62 + 0.4 * surface.pattern.x) + (shallowColor + 0.4) * sunColor * (0.3 * net);
  float path = FLOOR_DEPTH / (0.66 + 0.34 * NoV);
  #ifdef REFRACTS
  refractScene(normal, view, daylight, beneath, path, froth);
  #endif
  body = mix(body, beneath, exp(-murk * path));
#endif
  // A slope that faces the sun lets more of it in.
  body *= 1.0 + 1.1 * dot(normal - up, toSun);

  // Rough water shows the eye the faces that lean toward it, and so never becomes a mirror.
  // Toward the horizon the air between hides that, and the sea meets the sky in the sky's own colour.
  float near = 1.0 / (1.0 + length(vPosition) * eye.w / HAZE_METRES);
  float rough = sqrt(surface.variance) * near;
  vec3 mirrored = reflect(-view, normal);
  mirrored.y = abs(mirrored.y) * near + 0.01 + 0.5 * rough;
  vec3 reflected = skyLight(mirrored);
#ifdef MIRRORS
  reflected = reflectScene(normal, reflected);
#endif
  float fresnel = reflectance(saturate(max(NoV, 0.0) * near + 0.5 * rough));
  vec3 light = mix(body, reflected, fresnel) + sunColor * glitter(surface, view);

  // Thin foam is a lace of bubbles, which closes up as there is more of it.
  float white = saturate((froth - 0.55 * abs(surface.pattern.y)) * 3.5) * 0.9;
  light = mix(light + shallowColor * daylight * (0.25 * saturate(froth * 2.0 + foam * 0.3)), daylight * (0.9 + 0.4 * surface.pattern.y), white);

#ifdef FROM_BELOW
  if (!gl_FrontFacing) {
    // From below, the sky shows through a window, and outside that the surface mirrors the depths.
    vec3 through = refract(-view, -normal, 1.33);
    vec3 window = skyLight(vec3(through.x, abs(through.y) + 1e-3, through.z)) * saturate(through.y * 3.0);
    light = mix(deepColor, shallowColor, 0.35 - 0.3 * NoV) * daylight + window * mix(shallowColor, vec3(1), 0.6);
  }
#endif
  vec3 color = display(light);
  finish(vec4(color, 1), lastLight, vPosition);
#endif
}
